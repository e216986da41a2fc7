"""Where in the hall each caller is. Nothing depends on it, so it may be a second or two behind."""

from collections import Counter
from itertools import islice

from msgspec import Struct, json

from door.core import signals
from door.core.accounts import calls
from door.db.tx import Tx

MAIN_HALL = ""  # any other room is that of an entry on the menu, or the key of a game
_FEW = 50  # callers
_IS_LIVE = "process IN (SELECT value FROM json_each(?))"


class PlayerOn(Struct, frozen=True):
    player: int
    name: str
    place: str


class Crowd(Struct, frozen=True):
    latest: tuple[PlayerOn, ...] = ()  # the last to arrive, of those who are not guests
    places: dict[int, str] = {}  # by call
    counts: dict[str, int] = {}  # of everyone, by place
    guest_counts: dict[str, int] = {}

    @property
    def size(self) -> int:
        return len(self.places)


def note(tx: Tx, moved: dict[int, str]) -> None:
    """The new place of each call."""
    for call, place in moved.items():
        tx.run("UPDATE calls SET place = ? WHERE id = ?", place, call)
    # In a crowd somebody is always moving, and the lobby has news often enough without that.
    if tx.value("SELECT count(*) FROM calls") <= _FEW:
        signals.send(tx, None)


def crowd(tx: Tx, names: int) -> Crowd:
    on = tx.rows(
        f"""SELECT calls.id, place, player, name, is_guest
            FROM calls CROSS JOIN players ON players.id = player
            WHERE {_IS_LIVE} ORDER BY calls.id DESC""",
        json.encode(list(calls.processes(tx, running=True))).decode(),
    )
    places = {row[0]: row[1] for row in on}
    members = (PlayerOn(player, name, place) for _, place, player, name, guest in on if not guest)
    guest_counts = Counter(place for _, place, _, _, guest in on if guest)
    return Crowd(tuple(islice(members, names)), places, Counter(places.values()), guest_counts)


def last_callers(tx: Tx, count: int) -> list[tuple[str, float]]:
    """Of those who are not on: the name, and when they left."""
    return tx.rows(
        """SELECT name, last_call FROM players
           WHERE last_call IS NOT NULL AND NOT (banned OR is_guest)
               AND id NOT IN (SELECT player FROM calls)
           ORDER BY last_call DESC LIMIT ?""",
        count,
    )
