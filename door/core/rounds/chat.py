"""What two callers say at their table. All the talk of a series is kept with its first round."""

from msgspec import Struct

from door.base.errors import Refused
from door.core.accounts import calls
from door.core.accounts.calls import ActiveCall
from door.core.admission import words
from door.core.round_state import RoundRow
from door.core.rounds import series, settlement
from door.db.tx import Tx

MOST_LINES, WITHIN_SECONDS = 10, 30  # from one player
_KEPT_SECONDS = 30 * 86400  # longer than a round can wait for a move


class ChatLine(Struct, frozen=True):
    id: int
    player: int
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
    if words.is_forbidden(tx, text):
        raise Refused("That was not sent: it has a word that is not allowed here.")
    lately = tx.value(
        "SELECT count(*) FROM chat WHERE player = ? AND at BETWEEN ? AND ?",
        *(caller.player, tx.now - WITHIN_SECONDS, tx.now),
    )
    if lately >= MOST_LINES:
        raise Refused("One line every few seconds, please. Wait, and then send it again.")
    tx.run("DELETE FROM chat WHERE player = ? AND at < ?", caller.player, tx.now - _KEPT_SECONDS)
    sql = "INSERT INTO chat (round, player, text, at) VALUES (?, ?, ?, ?)"
    tx.run(sql, series.first_round(tx, row.id), caller.player, text, tx.now)
    settlement.tell_seats(tx, row)


def latest(tx: Tx, round_id: int, count: int) -> list[ChatLine]:
    """Oldest first."""
    if not tx.config.tables.chat:
        return []
    sql = """SELECT chat.id, player, text FROM chat JOIN players ON players.id = player
             WHERE round = ? AND NOT muted ORDER BY chat.id DESC LIMIT ?"""
    lines = tx.rows(sql, series.first_round(tx, round_id), count)
    return [ChatLine(*row) for row in reversed(lines)]


def recent(tx: Tx, player: int | None, count: int) -> list[Remark]:
    """At every table, or at all of one player's. Oldest first, and muted or not."""
    rows = tx.rows(
        """SELECT at, round, speaker.name, coalesce(listener.name, ''), text FROM chat
           JOIN players speaker ON speaker.id = player
           LEFT JOIN rounds ON rounds.id = round
           LEFT JOIN players listener ON listener.id = iif(owner = player, player1, owner)
           WHERE ?1 IS NULL OR ?1 IN (player, owner, player1) ORDER BY chat.id DESC LIMIT ?2""",
        *(player, count),
    )
    return [Remark(*row) for row in reversed(rows)]
