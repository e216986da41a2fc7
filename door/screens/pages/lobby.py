"""The lobby: who is in the hall, who wants a game, and whose move it is."""

from contextlib import suppress

from door.errors import Stale
from door.play import lobby
from door.play.lobby import Listed, Lobby, State
from door.screens.call.asking import ask, forgiving
from door.screens.call.call import Call
from door.screens.call.exits import AskAgain
from door.screens.pages.challenge import make_challenge
from door.screens.table.against_caller import play_caller
from door.text import few_figures, signed_dollars
from door.ui.colours import BLACK, BLUE, FELT, GREY, LIME, YELLOW
from door.ui.drawing.boxes import INNER_HEIGHT, TOP
from door.ui.page import Scene
from door.ui.parts.dice import Hand
from door.ui.parts.lists import Column, FreeRows, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.text import Heading, Notes, Say
from door.ui.prompt import Choice, Prompt, choices
from door.ui.spans import money, with_keys, without_braces
from engine.games import GAMES

_TABLE_KEYS, _RESULT_KEYS = "123456789", "xyz"
_LEFT, _PANEL_X = 3, 58
_COLUMNS = (
    Column(16, gap=1, name="Who"),
    Column(14, gap=1, name="Game"),
    Column(7, align="right", name="Money"),
)
_STATES: dict[State, tuple[str, int]] = {
    "my move": ("your move", YELLOW),
    "their move": ("their move", GREY),
    "offered": ("offered", GREY),
    "challenged": ("dares you", YELLOW),
    "open to all": ("wants a game", LIME),
}


async def enter_lobby(call: Call, first_round: int | None = None) -> None:
    await lobby.enter(call.player)
    with suppress(Stale):
        await play_caller(call, first_round)
    room = _Room(call)
    while (pressed := await room.choose()) != "q":
        try:
            with forgiving(call):
                await room.go_to(pressed)
        except Stale:
            call.display.warn("That challenge is no longer open.")


class _Room:
    def __init__(self, call: Call) -> None:
        self._call = call
        self._start = 0
        self._lobby: Lobby

    async def choose(self) -> str:
        call = self._call
        with call.player.in_lobby(), call.at("lobby", self._scene, on_news=self._hear):
            await self._look()
            while True:
                with forgiving(call):
                    return await ask(call, self._prompt())

    async def go_to(self, pressed: str) -> None:
        call, listed = self._call, self._tables() | self._results()
        if pressed == "n":
            self._start += len(_TABLE_KEYS)
        elif pressed == "c":
            with call.at("lobby", self._scene):
                round_id = await make_challenge(call)
            if round_id:
                await play_caller(call, round_id)
        elif pressed in listed:
            await play_caller(call, listed[pressed].round)
        else:
            call.display.warn(f"There is no table {pressed.upper()}.")

    async def _look(self) -> None:
        self._lobby = await lobby.look_around(self._call.player, self._start)
        if self._start >= len(self._lobby.tables):
            self._start = 0
        self._call.display.touch()

    async def _hear(self) -> None:
        before = self._prompt()
        await self._look()
        if self._prompt() != before:
            raise AskAgain

    def _tables(self) -> dict[str, Listed]:
        return dict(zip(_TABLE_KEYS, self._lobby.tables[self._start :], strict=False))

    def _results(self) -> dict[str, Listed]:
        return dict(zip(_RESULT_KEYS, self._lobby.results, strict=False))

    def _prompt(self) -> Prompt:
        offered = [*choices("".join(self._tables()), "sit down", on="list")]
        offered.append(Choice("c", "challenge"))
        if len(self._lobby.tables) > len(_TABLE_KEYS):
            offered.append(Choice("n", "next page"))
        offered += choices("".join(self._results()), "see how it ended", on="list")
        offered.append(Choice("q", "menu"))
        return Prompt(
            "Your choice:",
            tuple(offered),
            explained=_TABLE_KEYS + _RESULT_KEYS,
            escape="q",
            harmless=True,
        )

    def _scene(self) -> Scene:
        parts = [*_tables(self._tables()), *_lately(self._results()), *_company(self._lobby)]
        return Scene("Lobby", BLUE, parts)


def _tables(tables: dict[str, Listed]) -> list[Part]:
    rows = []
    for key, table in tables.items():
        title, stake = GAMES[table.game].title, few_figures(table.stake)
        other, state = table.other or "anyone", _STATES[table.state]
        say = f"{key}, {title} with {other} for {stake}: {state[0]}."
        rows.append(Row((other, title, money(stake), state), say, keys=(key,)))
    return [
        Panel((_LEFT - 1, TOP), (55, len(_TABLE_KEYS) + 2)),
        Notes((_LEFT, TOP), "Tables and challenges", (), say="" if rows else "No tables yet."),
        Listing(
            (_LEFT, TOP + 1), (*_COLUMNS, Column(12, gap=1, name="State")), tuple(rows), 1, on=BLACK
        ),
        FreeRows((_LEFT, TOP + 1 + len(rows)), tuple(_TABLE_KEYS[len(rows) :]), dots=25),
    ]


def _lately(results: dict[str, Listed]) -> list[Part]:
    if not results:
        lines = (
            *("Press {C} to challenge a caller.", ""),
            *("They need not be on just now:", "a game can go a turn a call."),
        )
        say = without_braces(" ".join(filter(None, lines)))
        advice = Notes((22, 14), "", tuple(map(with_keys, lines)), say, on=FELT)
        return [Hand((_LEFT, 14), (6, 5), "small", ornament=True), advice]
    rows = []
    for key, table in results.items():
        title, net = GAMES[table.game].title, signed_dollars(table.net)
        say = f"{key.upper()}, {title} with {table.other} ended: {net}."
        shown = "+" + few_figures(table.net) if table.net > 0 else few_figures(table.net)
        rows.append(Row((table.other, title, money(shown)), say, keys=(key,)))
    return [Heading((_LEFT, 14), "Lately finished"), Listing((_LEFT, 15), _COLUMNS, tuple(rows), 1)]


def _company(room: Lobby) -> list[Part]:
    names = room.others or ["Only you"]
    if more := room.others_in_all - len(room.others):
        names = [*names, f"and {more:,} more"]
    rows = tuple(Row((name,)) for name in names)
    return [
        Panel((_PANEL_X, TOP), (20, INNER_HEIGHT), place="side"),
        Portrait((_PANEL_X, TOP), "caller"),
        Notes((_PANEL_X + 1, TOP + 6), "In the hall", ()),
        Listing((_PANEL_X + 1, TOP + 7), (Column(18, name="Name"),), rows, on=BLACK),
        Say(f"In the hall: {', '.join(names)}."),
    ]
