"""What lies on the lobby's felt: tables, results, and players to challenge."""

from functools import lru_cache

from msgspec.structs import replace

from door.base.names import PAST_PLAYER
from door.base.text import ago, few_figures, signed_dollars
from door.features.lobby.screens.spare_table import spare_table
from door.features.lobby.service.challenges import Listed, State
from door.features.lobby.service.view import HeadToHead, LobbyView, Opponent
from door.ui.colours import GREY, LIME, PINK, WHITE, YELLOW
from door.ui.drawing.boxes import INNER_HEIGHT, TOP
from door.ui.page import Scene
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Part
from door.ui.parts.text import Plaque, Say
from door.ui.spans import dim, money
from engine.games import GAMES

_LEFT = 2
_STATES: dict[State, tuple[str, int]] = {
    "my move": ("your move", YELLOW),
    "their move": ("their move", GREY),
    "offered": ("offered", GREY),
    "challenged": ("dares you", YELLOW),
    "open to all": ("wants a game", LIME),
}
_MATCH_OFFERS = {
    "offered": "match offered",
    "challenged": "dares a match",
    "open to all": "wants a match",
}


def _columns(who: str, what: str, figure: str, state: str, figures: int = 7) -> tuple[Column, ...]:
    return (
        Column(15, who, gap=1),
        Column(13, what, gap=1),
        Column(figures, figure, "right", gap=1),
        Column(20 - figures, state, gap=1),
    )


_TABLES = _columns("Tables", "Game", "Stake", "State", figures=6)
_RESULTS = _columns("Lately finished", "Game", "Money", "Result")
_PLAYERS = _columns("Players", "Your record", "Rating", "Seen")


def room_for_players(tables: int, results: int) -> int:
    """The gaps between the lists give way before the last three players do."""
    room = INNER_HEIGHT - 1 - sum(rows + 1 for rows in (tables, results) if rows)
    return max(min(room, 3), room - bool(tables) - bool(results))


def stacked(
    tables: dict[str, Listed], results: dict[str, Listed], players: list[Row]
) -> list[Part]:
    lists = [
        (_TABLES, tuple(map(_table_row, tables, tables.values()))),
        (_RESULTS, tuple(map(_result_row, results, results.values()))),
        (_PLAYERS, tuple(players)),
    ]
    lists = [(columns, rows) for columns, rows in lists if rows]
    spare = INNER_HEIGHT - sum(len(rows) + 1 for _, rows in lists)
    gap = int(spare >= len(lists) - 1)
    parts: list[Part] = [] if tables else [Say("No tables yet.")]
    y = TOP
    for columns, rows in lists:
        parts.append(Listing((_LEFT, y), columns, rows, key_width=1, is_tight=True))
        y += len(rows) + 1 + gap
    return [*parts, *spare_table(y, has_players=bool(players))]


def with_picked(scene: Scene, opponent: Opponent) -> Scene:
    line = f"Challenging {opponent.name}"
    return replace(scene, parts=[*scene.parts, Plaque(((line, YELLOW),), say=f"{line}.")])


@lru_cache(maxsize=1024)
def _table_row(key: str, table: Listed) -> Row:
    title, stake = GAMES[table.game].title, few_figures(table.stake)
    other, (state, colour) = table.other or "anyone", _STATES[table.state]
    say = f"{key}, {title} with {other} for {stake}: {state}{_match_in_words(table)}."
    if table.best_of > 1 and table.state in ("my move", "their move"):
        state = f"{state} {_score(table)}"
    elif table.best_of > 1:
        state = _MATCH_OFFERS[table.state]
    return Row((other, title, money(stake), (state, colour)), say, keys=(key,))


def _score(table: Listed) -> str:
    return "-".join(map(str, table.score))


def _match_in_words(table: Listed) -> str:
    if table.best_of == 1:
        return ""
    won, lost = table.score
    return f", best of {table.best_of}" + (f", {won} to {lost}" if won or lost else "")


@lru_cache(maxsize=1024)
def _result_row(key: str, table: Listed) -> Row:
    title, net = GAMES[table.game].title, signed_dollars(table.net)
    other = table.other or PAST_PLAYER
    say = f"{key.upper()}, {title} with {other} ended: {net}{_match_in_words(table)}."
    shown = "+" + few_figures(table.net) if table.net > 0 else few_figures(table.net)
    ending = f"match {_score(table)}" if table.best_of > 1 else "see the end"
    return Row((other, title, money(shown), dim(ending)), say, keys=(key,))


def player_row(key: str, player: Opponent, view: LobbyView, now: float) -> Row:
    if where := view.whereabouts(player):
        seen = where, LIME
    else:
        seen = "not yet" if player.last_call is None else ago(now - player.last_call), GREY
    return _player_row(key, player, view.record_against(player), seen)


@lru_cache(maxsize=1024)
def _player_row(
    key: str, player: Opponent, record: HeadToHead | None, seen: tuple[str, int]
) -> Row:
    standing = _standing(record)
    rating = f"{player.rating}{'' if player.is_settled else '?'}"
    # Plain mode says a line again whenever it changes, so this leaves out the place and the age.
    facts = [f"{key.upper()}, challenge {player.name}"]
    if seen[1] == LIME:
        facts.append("on now")
    if player.rating is not None:
        facts.append(f"rated {'' if player.is_settled else 'about '}{player.rating}")
    if record:
        facts.append(f"you are {standing[0]}")
    cells = player.name, standing, dim("unrated") if player.rating is None else rating, seen
    return Row(cells, f"{', '.join(facts)}.", keys=(key,))


def _standing(record: HeadToHead | None) -> tuple[str, int]:
    if record is None:
        return "never met", GREY
    score = f"{record.wins}-{record.losses}"
    if record.wins == record.losses:
        return f"level {score}", WHITE
    return (f"up {score}", LIME) if record.wins > record.losses else (f"down {score}", PINK)
