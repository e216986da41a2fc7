"""Invitations as rows, and whom a player might invite."""

from msgspec import Struct

from door.core.rounds import rows
from door.core.rounds.chat import Remark
from door.db.tx import Tx

_KEPT_SECONDS = 30 * 86400
_LOOKED_BACK = 300  # rounds, for the people at them

_UNANSWERED = "invitations.state IN ('sent', 'seen')"
# Those of player ?1 that they could still take up.
_STANDING = f"""invitations CROSS JOIN rounds ON rounds.id = round
    CROSS JOIN players ON players.id = inviter
    WHERE player = ?1 AND {_UNANSWERED} AND rounds.state = 'offered'
    AND NOT banned AND inviter NOT IN (SELECT blocked FROM blocks WHERE blocks.player = ?1)
    AND EXISTS (SELECT 1 FROM seats WHERE seats.round = rounds.id AND seats.state = 'open')"""


class Invitation(Struct, frozen=True):
    round: int
    inviter: int
    inviter_name: str
    line: str  # empty if the sysop has muted them since
    at: float
    is_seen: int


class Acquaintance(Struct, frozen=True):
    id: int
    name: str
    is_guest: int
    is_on: int


def add(tx: Tx, round_id: int, player: int, inviter: int, line: str) -> None:
    sql = "INSERT INTO invitations (round, player, inviter, line, at) VALUES (?, ?, ?, ?, ?)"
    tx.run(sql, round_id, player, inviter, line, tx.now)


def standing(tx: Tx, player: int) -> list[Invitation]:
    """The latest first."""
    found = tx.rows(
        f"""SELECT round, inviter, name, iif(?2 AND NOT muted, line, ''), at,
                invitations.state = 'seen'
            FROM {_STANDING} ORDER BY invitations.id DESC""",
        *(player, tx.config.tables.chat),
    )
    return [Invitation(*row) for row in found]


def rounds_awaiting(tx: Tx, player: int) -> set[int]:
    """By an invitation that they have yet to see, or by a reserved seat."""
    found = tx.rows(
        f"""SELECT round FROM {_STANDING} AND invitations.state = 'sent'
            UNION ALL SELECT round FROM seats
            WHERE player = ?1 AND ended IS NULL AND state = 'reserved'""",
        player,
    )
    return {round_id for (round_id,) in found}


def invited_to(tx: Tx, round_id: int) -> set[int]:
    return {each for (each,) in tx.rows("SELECT player FROM invitations WHERE round = ?", round_id)}


def yet_to_answer(tx: Tx, round_id: int) -> list[int]:
    found = tx.rows(f"SELECT player FROM invitations WHERE round = ? AND {_UNANSWERED}", round_id)
    return [player for (player,) in found]


def note_lapsed(tx: Tx, round_id: int) -> None:
    tx.run(f"UPDATE invitations SET state = 'lapsed' WHERE round = ? AND {_UNANSWERED}", round_id)


def note_seen(tx: Tx, round_id: int, player: int) -> None:
    sql = "UPDATE invitations SET state = 'seen' WHERE round = ? AND player = ? AND state = 'sent'"
    tx.run(sql, round_id, player)


def note_accepted(tx: Tx, round_id: int, player: int) -> None:
    sql = "UPDATE invitations SET state = 'accepted' WHERE round = ? AND player = ?"
    tx.run(sql, round_id, player)


def count_unaccepted(tx: Tx, inviter: int, seconds: float, player: int | None = None) -> int:
    """Of their latest, to that player or to anyone."""
    sql = """SELECT count(*) FROM invitations WHERE inviter = ? AND at BETWEEN ? AND ?
             AND state != 'accepted' AND player = coalesce(?, player)"""
    return int(tx.value(sql, inviter, tx.now - seconds, tx.now, player))


def lines(tx: Tx, player: int | None, count: int) -> list[Remark]:
    """For the sysop: everyone's, or those to and from one player. Oldest first."""
    found = tx.rows(
        """SELECT at, coalesce(round, 0), sender.name, invited.name, line FROM invitations
           JOIN players sender ON sender.id = inviter JOIN players invited ON invited.id = player
           WHERE line != '' AND (?1 IS NULL OR ?1 IN (inviter, player))
           ORDER BY invitations.id DESC LIMIT ?2""",
        *(player, count),
    )
    return [Remark(*row) for row in reversed(found)]


def prune(tx: Tx) -> None:
    tx.run("DELETE FROM invitations WHERE at < ?", tx.now - _KEPT_SECONDS)


def acquaintances(tx: Tx, player: int) -> list[Acquaintance]:
    """Those that they have played with: any who are on, and then the latest."""
    own = f"SELECT round FROM {rows.OWN_RESULTS} ORDER BY ended DESC LIMIT ?2"
    found = tx.rows(
        f"""SELECT id, name, is_guest, id IN (SELECT player FROM calls) AS is_on
            FROM seats CROSS JOIN players ON id = player
            WHERE round IN ({own}) AND id != ?1 AND NOT banned
            GROUP BY id ORDER BY is_on DESC, max(ended) DESC, name""",
        *(player, _LOOKED_BACK),
    )
    return [Acquaintance(*row) for row in found]
