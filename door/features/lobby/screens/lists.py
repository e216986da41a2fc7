"""What lies on the lobby's felt: tables, results, and players to challenge."""

from functools import lru_cache

from msgspec.structs import replace

from door.base.names import PAST_PLAYER
from door.base.text import ago, few_figures, ordinal, shortened, signed_dollars, with_others
from door.features.lobby.service import Listed, LobbyView, State
from door.features.ratings.store.opponents import HeadToHead, Opponent
from door.ui.canvas import Canvas
from door.ui.colours import BROWN, FELT, GREEN, GREY, LIME, PINK, WHITE, YELLOW
from door.ui.drawing.boxes import INNER_HEIGHT, TOP, draw_box
from door.ui.page import Scene
from door.ui.parts.dice import Hand
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import At, Part, Scenery
from door.ui.parts.text import Notes, Plaque, Say
from door.ui.spans import dim, money, with_keys, without_braces
from engine.games import GAMES

_TABLE_X, _TABLE_WIDTH = 6, 21
_TABLE_ROWS, _LAMP_ROWS = 7, 3
_WITH_PLAYERS = ("Press a player's", "letter, or {C}, to", "challenge.")
_IN_A_BROWSER = ("Challenge a player,", "or whoever calls", "next.")
_ALONE = ("Press {C} to leave a", "challenge for", "whoever calls next.")
_EITHER_WAY = ("You need not both be", "on at once.")
_FOR_MORE = ("{O} opens a table for", "two to six.")
_LEFT, _NAME_WIDTH = 2, 15
_STATES: dict[State, tuple[str, int]] = {
    "my move": ("your move", YELLOW),
    "their move": ("their move", GREY),
    "offered": ("offered", GREY),
    "challenged": ("dares you", YELLOW),
    "reserved": ("seat kept", YELLOW),
    "invited": ("invites you", YELLOW),
    "open to all": ("wants a game", LIME),
}
_SERIES_OFFERS = {
    "offered": "match offered",
    "challenged": "dares a match",
    "open to all": "wants a match",
}


def _columns(who: str, what: str, figure: str, state: str, figures: int = 7) -> tuple[Column, ...]:
    return (
        Column(_NAME_WIDTH, who, gap=1),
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
    tables: dict[str, Listed], results: dict[str, Listed], players: list[Row], *, has_keys: bool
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
    how = (*(_WITH_PLAYERS if players else _ALONE), *_EITHER_WAY, *_FOR_MORE)
    return [*parts, *_spare_table(y, how if has_keys else (*_IN_A_BROWSER, "", *_EITHER_WAY))]


def with_picked(scene: Scene, opponent: Opponent) -> Scene:
    line = f"Challenging {opponent.name}"
    return replace(scene, parts=[*scene.parts, Plaque(((line, YELLOW),), say=f"{line}.")])


@lru_cache(maxsize=1024)
def _table_row(key: str, table: Listed) -> Row:
    title, stake = GAMES[table.game].title, few_figures(table.stake)
    nobody = "anyone" if table.seats_left is None else "nobody yet"
    (other, others), (state, colour) = _others(table, nobody), _STATES[table.state]
    if table.seats_left is not None and table.state in ("offered", "open to all"):
        state = f"room for {table.seats_left}" if table.seats_left else "gathering"
    say = f"{key}, {title} with {others} for {stake}: {state}{_series_in_words(table)}."
    if table.best_of > 1 and table.state in ("my move", "their move"):
        state = f"{state} {_score(table)}"
    elif table.best_of > 1:
        state = _SERIES_OFFERS.get(table.state, state)
    return Row((other, title, money(stake), (state, colour)), say, keys=(key,))


def _others(table: Listed, nobody: str) -> tuple[str, str]:
    """For a column, and in words."""
    name, count = table.other or nobody, f" +{table.more}"
    if not table.more:
        return name, name
    return shortened(name, _NAME_WIDTH - len(count)) + count, with_others(name, table.more)


def _score(table: Listed) -> str:
    return "-".join(map(str, table.score))


def _series_in_words(table: Listed) -> str:
    if table.best_of == 1:
        return ""
    won, lost = table.score
    return f", best of {table.best_of}" + (f", {won} to {lost}" if won or lost else "")


@lru_cache(maxsize=1024)
def _result_row(key: str, table: Listed) -> Row:
    title, net = GAMES[table.game].title, signed_dollars(table.net)
    other, others = _others(table, PAST_PLAYER if table.ending in ("", "forfeited") else "anyone")
    result = f"{ordinal(table.place)} of {table.seats}" if table.place else table.ending
    how = f"{result}, " if result else ""
    say = f"{key.upper()}, {title} with {others} ended: {how}{net}{_series_in_words(table)}."
    shown = "+" + few_figures(table.net) if table.net > 0 else few_figures(table.net)
    ending = f"match {_score(table)}" if table.best_of > 1 else "see the end"
    return Row((other, title, money(shown), dim(result or ending)), say, keys=(key,))


def player_row(key: str, player: Opponent, view: LobbyView, now: float) -> Row:
    where = view.whereabouts(player)
    seen = where or ("not yet" if player.last_call is None else ago(now - player.last_call))
    return _player_row(key, player, view.record_against(player), seen, is_on=bool(where))


@lru_cache(maxsize=1024)
def _player_row(
    key: str, player: Opponent, record: HeadToHead | None, seen: str, *, is_on: bool
) -> Row:
    standing = _standing(record)
    rating = f"{player.rating}{'' if player.is_settled else '?'}"
    # Plain mode says a line again whenever it changes, so this leaves out the room and the age.
    facts = [f"{key.upper()}, challenge {player.name}"]
    if is_on:
        facts.append("on now")
    if player.rating is not None:
        facts.append(f"rated {'' if player.is_settled else 'about '}{player.rating}")
    if record:
        facts.append(f"you are {standing[0]}")
    shown = dim("unrated") if player.rating is None else rating
    cells = player.name, standing, shown, (seen, LIME if is_on else GREY)
    return Row(cells, f"{', '.join(facts)}.", keys=(key,))


def _standing(record: HeadToHead | None) -> tuple[str, int]:
    if record is None:
        return "never met", GREY
    score = f"{record.wins}-{record.losses}"
    if record.wins == record.losses:
        return f"level {score}", WHITE
    return (f"up {score}", LIME) if record.wins > record.losses else (f"down {score}", PINK)


@lru_cache(maxsize=64)
def _spare_table(first_free_row: int, lines: tuple[str, ...]) -> tuple[Part, ...]:
    """A table laid for two, with a word on how to begin, wherever the lists leave room."""
    room = TOP + INNER_HEIGHT - first_free_row
    if room < _TABLE_ROWS:
        return ()
    lamp = _LAMP_ROWS if room >= _TABLE_ROWS + _LAMP_ROWS else 0
    y = first_free_row + lamp + (room - lamp - _TABLE_ROWS) // 2
    say = without_braces(" ".join(filter(None, lines)))
    return (
        _Furniture((_TABLE_X, y), has_lamp=bool(lamp)),
        Hand((_TABLE_X + 2, y + 1), (6, 5), "small", on=GREEN, ornament=True),
        Notes((_TABLE_X + _TABLE_WIDTH + 6, y), "", tuple(map(with_keys, lines)), say, on=FELT),
    )


class _Furniture(Scenery, frozen=True):
    at: At
    has_lamp: bool

    def draw(self, canvas: Canvas) -> None:
        if canvas.look.is_bare:
            return
        x, y = self.at
        canvas.put(x + 1, y, "▄" * (_TABLE_WIDTH - 2), GREEN)
        draw_box(canvas, (x, y + 1), (_TABLE_WIDTH, 4), on=GREEN)
        canvas.put(x, y + 5, "▀▀█" + "▀" * (_TABLE_WIDTH - 6) + "█▀▀", BROWN)
        canvas.put(x, y + 6, "  █" + " " * (_TABLE_WIDTH - 6) + "█  ", BROWN)
        for row, (left, right) in enumerate((*(("█  ", "  █"),) * 2, ("█▄▄", "▄▄█"), ("█ █",) * 2)):
            canvas.put(x - 4, y + 3 + row, left, BROWN)
            canvas.put(x + _TABLE_WIDTH + 1, y + 3 + row, right, BROWN)
        if self.has_lamp:
            middle = x + _TABLE_WIDTH // 2
            canvas.put(middle, y - 3, "│", GREY)
            canvas.put(middle - 3, y - 2, "▄█████▄", LIME)
            canvas.put(middle - 1, y - 1, "▀▀▀", YELLOW)
