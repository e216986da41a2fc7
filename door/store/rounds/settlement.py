"""Paying out rounds between callers, whether they end by play, forfeit or refund."""

from door.store import signals
from door.store.accounts import ledger
from door.store.db.tx import Tx
from door.store.rounds import rows
from door.store.rounds.rows import UNFINISHED, RoundRow, Step
from door.store.scores import stats
from engine.record import parse_record
from engine.round import restore

PATIENCE = 7 * 24 * 3600  # how long a seat, or a challenge, may be left


def record_step(tx: Tx, before: RoundRow, step: Step) -> RoundRow:
    """The revision check lets only one last step through, so the stakes are paid once."""
    row = rows.update(tx, before, step)
    if step.over:
        payouts = (step.returned, 2 * step.staked - step.returned)
        for seat, player in enumerate((row.player0, row.player1)):
            assert player is not None
            ledger.pay(tx, player, payouts[seat], "payout", row.id)
            ledger.use(tx, player, "won", max(0, payouts[seat] - step.staked))
            stats.finish_live(tx, player, seat, row, step)
    tell_seats(tx, row)
    return row


def forfeit(tx: Tx, row: RoundRow, seat: int) -> None:
    played = restore(parse_record(row.record))
    played.move(f"forfeit {seat}")
    record_step(tx, row, Step.of(played))


def refund(tx: Tx, offer: RoundRow) -> None:
    assert offer.state == "offered" and offer.player0 is not None
    rows.close_unplayed(tx, offer.id, "withdrawn")
    ledger.pay(tx, offer.player0, offer.held, "refund", offer.id)
    tell_seats(tx, offer)


def overdue(tx: Tx, now: float) -> list[RoundRow]:
    """The wait stands still while the hall is closed."""
    now = min(now, tx.value("SELECT closed_at FROM switches") or now)
    return rows.select(tx, f"WHERE kind = 'live' AND {UNFINISHED} AND moved <= ?", now - PATIENCE)


def settle_overdue(tx: Tx, now: float) -> None:
    for row in overdue(tx, now):
        if row.turn is None or row.state == "offered":
            refund(tx, row)
        else:
            forfeit(tx, row, row.turn)


def tell_seats(tx: Tx, row: RoundRow) -> None:
    """An empty seat tells the lobby, where the open challenges are shown."""
    signals.send(tx, row.player0)
    signals.send(tx, row.player1)
