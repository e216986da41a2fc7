"""Who is watching each table. A process writes its own watchers, guests among them."""

from msgspec import Struct, json

from door.core import signals
from door.core.accounts import players
from door.db import locks
from door.db.tx import Tx

MOST_NAMED = 5

Watched = tuple[int, int, int]  # low, high and round
Watchers = list[int | None]  # in the order that they came; None is a guest


class Audience(Struct, frozen=True):
    names: tuple[str, ...] = ()
    unnamed: int = 0  # the other members
    guests: int = 0

    @property
    def size(self) -> int:
        return len(self.names) + self.unnamed + self.guests


def note(tx: Tx, process: str, changed: dict[Watched, Watchers]) -> None:
    for table, watchers in changed.items():
        sql = "DELETE FROM audiences WHERE (low, high, round, process) = (?, ?, ?, ?)"
        tx.run(sql, *table, process)
        if watchers:
            members = [player for player in watchers if player is not None]
            tx.run(
                "INSERT INTO audiences VALUES (?, ?, ?, ?, ?, ?, ?)",
                *(*table, process, json.encode(members[-MOST_NAMED:]).decode()),
                *(len(members), len(watchers) - len(members)),
            )
        _tell_players(tx, *table[:2])


def at_table(tx: Tx, table: Watched) -> Audience:
    """With any who are still at the pair's last round, as they will follow on."""
    found = tx.rows(
        """SELECT process, named, members, guests FROM audiences JOIN rounds ON id = round
           WHERE low = ? AND high = ? AND (round = ? OR state = 'done')""",
        *table,
    )
    alive = [rest for process, *rest in found if locks.is_running(tx.config, process)]
    named = [player for listed, _, _ in alive for player in json.decode(listed)][:MOST_NAMED]
    names = tuple(filter(None, (players.name_of(tx, player) for player in named)))
    members, guests = sum(row[1] for row in alive), sum(row[2] for row in alive)
    return Audience(names, members - len(names), guests)


def sizes(tx: Tx) -> dict[int, int]:
    """By round."""
    dead = json.encode(dead_processes(tx)).decode()
    sql = """SELECT round, sum(members + guests) FROM audiences
             WHERE process NOT IN (SELECT value FROM json_each(?)) GROUP BY round"""
    return dict(tx.rows(sql, dead))


def processes(tx: Tx) -> list[str]:
    return [name for (name,) in tx.rows("SELECT DISTINCT process FROM audiences")]


def dead_processes(tx: Tx) -> list[str]:
    return [name for name in processes(tx) if not locks.is_running(tx.config, name)]


def forget_the_dead(tx: Tx) -> None:
    for process in dead_processes(tx):
        for pair in tx.rows("DELETE FROM audiences WHERE process = ? RETURNING low, high", process):
            _tell_players(tx, *pair)


def _tell_players(tx: Tx, low: int, high: int) -> None:
    signals.send(tx, low)
    signals.send(tx, high)
