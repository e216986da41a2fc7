"""Paying out rounds between callers, whether they end by play, forfeit or refund."""

from collections.abc import Sequence
from typing import Literal

from door.core import days_called, events, ledger, signals
from door.core.round_state import RoundRow, Step
from door.core.rounds import refusals, rows, series, turn_clock, unseen
from door.core.rounds.refusals import Refusal
from door.core.rounds.rows import UNFINISHED
from door.core.rounds.series import SeriesRound
from door.db.tx import Tx
from engine.record import parse_record
from engine.round import restore

PATIENCE = 7 * 24 * 3600  # how long a seat, or a challenge, may be left

Cause = Literal["", "resigned", "clock"]  # of a forfeit; none is kept for a seat left so long


def record_step(tx: Tx, before: RoundRow, step: Step, following: Sequence[Step] = ()) -> RoundRow:
    """If the step leaves a series between rounds, `following` has the start of the next.

    It has more than one if rounds are over as soon as their dice are rolled.
    """
    in_series = series.of_round(tx, before.id) if step.over else None
    if in_series and in_series.before.goes_on_after(step):
        row = _write(tx, before, series.unpaid(step))
        _begin_next(tx, row, in_series, step.winner, following)
        return row
    row = _write(tx, before, step)
    turn_clock.wind(tx, row)
    if step.over:
        _note_unseen(tx, row)
    if in_series:
        series.note_result(tx, row.id, step.winner, next_round=None)
        if step.winner is not None and not step.given_up:
            won = in_series.before.after(step.winner).won
            player = (row.owner, row.player1)[step.winner]
            assert player is not None
            events.series_won(tx, row, player, (max(won), min(won)))
    return row


def _note_unseen(tx: Tx, row: RoundRow) -> None:
    """A player who is not on is told anyway, among what has happened since their last call."""
    sql = "SELECT player FROM calls WHERE player IN (?, ?)"
    for (player,) in tx.rows(sql, row.owner, row.player1):
        unseen.note(tx, player, row)


def _begin_next(
    tx: Tx, ended: RoundRow, in_series: SeriesRound, winner: int | None, steps: Sequence[Step]
) -> None:
    """The stakes have just gone back to the players, so each can cover the next round."""
    assert ended.owner is not None and ended.player1 is not None
    seats = ended.owner, ended.player1
    row = rows.insert(tx, steps[0], "live", seats)
    series.note_result(tx, ended.id, winner, next_round=row.id)
    series.add_round(tx, row.id, in_series.first_round, in_series.before.after(winner))
    for player in seats:
        ledger.pay(tx, player, -steps[0].staked, "stake", row.id)
    turn_clock.hand_on(tx, ended.id, row.id)
    record_step(tx, row, steps[0], steps[1:])
    turn_clock.extend(tx, row.id, turn_clock.BETWEEN_ROUNDS)


def _write(tx: Tx, before: RoundRow, step: Step) -> RoundRow:
    """The revision check lets only one last step through, so the stakes are paid once."""
    row = rows.update(tx, before, step)
    if step.over:
        payouts = (step.returned, 2 * step.staked - step.returned)
        for seat, player in enumerate((row.owner, row.player1)):
            assert player is not None
            ledger.pay(tx, player, payouts[seat], "payout", row.id)
            ledger.use(tx, player, "won", max(0, payouts[seat] - step.staked))
        events.round_ended(tx, row, step)
    tell_seats(tx, row)
    return row


def forfeit(tx: Tx, row: RoundRow, seat: int, cause: Cause = "") -> None:
    played = restore(parse_record(row.record))
    played.move(f"forfeit {seat}")
    record_step(tx, row, Step.of(played))
    if cause:
        tx.run("INSERT OR REPLACE INTO forfeits VALUES (?, ?)", row.id, cause)


def cause_of_forfeit(tx: Tx, row: RoundRow) -> Cause:
    cause: Cause | None = None
    if row.state == "done":
        cause = tx.value("SELECT cause FROM forfeits WHERE round = ?", row.id)
    return cause or ""


def refund(tx: Tx, offer: RoundRow, cause: Refusal = "called off") -> None:
    assert offer.state == "offered" and offer.owner is not None
    rows.close_unplayed(tx, offer.id, "withdrawn")
    ledger.pay(tx, offer.owner, offer.held, "refund", offer.id)
    if cause:
        refusals.note(tx, offer, cause)
    tell_seats(tx, offer)


def overdue(tx: Tx, now: float) -> list[RoundRow]:
    old = rows.select(tx, f"WHERE kind = 'live' AND {UNFINISHED} AND moved <= ?", now - PATIENCE)
    return [row for row in old if seconds_left(tx, row, now) <= 0]


def seconds_left(tx: Tx, row: RoundRow, now: float) -> float:
    """For a move or a challenge. The wait stands still while the hall is closed."""
    now = min(now, tx.value("SELECT closed_at FROM switches") or now)
    return days_called.seconds_left(tx, PATIENCE, row.moved, now)


def settle_overdue(tx: Tx, now: float) -> None:
    for row in overdue(tx, now):
        if row.turn is None or row.state == "offered":
            refund(tx, row, "unanswered")
        else:
            forfeit(tx, row, row.turn)


def tell_seats(tx: Tx, row: RoundRow) -> None:
    """An empty seat tells the lobby, where the open challenges are shown."""
    signals.send(tx, row.owner)
    signals.send(tx, row.player1)
