"""Paying out rounds between callers, whether they end by play, forfeit or refund."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from door.core import days_called, events, ledger, signals
from door.core.round_state import Cause, RoundRow, Seat, Step
from door.core.rounds import parties, refusals, rows, seats, series, turn_clock, unseen
from door.core.rounds.refusals import Refusal
from door.core.rounds.rows import UNFINISHED
from door.core.rounds.series import SeriesRound
from door.db.tx import Tx
from engine.record import parse_record
from engine.round import restore

if TYPE_CHECKING:
    from door.core.chance import Chance

PATIENCE = 7 * 24 * 3600  # how long a seat, or a challenge, may be left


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
    turn_clock.wind(tx, before, row)
    if step.over:
        _note_unseen(tx, row)
    if in_series:
        series.note_result(tx, row.id, step.winner, next_round=None)
        if step.winner is not None and not step.given_up:
            won = in_series.before.after(step.winner).won
            player = row.players[step.winner]
            assert player is not None
            events.series_won(tx, row, player, (max(won), min(won)))
    return row


def _note_unseen(tx: Tx, row: RoundRow) -> None:
    """A player who is not on is told anyway, among what has happened since their last call."""
    sql = "SELECT player FROM seats JOIN calls USING (player) WHERE round = ?"
    for (player,) in tx.rows(sql, row.id):
        unseen.note(tx, player, row)


def _begin_next(
    tx: Tx, ended: RoundRow, in_series: SeriesRound, winner: int | None, steps: Sequence[Step]
) -> None:
    """The stakes have just gone back to the players, so each can cover the next round."""
    assert ended.party is not None
    laid = [Seat("taken", seat.player, stake=seat.stake) for seat in ended.seats]
    row = rows.offer(tx, steps[0], ended.party, laid)
    series.note_result(tx, ended.id, winner, next_round=row.id)
    series.add_round(tx, row.id, in_series.first_round, in_series.before.after(winner))
    for player in row.stakers:
        ledger.pay(tx, player, -steps[0].staked, "stake", row.id)
    turn_clock.hand_on(tx, ended.id, row.id)
    record_step(tx, row, steps[0], steps[1:])
    turn_clock.extend(tx, row.id, turn_clock.BETWEEN_ROUNDS)


def _write(tx: Tx, before: RoundRow, step: Step) -> RoundRow:
    """The revision check lets only one last step through, so the stakes are paid once."""
    row = rows.update(tx, before, step)
    if step.over:
        for seat in row.seats:
            if seat.player is not None:
                ledger.pay(tx, seat.player, seat.payout or 0, "payout", row.id)
                ledger.use(tx, seat.player, "won", max(0, seat.net))
        events.round_ended(tx, row, step)
    tell_seats(tx, row)
    return row


def forfeit(
    tx: Tx, row: RoundRow, seat: int, cause: Cause = "", chance: "Chance | None" = None
) -> None:
    """Its stake stays in the pot, and with others left the round goes on."""
    from door.core.rounds import dealing

    played = restore(parse_record(row.record))
    played.move(f"forfeit {seat}")
    dealing.play_on(played, row.seats, chance)
    seats.note_cause(tx, row.id, seat, cause)
    record_step(tx, row, Step.of(played))


def refund(tx: Tx, row: RoundRow, cause: Refusal = "called off") -> None:
    """End an offer or an open round with no result, and hand back what is on the table."""
    assert row.state in ("offered", "open")
    rows.close_unplayed(tx, row.id, "withdrawn")
    for player in row.stakers:
        ledger.pay(tx, player, row.held, "refund", row.id)
        if cause:
            refusals.note(tx, row, player, cause)
    tell_seats(tx, row)


def is_overdue(tx: Tx, row: RoundRow) -> bool:
    """Too late is too late, even if no process has yet settled the round."""
    is_old = tx.now - row.moved >= PATIENCE  # checked first, to spare most moves a query
    return is_old and seconds_left(tx, row, tx.now) <= 0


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
    """An offer that others may be looking at tells the lobby too."""
    for player in filter(None, row.players):
        signals.send(tx, player)
    if row.state == "offered" and not _is_between_two(tx, row):
        signals.send(tx, None)


def _is_between_two(tx: Tx, offer: RoundRow) -> bool:
    return None not in offer.players and parties.get(tx, offer.party).is_challenge
