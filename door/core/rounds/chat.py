"""What is said at a party's table, in any of its rounds."""

from msgspec import Struct

from door.base.errors import Refused
from door.core import events
from door.core.accounts import calls
from door.core.accounts.calls import ActiveCall
from door.core.admission import mutes, words
from door.core.round_state import RoundRow
from door.core.rounds import free, parties, rows, settlement
from door.db.tx import Tx

MOST_LINES, WITHIN_SECONDS = 10, 30  # from one player, and from all of a party's watchers
MOST_FROM_A_WATCHER = MOST_LINES // 2
# The latest lines that are read, by `by_watcher`: apart, so that a crowd pushes out no seat's.
_READ = {False: 30, True: 5}
_TOO_FAST = "One line every few seconds, please. Wait, and then send it again."
_KEPT_SECONDS = 30 * 86400  # longer than a round can wait for a move


class ChatLine(Struct, frozen=True):
    id: int
    player: int
    name: str
    text: str
    by_watcher: int


class Remark(Struct, frozen=True):
    """A line as the sysop reads it."""

    at: float
    round: int
    speaker: str
    listener: str
    text: str


def say(tx: Tx, caller: ActiveCall, round_id: int, text: str) -> None:
    at = check(tx, caller, round_id, text)
    free.count_line(tx, caller.player, text)
    tx.run("DELETE FROM chat WHERE player = ? AND at < ?", caller.player, tx.now - _KEPT_SECONDS)
    sql = "INSERT INTO chat (party, player, text, at, by_watcher) VALUES (?, ?, ?, ?, ?)"
    tx.run(sql, at[0].party, caller.player, text, tx.now, _is_watcher(caller.player, at))
    for row in at:
        settlement.tell_seats(tx, row)


def check(tx: Tx, caller: ActiveCall, round_id: int, text: str) -> list[RoundRow]:
    """Raises Refused. Returns the round, and any to which the others have gone on."""
    calls.require(tx, caller)
    row = rows.get(tx, round_id)
    mutes.require_voice(tx, caller.player)
    if not tx.config.tables.chat:
        raise Refused("The sysop has muted table chat.")
    if row is None or not parties.is_welcome(tx, row.party, caller.player):
        raise Refused("You can no longer talk at this table.")
    if words.is_forbidden(tx, text):
        raise Refused("That was not sent: it has a word that is not allowed here.")
    lately = tx.value(
        "SELECT count(*) FROM chat WHERE player = ? AND at BETWEEN ? AND ?",
        *(caller.player, tx.now - WITHIN_SECONDS, tx.now),
    )
    if lately >= MOST_LINES:
        raise Refused(_TOO_FAST)
    assert row.party is not None
    current = parties.current_round(tx, row.party)
    at = [row, current] if current and current.id != row.id else [row]
    if _is_watcher(caller.player, at):
        _check_watchers_share(tx, row.party, caller.player)
    return at


def _is_watcher(player: int, at: list[RoundRow]) -> bool:
    return not any(player in row.players for row in at)


def _check_watchers_share(tx: Tx, party: int, player: int) -> None:
    sql = "SELECT player, at FROM chat WHERE party = ? AND by_watcher = 1 ORDER BY id DESC LIMIT ?"
    found = tx.rows(sql, party, MOST_LINES)
    speakers = [speaker for speaker, at in found if 0 <= tx.now - at <= WITHIN_SECONDS]
    if speakers.count(player) >= MOST_FROM_A_WATCHER:
        raise Refused(_TOO_FAST)
    if len(speakers) >= MOST_LINES:
        raise Refused("The watchers have had their say for now. Wait, and then send it again.")


def last_id(tx: Tx, party: int) -> int:
    sql = "SELECT coalesce(max(id), 0) FROM chat WHERE party = ? AND by_watcher = ?"
    return max(int(tx.value(sql, party, by_watcher)) for by_watcher in _READ)


def latest(tx: Tx, party: int, reader: int, after: int = 0) -> list[ChatLine]:
    """Oldest first, from the line that follows `after`. Nothing is from before they joined."""
    if not tx.config.tables.chat or not parties.is_welcome(tx, party, reader):
        return []
    sql = "SELECT came_after FROM party_members WHERE party = ? AND player = ?"
    after = max(after, tx.value(sql, party, reader) or 0)
    sql = """SELECT chat.id, player, name, text, by_watcher FROM chat
             JOIN players ON players.id = player
             WHERE party = ?1 AND chat.id > ?2 AND by_watcher = ?3 AND NOT muted
             ORDER BY chat.id DESC LIMIT ?4"""
    found = (row for kind in _READ.items() for row in tx.rows(sql, party, after, *kind))
    lines = [ChatLine(*row) for row in sorted(found)]
    unheard = set().union(*events.blocked_by(tx, reader)) if lines else set()
    return [line for line in lines if line.player not in unheard]


def last_line(tx: Tx, row: RoundRow, reader: int, speaker: int | None) -> str:
    assert row.party is not None
    lines = reversed(latest(tx, row.party, reader))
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
