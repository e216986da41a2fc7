"""Who is watching each party. A process writes its own watchers."""

from msgspec import Struct, json

from door.core import signals
from door.core.accounts import players
from door.core.round_state import RoundRow
from door.core.rounds import parties
from door.db import locks
from door.db.tx import Tx

MOST_NAMED = 5

Watchers = list[int | None]  # in the order that they came; None is a guest with no nickname


class Audience(Struct, frozen=True):
    names: tuple[str, ...] = ()
    unnamed: int = 0  # the others who have a name
    guests: int = 0

    @property
    def size(self) -> int:
        return len(self.names) + self.unnamed + self.guests


def note_watchers(tx: Tx, process: str, changed: dict[int, Watchers]) -> None:
    """By party."""
    for party, watchers in changed.items():
        tx.run("DELETE FROM audiences WHERE party = ? AND process = ?", party, process)
        if watchers:
            members = [player for player in watchers if player is not None]
            tx.run(
                "INSERT INTO audiences VALUES (?, ?, ?, ?, ?)",
                *(party, process, json.encode(members[-MOST_NAMED:]).decode()),
                *(len(members), len(watchers) - len(members)),
            )
        _tell_players(tx, party)


def audience_at(tx: Tx, row: RoundRow) -> Audience:
    """At any round of its party. One who has just come over to a seat is no longer in it."""
    sql = "SELECT process, named, members, guests FROM audiences WHERE party = ?"
    found = tx.rows(sql, row.party)
    alive = [rest for process, *rest in found if locks.is_running(tx.config, process)]
    listed = [player for named, _, _ in alive for player in json.decode(named)]
    named = [player for player in listed if player not in row.players]
    names = tuple(filter(None, (players.name_of(tx, player) for player in named[:MOST_NAMED])))
    members = sum(each[1] for each in alive) - (len(listed) - len(named))
    return Audience(names, members - len(names), sum(each[2] for each in alive))


def sizes(tx: Tx) -> dict[int, int]:
    """By party."""
    dead = json.encode(dead_processes(tx)).decode()
    sql = """SELECT party, sum(members + guests) FROM audiences
             WHERE process NOT IN (SELECT value FROM json_each(?)) GROUP BY party"""
    return dict(tx.rows(sql, dead))


def processes(tx: Tx) -> list[str]:
    return [name for (name,) in tx.rows("SELECT DISTINCT process FROM audiences")]


def dead_processes(tx: Tx) -> list[str]:
    return [name for name in processes(tx) if not locks.is_running(tx.config, name)]


def forget_the_dead(tx: Tx) -> None:
    for process in dead_processes(tx):
        for (party,) in tx.rows("DELETE FROM audiences WHERE process = ? RETURNING party", process):
            _tell_players(tx, party)


def _tell_players(tx: Tx, party: int) -> None:
    if row := parties.current_round(tx, party):
        for player in filter(None, row.players):
            signals.send(tx, player)
