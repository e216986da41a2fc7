"""What is said at a party's table, in any of its rounds."""

from msgspec import Struct

from door.base.errors import Refused
from door.core.accounts import calls
from door.core.accounts.calls import ActiveCall
from door.core.admission import words
from door.core.round_state import RoundRow
from door.core.rounds import parties, settlement
from door.db.tx import Tx

MOST_LINES, WITHIN_SECONDS = 10, 30  # from one player
_LOOKED_BACK = 30  # lines, for one speaker's last
_KEPT_SECONDS = 30 * 86400  # longer than a round can wait for a move


class ChatLine(Struct, frozen=True):
    id: int
    player: int
    name: str
    text: str


class Remark(Struct, frozen=True):
    """A line as the sysop reads it."""

    at: float
    round: int
    speaker: str
    listener: str
    text: str


def say(tx: Tx, caller: ActiveCall, row: RoundRow, text: str) -> None:
    calls.require(tx, caller)
    muted = tx.value("SELECT muted FROM players WHERE id = ?", caller.player)
    if muted or not tx.config.tables.chat:
        raise Refused("The sysop has muted table chat.")
    if not parties.is_welcome(tx, row.party, caller.player):
        raise Refused("You can no longer talk at this table.")
    if words.is_forbidden(tx, text):
        raise Refused("That was not sent: it has a word that is not allowed here.")
    lately = tx.value(
        "SELECT count(*) FROM chat WHERE player = ? AND at BETWEEN ? AND ?",
        *(caller.player, tx.now - WITHIN_SECONDS, tx.now),
    )
    if lately >= MOST_LINES:
        raise Refused("One line every few seconds, please. Wait, and then send it again.")
    tx.run("DELETE FROM chat WHERE player = ? AND at < ?", caller.player, tx.now - _KEPT_SECONDS)
    sql = "INSERT INTO chat (party, player, text, at) VALUES (?, ?, ?, ?)"
    tx.run(sql, row.party, caller.player, text, tx.now)
    assert row.party is not None
    current = parties.current_round(tx, row.party)  # to which the others may have gone on
    settlement.tell_seats(tx, row)
    if current and current.id != row.id:
        settlement.tell_seats(tx, current)


def latest(tx: Tx, party: int, reader: int, count: int) -> list[ChatLine]:
    """Oldest first."""
    if not tx.config.tables.chat or not parties.is_welcome(tx, party, reader):
        return []
    sql = """SELECT chat.id, player, name, text FROM chat JOIN players ON players.id = player
             WHERE party = ? AND NOT muted ORDER BY chat.id DESC LIMIT ?"""
    return [ChatLine(*row) for row in reversed(tx.rows(sql, party, count))]


def last_line(tx: Tx, row: RoundRow, reader: int, speaker: int | None) -> str:
    assert row.party is not None
    lines = reversed(latest(tx, row.party, reader, _LOOKED_BACK))
    return next((line.text for line in lines if line.player == speaker), "")


def recent(tx: Tx, player: int | None, count: int) -> list[Remark]:
    """At every table, or at all of one player's. Oldest first, and muted or not."""
    found = tx.rows(
        """SELECT at, player, name, text, party FROM chat JOIN players ON players.id = player
           WHERE ?1 IS NULL OR ?1 = player OR party IN (
               SELECT party FROM seats JOIN rounds ON id = round WHERE player = ?1)
           ORDER BY chat.id DESC LIMIT ?2""",
        *(player, count),
    )
    return [_remark(tx, *row) for row in reversed(found)]


def _remark(tx: Tx, at: float, player: int, name: str, text: str, party: int) -> Remark:
    """With the round that its party had reached."""
    sql = "SELECT coalesce(max(id) FILTER (WHERE began <= ?), min(id)) FROM rounds WHERE party = ?"
    round_id = tx.value(sql, at, party) or 0
    sql = """SELECT name FROM seats JOIN players ON id = player
             WHERE round = ? AND player != ? ORDER BY seat"""
    listeners = ", ".join(other for (other,) in tx.rows(sql, round_id, player))
    return Remark(at, round_id, name, listeners, text)
