"""Where in the hall each caller is. Nothing depends on it, so it may be a second or two behind."""

import json
from collections import Counter

from msgspec import Struct

from door.store.db import locks
from door.store.db.tx import Tx
from engine.games import GAMES

# A guest is in no table of the hall's, so each process says how many it has at each place.
MAIN_HALL = ""
# A place is one of these, or the key of a game.
_TITLES = {
    MAIN_HALL: "main hall",
    "daily": "the Daily",
    "lobby": "the lobby",
    "cup": "the cup",
    "ladder": "the ladder",
    "puzzles": "the puzzles",
    "watching": "watching",
    "wall": "the wall",
    "scores": "the scores",
}
_IS_LIVE = "process IN (SELECT value FROM json_each(?))"


class Seen(Struct, frozen=True):
    player: int
    name: str
    place: str


class Crowd(Struct, frozen=True):
    latest: tuple[Seen, ...]  # to arrive
    players_at: dict[str, int]
    guests_at: dict[str, int]

    @property
    def size(self) -> int:
        return sum(self.players_at.values()) + sum(self.guests_at.values())

    def at(self, place: str) -> int:
        return self.players_at.get(place, 0) + self.guests_at.get(place, 0)


def title_of(place: str) -> str:
    return GAMES[place].title if place in GAMES else _TITLES.get(place, _TITLES[MAIN_HALL])


def note(tx: Tx, process: str, moved: dict[int, str], guests: Counter[str]) -> None:
    """`moved` has the new place of each call that has one; `guests` has all of the process's."""
    for call, place in moved.items():
        tx.run("UPDATE calls SET place = ? WHERE id = ?", place, call)
    tx.run("DELETE FROM guests_on WHERE process = ?", process)
    for place, count in guests.items():
        tx.run("INSERT INTO guests_on VALUES (?, ?, ?)", process, place, count)


def forget_dead_guests(tx: Tx) -> None:
    tx.run(f"DELETE FROM guests_on WHERE NOT {_IS_LIVE}", _running(tx, "guests_on"))


def crowd(tx: Tx, names: int) -> Crowd:
    running = _running(tx, "calls")
    latest = tx.rows(
        f"""SELECT player, name, place FROM calls CROSS JOIN players ON players.id = player
            WHERE {_IS_LIVE} ORDER BY calls.id DESC LIMIT ?""",
        *(running, names),
    )
    players = f"SELECT place, count(*) FROM calls WHERE {_IS_LIVE} GROUP BY place"
    guests = f"SELECT place, sum(guests) FROM guests_on WHERE {_IS_LIVE} GROUP BY place"
    return Crowd(
        tuple(Seen(*row) for row in latest),
        dict(tx.rows(players, running)),
        dict(tx.rows(guests, _running(tx, "guests_on"))),
    )


def last_callers(tx: Tx, count: int) -> list[tuple[str, float]]:
    """Of those who are not on: the name, and when they left."""
    return tx.rows(
        """SELECT name, last_call FROM players
           WHERE last_call IS NOT NULL AND NOT banned AND id NOT IN (SELECT player FROM calls)
           ORDER BY last_call DESC LIMIT ?""",
        count,
    )


def _running(tx: Tx, table: str) -> str:
    """The table's processes that are still alive, as JSON."""
    names = (name for (name,) in tx.rows(f"SELECT DISTINCT process FROM {table}"))
    return json.dumps([name for name in names if locks.is_running(tx.config, name)])
