"""Giving back the rounds that a fast clock ended."""

from msgspec.structs import replace

from door.core import ledger
from door.core.round_state import RoundRow, Step
from door.core.rounds import rows, settlement
from door.db.tx import Tx
from door.sysop import events
from engine.record import parse_record
from engine.round import restore

NOTE = "the clock was fast"  # on the ledger rows that put it right


def undo_forfeits(tx: Tx) -> int:
    """But for those that a player chose, and those of a player who has been deleted."""
    reopened = 0
    for row in rows.select(tx, "WHERE kind = 'live' AND state = 'done' AND moved > ?", tx.now):
        record = parse_record(row.record)
        is_forfeit = record.moves[-1].startswith("forfeit")
        if (
            is_forfeit
            and _has_both_seats(row)
            and settlement.cause_of_forfeit(tx, row) != "resigned"
        ):
            tx.run("DELETE FROM forfeits WHERE round = ?", row.id)
            _take_back_result(tx, row, Step.of(restore(record)))
            _reopen(tx, row, Step.of(restore(replace(record, moves=record.moves[:-1]))))
            reopened += 1
    return reopened


def undo_lapses(tx: Tx, day: str | None = None) -> int:
    """Where a round cannot go on, as its player has begun another, its stakes go back.

    Of the rounds that belong to a day, only those of `day` are looked at.
    """
    reopened, where = 0, "WHERE state = 'lapsed' AND moved > ? AND day IS ? ORDER BY id"
    for row in rows.select(tx, where, tx.now, day):
        step = Step.of(restore(parse_record(row.record)))
        if _can_go_on(tx, row):
            _reopen(tx, row, step)
            reopened += 1
        else:
            rows.close_unplayed(tx, row.id, "withdrawn")
            events.ending_undone(tx, row.id)
            for player in (row.owner, row.player1):
                if player is not None:
                    ledger.pay(tx, player, step.held, "refund", row.id, NOTE)
    return reopened


def _has_both_seats(row: RoundRow) -> bool:
    return None not in (row.owner, row.player1) and row.owner != row.player1


def _can_go_on(tx: Tx, row: RoundRow) -> bool:
    if row.kind == "live":
        return _has_both_seats(row)
    sql = "SELECT 1 FROM rounds WHERE owner = ? AND game = ? AND kind = 'house' AND state = 'open'"
    return row.kind != "house" or not tx.value(sql, row.owner, row.game)


def _reopen(tx: Tx, row: RoundRow, step: Step) -> None:
    tx.run(
        """UPDATE rounds SET state = 'open', record = ?, revision = revision + 1, turn = ?,
               held = ?, net = NULL, score = ?, moved = ? WHERE id = ?""",
        *(step.record, step.turn, step.held, step.score, tx.now, row.id),
    )
    events.ending_undone(tx, row.id)
    settlement.tell_seats(tx, row)


def _take_back_result(tx: Tx, row: RoundRow, ended: Step) -> None:
    payouts = (ended.returned, 2 * ended.staked - ended.returned)
    for seat, player in enumerate((row.owner, row.player1)):
        assert player is not None
        # The house makes up whatever the winner has lost since: it was not their mistake.
        short = max(0, payouts[seat] - ledger.bankroll(tx, player))
        ledger.pay(tx, player, short, "sysop", note=NOTE)
        ledger.pay(tx, player, -payouts[seat], "payout", row.id, NOTE)
    events.result_undone(tx, row, ended)
