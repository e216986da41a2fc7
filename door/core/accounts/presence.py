"""Where in the hall each caller is. Nothing depends on it, so it may be a second or two behind."""

from collections import Counter

from msgspec import Struct, json

from door.core import signals
from door.db import locks
from door.db.tx import Tx

Guest = tuple[str, int]  # a process, and its number for them

MAIN_HALL = ""  # any other room is that of an entry on the menu, or the key of a game
_FEW = 50  # callers
_IS_LIVE = "process IN (SELECT value FROM json_each(?))"


class PlayerOn(Struct, frozen=True):
    player: int
    name: str
    place: str


class Crowd(Struct, frozen=True):
    latest: tuple[PlayerOn, ...] = ()  # the last players to arrive
    places: dict[int | Guest, str] = {}  # of every player's call, and every guest
    counts: dict[str, int] = {}  # of everyone, by place
    guest_counts: dict[str, int] = {}

    @property
    def size(self) -> int:
        return len(self.places)


def note(tx: Tx, moved: dict[int | Guest, str | None]) -> None:
    """The new place of each call or guest. None is for a guest who has left."""
    for caller, place in moved.items():
        if isinstance(caller, int):
            tx.run("UPDATE calls SET place = ? WHERE id = ?", place, caller)
        elif place is None:
            tx.run("DELETE FROM guests_on WHERE process = ? AND number = ?", *caller)
        else:
            tx.run("INSERT OR REPLACE INTO guests_on VALUES (?, ?, ?)", *caller, place)
    # In a crowd somebody is always moving, and the lobby has news often enough without that.
    if tx.value("SELECT count(*) FROM calls") <= _FEW:
        signals.send(tx, None)


def forget_dead_guests(tx: Tx) -> None:
    tx.run(f"DELETE FROM guests_on WHERE NOT {_IS_LIVE}", _running(tx, "guests_on"))


def crowd(tx: Tx, names: int) -> Crowd:
    running = _running(tx, "calls")
    latest = tx.rows(
        f"""SELECT player, name, place FROM calls CROSS JOIN players ON players.id = player
            WHERE {_IS_LIVE} ORDER BY calls.id DESC LIMIT ?""",
        *(running, names),
    )
    calls = tx.rows(f"SELECT id, place FROM calls WHERE {_IS_LIVE}", running)
    rows = tx.rows(f"SELECT * FROM guests_on WHERE {_IS_LIVE}", _running(tx, "guests_on"))
    guests = {(process, number): place for process, number, place in rows}
    places: dict[int | Guest, str] = dict([*calls, *guests.items()])
    seen = tuple(PlayerOn(*row) for row in latest)
    return Crowd(seen, places, Counter(places.values()), Counter(guests.values()))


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
    return json.encode([name for name in names if locks.is_running(tx.config, name)]).decode()
