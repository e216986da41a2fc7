"""The floor of the hall: a table for each game, and the doors to everything else."""

from functools import lru_cache
from importlib import import_module

from msgspec import Struct

from door.errors import Refused
from door.screens.exits import AskAgain, Quit, ToMenu
from door.screens.games import LISTINGS
from door.screens.prompts import ask_key, expect_enter
from door.screens.stage import Scene, plaque, with_money
from door.screens.visit import Visit
from door.store import calendar
from door.store.accounts import ledger
from door.store.db.tx import Tx
from door.store.rounds import challenges, daily, house
from door.text import counted
from door.ui.canvas import BLACK, BROWN, GREY, LIME, PURPLE, RED, WHITE, YELLOW, Canvas
from door.ui.widgets import Group, Say, Text, Widget, key, put_spans
from engine.games import GAMES

_GAME_KEYS = {listing.key: game for game, listing in LISTINGS.items()}
# Each door's screen is loaded when it is first opened.
_DOORS = {
    "d": ("house", "play_daily"),
    "l": ("lobby", "enter_lobby"),
    "s": ("scores", "show_scores"),
    "r": ("statistics", "show_statistics"),
    "o": ("settings", "change_settings"),
    "h": ("instructions", "show_instructions"),
    "?": ("instructions", "show_instructions"),
}
_OPTIONS = (
    *(("1-9 0 Y D", "play"), ("L", "lobby"), ("S", "scores"), ("R", "your record")),
    *(("O", "options"), ("H", "help"), ("Q", "quit")),
)


class _Standing(Struct, frozen=True):
    bankroll: int
    open_games: frozenset[str]
    daily: str  # the state of today's attempt, if there is one
    my_moves: int
    their_moves: int
    resets_on: str


def _standing(tx: Tx, player: int) -> _Standing:
    attempt = daily.attempt(tx, player, daily.current(tx).day)
    mine = [table.my_move for table in challenges.tables_of(tx, player)]
    ends = calendar.season_ends(tx)
    return _Standing(
        ledger.bankroll(tx, player),
        frozenset(house.open_games(tx, player)),
        attempt.state if attempt else "",
        mine.count(True),
        mine.count(False),
        f"{ends:%B} {ends.day}" if tx.config.money.reset_each_season else "",
    )


class _GameTable(Widget, frozen=True):
    """One of the hall's tables, seen from across the room."""

    slot: int
    key: str
    title: str
    felt: int
    note: str
    lit: bool  # something is waiting there

    def draw(self, canvas: Canvas) -> None:
        x, y = 2 + self.slot % 4 * 19, 6 + self.slot // 4 * 4
        if canvas.look.mono or canvas.look.ascii:
            rim, legs = "┌" + "─" * 16 + "┐", "└─┬" + "─" * 12 + "┬─┘"
            canvas.put(x, y, rim, GREY, BLACK)
            canvas.put(x, y + 3, legs, GREY, BLACK)
        else:
            canvas.put(x + 1, y, "▄" * 16, self.felt, BLACK)
            canvas.put(x, y + 3, "▀▀█" + "▀" * 12 + "█▀▀", BROWN, BLACK)
        felt = BLACK if canvas.look.mono else self.felt
        canvas.put(x, y + 1, f"    {self.title:<14}", on=felt)
        put_spans(canvas, x, y + 1, (key(f" {self.key} "),), BLACK)
        note = (f"* {self.note}", YELLOW) if self.lit else (self.note, GREY)
        put_spans(canvas, x, y + 2, ((note[0].center(18), note[1]),), felt)

    def words(self) -> list[str]:
        return [f"{self.key}, {self.title}: {self.note}."]


class _BackWall(Widget, frozen=True):
    """An awning, and the hall's name between hanging lamps."""

    name: str

    def draw(self, canvas: Canvas) -> None:
        for stripe in range(11):
            colour = GREY if stripe % 2 else RED
            canvas.pixels(1 + stripe * 7, 2, [[colour] * 7, [BLACK, *[colour] * 5, BLACK]])
        for x in (8, 66):
            canvas.put(x + 2, 3, "│", GREY)
            canvas.put(x, 4, "▄███▄", LIME)
            canvas.put(x + 1, 5, "▀▀▀", YELLOW)
        spaced = " ".join(self.name.upper()) if len(self.name) <= 18 else self.name.upper()
        x = (79 - len(spaced)) // 2 - 5
        put_spans(canvas, x, 4, (("■ ∙  ", YELLOW), (spaced, WHITE), ("  ∙ ■", YELLOW)))


@lru_cache(maxsize=256)
def _floor(hall: str, open_games: frozenset[str], offered: tuple[str, ...], daily: str) -> Group:
    tables = []
    for slot, (game, listing) in enumerate(LISTINGS.items()):
        note = (
            "round open" if game in open_games else listing.blurb if game in offered else "closed"
        )
        title = GAMES[game].title
        tables.append(
            _GameTable(slot, listing.key.upper(), title, listing.felt, note, game in open_games)
        )
    notes = {"": "one try a day", "open": "round open"}
    note = notes.get(daily, "done for today") if "yahtsee" in offered or daily else "closed"
    tables.append(_GameTable(len(tables), "D", "Daily Yahtsee", PURPLE, note, daily == "open"))
    return Group((_BackWall(hall), *tables))


def _scene(visit: Visit, standing: _Standing) -> Scene:
    hall = visit.config.hall
    widgets: list[Widget] = [_floor(hall.name, standing.open_games, hall.games, standing.daily)]
    moves = [
        f"{whose} move at {counted(count, 'table')}"
        for whose, count in (("your", standing.my_moves), ("their", standing.their_moves))
        if count
    ]
    if moves:
        line = f"Lobby: {', '.join(moves)}"
        widgets += [plaque((key("L"), " ", (line, YELLOW))), Say(f"{line}.")]
    if standing.resets_on:
        line = f"Bankrolls start afresh on {standing.resets_on}."
        widgets.append(Text(0, 18, with_money(line, GREY), centre_in=79))
    return Scene("Main hall", BLACK, widgets)


async def run_menu(visit: Visit, first_game: str | None) -> None:
    """Returns only by an exception, such as Quit."""
    choice = LISTINGS[first_game].key if first_game in LISTINGS else None
    while True:
        try:
            await _go(visit, choice or await _choose(visit))
        except ToMenu:
            visit.display.hush()
        except AskAgain:
            pass
        except Refused as refusal:
            visit.display.warn(str(refusal))
        choice = None


async def _choose(visit: Visit) -> str:
    standing: _Standing

    async def refresh() -> None:
        nonlocal standing
        standing = await visit.store.read(_standing, visit.signed_in.player)
        visit.bankroll = standing.bankroll
        visit.display.touch()

    await refresh()
    visit.game, visit.extras, visit.on_signal = None, {}, refresh
    visit.display.set_scene(lambda: _scene(visit, standing))
    try:
        keys = {*_GAME_KEYS, *_DOORS, "q"}
        return await ask_key(visit, "Pick a game:", _OPTIONS, keys, whole=False)
    finally:
        visit.on_signal = None


async def _go(visit: Visit, choice: str) -> None:
    if choice == "q":
        raise Quit
    if choice in _GAME_KEYS:
        from door.screens.house import play_house

        await play_house(visit, _GAME_KEYS[choice])
    else:
        expect_enter(visit)
        module, screen = _DOORS[choice]
        await getattr(import_module(f"door.screens.{module}"), screen)(visit)
