from functools import cache, lru_cache

from door.screens.art.dice import ABSENT, HUGE, dice_row, spoken
from door.screens.games.bank import stakes
from door.screens.games.base import AnyView
from door.screens.games.betting import pick
from door.screens.games.several import SeveralBetsScreen
from door.text import dollars
from door.ui.canvas import BLACK, GREY, WHITE, YELLOW, Canvas
from door.ui.widgets import Group, Say, Text, Widget, key, money
from engine.dice import Places
from engine.game import Event
from engine.games.craps import CRAPS, HARDWAY_ODDS, LINES, closed_because
from engine.moves import IllegalMove

_POINTS = (4, 5, 6, 8, 9, 10)
_NAMES = {
    **{"pass": "Pass", "dontpass": "Don't pass", "big6": "6 before 7", "big8": "8 before 7"},
    **{"field5": "field with 5", "field4": "field with 4", "craps": "any craps"},
    "hardway": "the hard way",
}
# The original's eight lines: the bet in a record, the title, what wins, and the odds paid.
_LAYOUT = (
    ("pass", "PASS", "7, 11 or point", 1),
    ("dontpass", "DON'T PASS", "12 pushes", 1),
    ("big6", "6 OR 8", "before a 7", 1),
    ("field5", "FIELD", "2 3 5 9-12", 1),
    ("field4", "FIELD", "2 3 4 9-12", 1),
    ("craps", "ANY CRAPS", "2 3 12", 7),
    ("hardway", "HARD 4, 10", "as a pair", HARDWAY_ODDS[4]),
    ("hardway", "HARD 6, 8", "as a pair", HARDWAY_ODDS[6]),
)
_HARD_LINES = {"7": (4, 10), "8": (6, 8)}
_GRID_X, _GRID_Y, _CELL = 31, 5, 22


def _cell(index: int) -> tuple[int, int]:
    return _GRID_X + index % 2 * (_CELL + 1), _GRID_Y + 1 + index // 2 * 3


class _Grid(Widget, frozen=True):
    def draw(self, canvas: Canvas) -> None:
        bar, gap = "─" * _CELL, " " * _CELL
        rows = [f"┌{bar}┬{bar}┐", *([f"│{gap}│{gap}│"] * 2 + [f"├{bar}┼{bar}┤"]) * 4]
        for line, row in enumerate([*rows[:-1], f"└{bar}┴{bar}┘"]):
            canvas.put(_GRID_X - 1, _GRID_Y + line, row)


def _is_open(index: int, point: int | None) -> bool:
    hard = _HARD_LINES.get(str(index + 1))
    return point in hard if hard else not closed_because(_LAYOUT[index][0], point)


@cache
def _layout(point: int | None) -> Group:
    """A line that takes no bet just now has no key beside it."""
    widgets: list[Widget] = [_Grid()]
    for index, (_, title, wins, odds) in enumerate(_LAYOUT):
        (x, y), is_open = _cell(index), _is_open(index, point)
        say = f"Line {index + 1}, {title.lower()}: {wins}; pays {odds} to 1." if is_open else ""
        widgets += [Text(x, y, (key(f" {index + 1} "),), "", BLACK)] if is_open else []
        widgets.append(Text(x + 4, y, ((title, WHITE if is_open else GREY),), say))
        widgets.append(Text(x + 1, y + 1, ((f"{wins:<17}{odds}:1", GREY),), ""))
    return Group(tuple(widgets))


@cache
def _point_row(point: int | None) -> Group:
    widgets: list[Widget] = [
        Text(4, 3, ((" ON ", YELLOW) if point else (" OFF ", GREY),), "", BLACK),
        Text(10, 3, (f"The point is {point}" if point else "Coming out",), ""),
        Say(f"Point: {point or 'none yet'}."),
    ]
    for slot, number in enumerate(_POINTS):
        text = (f"[{number:^4}]", YELLOW) if number == point else (f"{number:^6}", WHITE)
        widgets.append(Text(30 + slot * 8, 3, (text,), "", BLACK))
    return Group(tuple(widgets))


@lru_cache(maxsize=512)
def _chips(placed: tuple[tuple[str, str], ...], point: int | None) -> Group:
    widgets: list[Widget] = []
    for line, stake in placed:
        index = 7 if line == "hardway" and point in _HARD_LINES["8"] else _index_of(line)
        x, y = _cell(index)
        chip = f"{line[-1]}:{stake}" if line in ("big6", "big8") else stake
        row = y + (line == "big8")
        widgets.append(Text(x + _CELL - len(chip), row, (money(chip),), "", BLACK))
    return Group(tuple(widgets))


def _index_of(line: str) -> int:
    return [bet for bet, *_ in _LAYOUT].index("big6" if line == "big8" else line)


class Screen(SeveralBetsScreen):
    dice_count = 2
    spots = {str(index + 1): str(index + 1) for index in range(len(_LAYOUT))}  # noqa: RUF012
    example = ("25 1", "is $25 on line 1")
    question = "On which line?"
    rules = (
        "You shoot two dice. A first roll of 7 or 11 passes, and 2, 3 or 12 craps out. Any other "
        "sum is your point: roll on until it comes again, and you pass, or a 7 comes first, and "
        "you crap out.",
        "Before any roll, type an amount, a space and a line, such as {25} {1}, as often as you "
        "like. {Enter} then rolls. {R} and {Enter} rolls even with nothing staked. The table's "
        "limit covers all the bets of a round together.",
        "Once you have passed or crapped out no more bets are taken, and the dice roll on by "
        "themselves until any bet on line 3 is settled.",
        "  {1}  Pass, before the first roll                          1 to 1\n"
        "  {2}  Don't pass, likewise; a first roll of 12 pushes      1 to 1\n"
        "  {3}  A 6 before a 7, or an 8 before a 7: two bets         1 to 1\n"
        "  {4}  The next roll is 2, 3, 5, 9, 10, 11 or 12            1 to 1\n"
        "  {5}  The next roll is 2, 3, 4, 9, 10, 11 or 12            1 to 1\n"
        "  {6}  The next roll is 2, 3 or 12                          7 to 1\n"
        "  {7}  Your point of 4 or 10 is made as a pair              7 to 1\n"
        "  {8}  Your point of 6 or 8 is made as a pair               9 to 1",
        "The original takes lines 1 and 2 after the first roll, where its own odds no longer "
        "hold, so here they come before it. Its figures for lines 2 and 3 were also a little "
        "out; {?} at the table gives the true ones.",
    )

    def table_top(self, view: AnyView) -> list[Widget]:
        table = view.table
        point = None if view.over else table.point
        widgets: list[Widget] = [_layout(point), _point_row(point)]
        widgets.append(_chips(tuple(stakes(view).items()), table.point))
        if table.dice:
            total = sum(table.dice)
            widgets.append(Text(2, 14, (str(total),), "", centre_in=28))
            widgets.append(Text(2, 15, ((self._called(total), YELLOW),), "", centre_in=28))
        if view.staked and not view.over:
            bets = ", ".join(f"{dollars(n)} on {_NAMES[line]}" for line, n in table.bets.items())
            room = Text(2, 17, (money(dollars(table.room)), " more will fit"), "", centre_in=28)
            widgets += [room, Say(f"Riding: {bets or 'nothing'}.")]
        return widgets

    def dice(self, view: AnyView, rolling: Places, tumble: int) -> list[Widget]:
        first, second = (
            dice_row(x, 6, (face,), HUGE, rolling=rolling, tumble=tumble and tumble + x)
            for x, face in zip((2, 16), view.table.dice or (ABSENT, ABSENT), strict=True)
        )
        return first + second

    def _called(self, total: int) -> str:
        return self.visit.config.craps.nickname(total) or ("craps" if total in CRAPS else "")

    def spot_name(self, spot: str) -> str:
        line, _, point = spot.partition(" ")
        return f"hard {point}" if point else _NAMES[line]

    async def pick_spot(self, typed: str) -> str:
        if typed in LINES:
            return typed
        line, _, rest = typed.partition(" ")
        line = await pick(self, line if line == "3" else typed, self.question, self.spots)
        if line == "3":
            return await pick(self, rest.strip(), "Which before a 7?", {"6": "big6", "8": "big8"})
        if line in _HARD_LINES and self.table.view().table.point not in _HARD_LINES[line]:
            low, high = _HARD_LINES[line]
            raise IllegalMove(f"Line {line} needs a point of {low} or {high}.")
        return _LAYOUT[int(line) - 1][0]

    def enter_does(self) -> str:
        return super().enter_does() or "roll"

    def narrate(self, event: Event, view: AnyView) -> str:
        match event.kind:
            case "roll":
                total, called = sum(event.dice), self._called(sum(event.dice))
                return f"{spoken(event.dice)} makes {total}{f', {called}' if called else ''}."
            case "point":
                return f"The point is {event.amount}."
            case "pass" | "out":
                return (
                    f"{self.who(0, 'pass', 'passes')}." if event.kind == "pass" else "Crapped out."
                )
        return super().narrate(event, view)
