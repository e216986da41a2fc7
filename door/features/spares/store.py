"""Two accounts are linked while they share a trace, unless the sysop has vouched for them.

Whoever asks does so as a card begins or a round ends, and keeps the answer. So a link that comes
later takes nothing away. A guest's traces count once they sign up: until then they gain nothing.
"""

from collections.abc import Iterable
from typing import Literal

from door.core.round_state import RoundRow
from door.db.tx import Tx

Kind = Literal["browser", "key", "address"]

DAYS_KEPT = 30  # after the last call that left it
MOST_OF_A_KIND = 50  # for one player; the oldest makes way
SHARED = "shared a browser, key or address"  # in every sentence to a caller, which never says which

_SHARED_TRACES = """
    FROM traces AS own JOIN traces AS other USING (digest)
    WHERE own.player = ?1 AND other.player != ?1 AND min(own.seen, other.seen) > ?2
        AND NOT EXISTS (SELECT 1 FROM players WHERE id IN (?1, other.player) AND is_guest)
        AND NOT EXISTS (SELECT 1 FROM households AS one JOIN households AS another USING (household)
                        WHERE one.player = ?1 AND another.player = other.player)"""


def salt(tx: Tx) -> bytes:
    return bytes(tx.value("SELECT salt FROM trace_salt"))


def note(tx: Tx, player: int, kind: Kind, digest: bytes) -> None:
    tx.run("INSERT OR REPLACE INTO traces VALUES (?, ?, ?, ?)", player, digest, kind, tx.now)
    tx.run(
        """DELETE FROM traces WHERE player = ?1 AND digest IN (
               SELECT digest FROM traces WHERE player = ?1 AND kind = ?2
               ORDER BY seen DESC LIMIT -1 OFFSET ?3)""",
        *(player, kind, MOST_OF_A_KIND),
    )


def forget_old(tx: Tx) -> None:
    tx.run("DELETE FROM traces WHERE seen <= ?", _too_old(tx))


def linked_to(tx: Tx, player: int) -> set[int]:
    return set(shared_with(tx, player))


def shared_with(tx: Tx, player: int) -> dict[int, list[Kind]]:
    """What links each of those accounts to this one."""
    found: dict[int, list[Kind]] = {}
    sql = f"SELECT DISTINCT other.player, own.kind {_SHARED_TRACES} ORDER BY 1, 2"
    for other, kind in tx.rows(sql, player, _too_old(tx)):
        found.setdefault(other, []).append(kind)
    return found


def household_of(tx: Tx, player: int) -> list[int]:
    """The others in it."""
    sql = """SELECT other.player FROM households AS own JOIN households AS other USING (household)
             WHERE own.player = ?1 AND other.player != ?1 ORDER BY 1"""
    return [other for (other,) in tx.rows(sql, player)]


def join_household(tx: Tx, players: Iterable[int]) -> None:
    """Each brings along any household that they are in."""
    everyone = {each for player in players for each in (player, *household_of(tx, player))}
    household = 1 + (tx.value("SELECT max(household) FROM households") or 0)
    for player in everyone:
        tx.run("INSERT OR REPLACE INTO households VALUES (?, ?)", player, household)


def leave_household(tx: Tx, player: int) -> None:
    tx.run("DELETE FROM households WHERE player = ?", player)


def leave_unrated(tx: Tx, round_id: int, seat: int, against: int | None = None) -> None:
    tx.run("INSERT INTO unrated_seats VALUES (?, ?, ?)", round_id, seat, against)


def rated_against(tx: Tx, row: RoundRow) -> dict[int, list[int]]:
    """By seat, once it has ended: the others but for characters, guests and linked accounts."""
    unrated = set(tx.rows("SELECT seat, against FROM unrated_seats WHERE round = ?", row.id))
    members = [
        at for at, seat in enumerate(row.seats) if seat.level is None and (at, None) not in unrated
    ]
    return {
        seat: [
            other
            for other in members
            if other != seat and unrated.isdisjoint({(seat, other), (other, seat)})
        ]
        for seat in members
    }


def _too_old(tx: Tx) -> float:
    return tx.now - DAYS_KEPT * 24 * 3600
