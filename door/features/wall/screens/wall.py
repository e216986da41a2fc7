"""The wall: callers' one-liners, chalked on a slate. The lobby's chat is typed the same way."""

from door.base.errors import Refused
from door.base.text import ago, tidy
from door.call.asking import ask, forgiving
from door.call.call import Call
from door.call.live_page import LivePage, Pager, room_prompt
from door.features.wall import service
from door.features.wall.service import Lines
from door.features.wall.store import Channel, Post
from door.screens.account import offer_sign_up
from door.ui.canvas import Canvas
from door.ui.colours import BLACK, BROWN, GREY, LIME, SLATE, WHITE, YELLOW
from door.ui.drawing.boxes import INNER_HEIGHT, INNER_WIDTH, LEFT, TOP
from door.ui.input.keys import ESCAPE
from door.ui.page import Scene
from door.ui.parts.part import Panel, Part, Scenery
from door.ui.parts.text import Notes, Plaque
from door.ui.prompt import NEXT_PAGE, SEND, Choice, Prompt
from door.ui.spans import dim

# As at the tables. After a letter, the start of the line might be taken for the rest of its word.
SPEAK = '"'
_LINES_A_PAGE = 7
_SLATE_AT, _SLATE_SIZE = (5, TOP + 1), (69, 2 * _LINES_A_PAGE + 1)
_CHALKS = (WHITE, LIME, YELLOW)  # each writer keeps to one
# They fill what callers have left bare, and are never stored.
_BY_THE_HOUSE = (
    ("Marmalade", "Write something. I need a thing to ignore."),
    ("Puddle", "I had four sixes once. Then I told everybody."),
    ("Old Hoot", "The dice have no memory. I, however, do."),
    ("Puddle", "Is this the wall? Hello, wall!"),
    ("Marmalade", "Whoever left a die on the table's edge: you're welcome."),
    ("Old Hoot", "Luck lasts an evening. Arithmetic lasts."),
)
_HOUSE_CHALKS = {"Puddle": LIME, "Marmalade": YELLOW, "Old Hoot": WHITE}


class WallPage(LivePage):
    place = "wall"

    def __init__(self, call: Call) -> None:
        super().__init__(call)
        self._pager = Pager()
        self._wall: Lines | None = None

    async def go_to(self, pressed: str) -> None:
        call = self.call
        if pressed != SPEAK:
            self._pager.turn(-_LINES_A_PAGE if pressed == "b" else _LINES_A_PAGE)
            return
        await offer_sign_up(call, "Writing on the wall needs an account.", "wall/write")
        await service.require_voice(call.player, "wall")
        prompt = line_prompt("Your line:", call.hall.config.wall.length)
        with call.addresses.at("wall/write"), call.at(self.place, self.scene):
            if await ask_and_post(call, "wall", prompt):
                self._pager.start = 0
                call.display.announce("Your line is on the wall.")

    async def look(self, *, is_news: bool) -> None:
        wall = await service.read_wall(self.call.player, fresh=not is_news)
        if not (wall.is_open or self._wall):
            raise Refused("The sysop has closed the wall.")
        self._wall = wall

    @property
    def _lines(self) -> list[Post]:
        return self._wall.lines if self._wall else []

    def prompt(self) -> Prompt:
        may_write = self.call.may_sign_up or not self.call.player.is_guest
        offered = [Choice(SPEAK, "write a line")] if may_write else []
        if len(self._lines) > _LINES_A_PAGE:
            offered += NEXT_PAGE
        if self._pager.start and self._pager.start < len(self._lines):
            offered.append(Choice("b", "back a page"))
        return room_prompt("At the wall:", *offered, explained=SPEAK)

    def scene(self) -> Scene:
        now, shown = self.call.hall.store.clock(), self._pager.page(self._lines, _LINES_A_PAGE)
        lines = [
            (post.name, post.text, ago(now - post.at), _CHALKS[post.player % len(_CHALKS)])
            for post in shown
        ]
        if not self._pager.start:
            spare = _BY_THE_HOUSE[: _LINES_A_PAGE - len(lines)]
            lines += [(name, text, "of the house", _HOUSE_CHALKS[name]) for name, text in spare]
        parts: list[Part] = [_Stones(), Panel(_SLATE_AT, _SLATE_SIZE)]
        parts += [_chalked(row, *line) for row, line in enumerate(lines)]
        return Scene("The wall", BLACK, [*parts, self._plaque(len(shown))])

    def _plaque(self, shown: int) -> Part:
        first, count = self._pager.start + 1, len(self._lines)
        if self._wall and not self._wall.is_open:
            line = "The sysop has closed the wall"
        elif count > _LINES_A_PAGE:
            line = f"{first} to {first + shown - 1} of {count}, the newest first"
        elif self.call.player.is_guest:
            line = "With an account, you could write here too"
        else:
            line = "There is chalk, and room for your line"
        return Plaque((line,), say=f"{line}.")


def _chalked(row: int, name: str, text: str, when: str, chalk: int) -> Notes:
    """Callers' words are here, so nothing is read as markup."""
    x, y = _SLATE_AT
    lines = ((text, chalk),), (dim(f"    - {name}, {when}"),)
    entries = lines[0], (dim(f"- {name}, {when}"),)
    return Notes((x + 2, y + 1 + 2 * row), "", lines, f"{name}, {when}: {text}", entries=entries)


class _Stones(Scenery, frozen=True):
    def draw(self, canvas: Canvas) -> None:
        for row in range(INNER_HEIGHT):
            for column, x in enumerate(range(LEFT - row % 2 * 3, LEFT + INNER_WIDTH, 6)):
                left, right = max(LEFT, x), min(LEFT + INNER_WIDTH, x + 5)
                stone = {0: BROWN, 3: GREY}.get((column * 3 + row * 2) % 7, SLATE)
                canvas.put(left, TOP + row, "▄" * (right - left), stone, BLACK)


async def ask_and_post(call: Call, channel: Channel, prompt: Prompt) -> str:
    """Returns the line, or "" if they thought better of it. A refused line stays, to be mended."""
    draft = ""
    while (typed := await ask(call, prompt, draft=draft)) != ESCAPE and (draft := tidy(typed)):
        with forgiving(call):
            await service.add(call.player, channel, draft)
            return draft
    return ""


def line_prompt(label: str, longest: int, *notes: Choice) -> Prompt:
    offered = SEND, Choice(ESCAPE, "never mind"), *notes
    return Prompt(label, offered, entry="text", longest=longest)
