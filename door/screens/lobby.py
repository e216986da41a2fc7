"""The lobby: who is in the hall, who wants a game, and whose move it is."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from msgspec import Struct

from door.errors import Refused, Stale
from door.play.tables.live import LIVE_GAMES, challenge, opening_bet
from door.screens.art.dice import SMALL, dice_row
from door.screens.art.faces import Portrait
from door.screens.games import LISTINGS
from door.screens.games.betting import figures
from door.screens.live import sit_at
from door.screens.prompts import ask_key, ask_line, ask_text
from door.screens.sheet import heading
from door.screens.sitting import forgiving
from door.screens.stage import INNER_HEIGHT, TOP, Scene
from door.screens.visit import Visit
from door.store.accounts import calls, ledger, players
from door.store.db.tx import Tx
from door.store.rounds import challenges
from door.store.rounds.challenges import Seating
from door.text import few_figures, shortened, signed_dollars
from door.ui.canvas import BLACK, BLUE, GREY, LIME, SLATE, YELLOW
from door.ui.widgets import Box, Say, Text, Widget, key, money
from engine.games import GAMES

_PER_PAGE = 9
_NAMES_SHOWN = 9
_RESULT_KEYS = "xyz"
_LEFT, _PANEL_X = 3, 58


class _Lobby(Struct, frozen=True):
    bankroll: int
    tables: list[Seating]
    results: list[Seating]
    others: list[str]
    others_in_all: int


def _look_around(tx: Tx, player: int) -> _Lobby:
    mine = sorted(challenges.tables_of(tx, player), key=lambda table: not table.my_move)
    names, in_all = calls.company(tx, player, _NAMES_SHOWN)
    tables = mine + challenges.open_challenges(tx, player, 3 * _PER_PAGE)
    return _Lobby(
        ledger.bankroll(tx, player), tables, challenges.results(tx, player), names, in_all
    )


def _state(table: Seating) -> tuple[str, int]:
    if table.row.state == "open":
        return ("your move", YELLOW) if table.my_move else ("their move", GREY)
    if table.seat == 0:
        return "offered", GREY
    return ("dares you", YELLOW) if table.row.player1 else ("wants a game", LIME)


def _table_line(number: int, table: Seating) -> Text:
    title, stake = GAMES[table.row.game].title, few_figures(table.row.held)
    other, (state, colour) = table.other or "anyone", _state(table)
    who = f" {shortened(other, 16):<17}{title:<14}"
    spans = (key(str(number)), who, money(f"{stake:>7}"), (f" {state}", colour))
    say = f"{number}, {title} with {other} for {stake}: {state}."
    return Text(_LEFT, TOP + number, spans, say, BLACK)


def _result_line(y: int, letter: str, table: Seating) -> Text:
    net = (table.row.net or 0) * (-1 if table.seat else 1)
    title, result = GAMES[table.row.game].title, signed_dollars(net)
    spans = (key(letter), f" {shortened(table.other, 16):<17}{title:<14}", money(f"{result:>7}"))
    return Text(_LEFT, y, spans, f"{letter}, {title} with {table.other} ended: {result}.")


def _tables(page: list[Seating]) -> list[Widget]:
    free = range(len(page) + 1, _PER_PAGE + 1)
    return [
        Box(_LEFT - 1, TOP, 55, _PER_PAGE + 2, on=BLACK),
        Text(_LEFT, TOP, (("Tables and challenges", LIME),), "No tables yet." * (not page), BLACK),
        *(_table_line(number, table) for number, table in enumerate(page, 1)),
        *(Text(_LEFT, TOP + n, ((f"{n} {'· ' * 25}", SLATE),), "", BLACK) for n in free),
    ]


def _lately(results: list[Seating]) -> list[Widget]:
    if results:
        lines = map(_result_line, count(15), _RESULT_KEYS.upper(), results)
        return [heading(14, "Lately finished", _LEFT), *lines]
    return [
        *dice_row(_LEFT, 14, (6, 5), SMALL),
        Text(22, 14, ("Press ", key("C"), " to challenge a caller.")),
        Text(22, 16, ("They need not be on just now:",)),
        Text(22, 17, ("a game can go a turn a call.",)),
    ]


def _company(lobby: _Lobby) -> list[Widget]:
    more = lobby.others_in_all - len(lobby.others)
    names = [*lobby.others, *[f"and {more:,} more"] * (more > 0)] or ["Only you"]
    return [
        Box(_PANEL_X, TOP, 20, INNER_HEIGHT, on=BLACK),
        Portrait(_PANEL_X + 4, TOP, "caller"),
        Text(_PANEL_X + 1, TOP + 6, (("In the hall", LIME),), "", BLACK),
        *(
            Text(_PANEL_X + 1, y, (shortened(name, 18),), "", BLACK)
            for y, name in enumerate(names, TOP + 7)
        ),
        Say(f"In the hall: {', '.join(names)}."),
    ]


def _scene(lobby: _Lobby, page: list[Seating]) -> Scene:
    return Scene("Lobby", BLUE, [*_tables(page), *_lately(lobby.results), *_company(lobby)])


@contextmanager
def _listening(visit: Visit) -> Iterator[None]:
    listeners = visit.hall.notifications.in_lobby
    listeners.add(visit.hear)
    try:
        yield
    finally:
        listeners.discard(visit.hear)


async def enter_lobby(visit: Visit) -> None:
    if visit.is_guest:
        raise Refused("Playing other callers needs an account.")
    await visit.store.catch_up()
    while True:
        with _listening(visit):
            choice = await _choose(visit)
        if choice == "q":
            return
        try:
            with forgiving(visit):
                if round_id := choice if isinstance(choice, int) else await _challenge(visit):
                    await sit_at(visit, round_id)
        except Stale:
            visit.display.warn("That challenge is no longer open.")


async def _choose(visit: Visit) -> int | str:
    """A round, or the key of something else to do."""
    lobby: _Lobby
    start = 0

    async def refresh() -> None:
        nonlocal lobby
        lobby = await visit.store.read(_look_around, visit.signed_in.player)
        visit.bankroll = lobby.bankroll
        visit.display.touch()

    await refresh()
    visit.game, visit.extras, visit.on_signal = None, {}, refresh
    visit.display.set_scene(lambda: _scene(lobby, lobby.tables[start : start + _PER_PAGE]))
    while True:
        more = [("N", "next page")] * (len(lobby.tables) > _PER_PAGE)
        more += [("X-Z", "see how it ended")] * bool(lobby.results)
        options = (("1-9", "sit down"), ("C", "challenge"), *more, ("Q", "menu"))
        pressed = await ask_key(visit, "Your choice:", options, {*"123456789cnq", *_RESULT_KEYS})
        choices = dict(zip("123456789", lobby.tables[start:], strict=False))
        choices |= dict(zip(_RESULT_KEYS, lobby.results, strict=False))
        if pressed == "n":
            start = start + _PER_PAGE if start + _PER_PAGE < len(lobby.tables) else 0
        elif pressed in choices:
            return choices[pressed].row.id
        elif pressed in "cq":
            return pressed
        else:
            visit.display.warn(f"There is no table {pressed.upper()}.")


async def _challenge(visit: Visit) -> int | None:
    games = {LISTINGS[g].key: g for g in LIVE_GAMES if g in visit.config.hall.games}
    short = {"liar": "Liar", "poker": "Poker", "high": "High", "fourfivesix": "4-5-6"}
    options = tuple((k.upper(), short.get(g, GAMES[g].title)) for k, g in games.items())
    pressed = await ask_key(visit, "Which game? (Q goes back)", options, {*games, "q"})
    if pressed == "q":
        return None
    stake = await _ask_stake(visit, games[pressed])
    options = (("A name", "or its start"), ("Enter", "whoever takes it up"), ("F3", "never mind"))
    while stake is not None:
        name = await ask_text(visit, "Challenge whom?", options)
        opponent = await visit.store.read(players.find_by_start, name) if name else None
        if opponent or not name:
            return await challenge(visit.store, visit.signed_in, games[pressed], stake, opponent)
        visit.display.warn("No one player has that name. Type it as the score lists show it.")
    return None


async def _ask_stake(visit: Visit, game: str) -> int | None:
    while typed := await ask_line(visit, "For what stake?", (("Enter", "go back"),)):
        with forgiving(visit):
            return opening_bet(visit.store, game, figures(typed)).game.staked
    return None
