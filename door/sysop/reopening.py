"""Giving back the rounds that a fast clock ended."""

from msgspec.structs import replace

from door.core import ledger
from door.core.rounds import rows, settlement
from door.core.rounds.rows import RoundRow, Step
from door.db.tx import Tx
from door.features.daily.store import daily
from door.features.ratings import upkeep as mending
from door.features.scores.store.stats import FACE_COLUMNS, LIVE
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


def undo_lapses(tx: Tx) -> int:
    """Where a round cannot go on, as its player has begun another, its stakes go back."""
    reopened, today = 0, daily.today(tx)
    for row in rows.select(tx, "WHERE state = 'lapsed' AND moved > ? ORDER BY id", tx.now):
        if row.kind == "daily" and row.day != today:
            continue
        step = Step.of(restore(parse_record(row.record)))
        if _can_go_on(tx, row):
            _reopen(tx, row, step)
            reopened += 1
        else:
            rows.close_unplayed(tx, row.id, "withdrawn")
            mending.grade_again(tx, row.id)
            for player in (row.player0, row.player1):
                if player is not None:
                    ledger.pay(tx, player, step.held, "refund", row.id, NOTE)
    return reopened


def keep_as_ordinary(tx: Tx, after: str) -> None:
    """Attempts at the Dailies after that day. One that was not finished is over."""
    for row in rows.select(tx, "WHERE kind = 'daily' AND day > ?", after):
        if row.state not in ("done", "void"):
            rows.close_unplayed(tx, row.id, "withdrawn")
        tx.run("UPDATE rounds SET kind = 'house', day = NULL, streak = NULL WHERE id = ?", row.id)


def _has_both_seats(row: RoundRow) -> bool:
    return None not in (row.player0, row.player1) and row.player0 != row.player1


def _can_go_on(tx: Tx, row: RoundRow) -> bool:
    if row.kind == "live":
        return _has_both_seats(row)
    sql = (
        "SELECT 1 FROM rounds WHERE player0 = ? AND game = ? AND kind = 'house' AND state = 'open'"
    )
    return row.kind == "daily" or not tx.value(sql, row.player0, row.game)


def _reopen(tx: Tx, row: RoundRow, step: Step) -> None:
    tx.run(
        """UPDATE rounds SET state = 'open', record = ?, revision = revision + 1, turn = ?,
               held = ?, net = NULL, score = ?, moved = ? WHERE id = ?""",
        *(step.record, step.turn, step.held, step.score, tx.now, row.id),
    )
    mending.grade_again(tx, row.id)
    settlement.tell_seats(tx, row)


def _take_back_result(tx: Tx, row: RoundRow, ended: Step) -> None:
    payouts = (ended.returned, 2 * ended.staked - ended.returned)
    columns = ("rounds", "wins", "losses", "net", *FACE_COLUMNS)
    for seat, player in enumerate((row.player0, row.player1)):
        assert player is not None
        # The house makes up whatever the winner has lost since: it was not their mistake.
        short = max(0, payouts[seat] - ledger.bankroll(tx, player))
        ledger.pay(tx, player, short, "sysop", note=NOTE)
        ledger.pay(tx, player, -payouts[seat], "payout", row.id, NOTE)
        faces = [ended.rolled[side].count(face) for side in (seat, 1 - seat) for face in "123456"]
        outcome = (1, ended.winner == seat, ended.winner == 1 - seat, payouts[seat] - ended.staked)
        tx.run(
            f"""UPDATE stats SET {", ".join(f"{column} = {column} - ?" for column in columns)}
                WHERE season = ? AND game = ? AND player = ? AND rounds > 0""",
            *(*outcome, *faces, row.season, LIVE, player),
        )
