"""Holding the tables between callers to their records and the ledger, without the hall's audit."""

from collections import Counter
from functools import cache

from door.core.rounds import rows
from engine.record import parse_record
from engine.round import restore


@cache
def _replayed(record):
    return restore(parse_record(record))


def require_sound(tx):
    for row in rows.select(tx, "WHERE kind = 'live'"):
        _require_paid_once(tx, row)
    require_in_order(tx)


def require_in_order(tx):
    """The quick part, for after every act."""
    for row in rows.select(tx, f"WHERE kind = 'live' AND {rows.UNFINISHED}"):
        _require_playable(row)
    _require_money_kept(tx)


def _require_paid_once(tx, row):
    """A payout that `fix-clock` has taken back does not count."""
    game = _replayed(row.record).game
    goes_on = tx.value("SELECT next_round FROM live_match_rounds WHERE round = ?", row.id)
    if row.state == "done" and not goes_on:
        nets = game.nets
        assert sum(nets) == 0, row
    else:
        nets = [-game.staked * (row.state in ("offered", "open", "lapsed"))] * len(row.seats)
    due, seats = Counter(), Counter(row.stakers)
    for seat, net in zip(row.seats, nets, strict=True):
        assert not (seat.level is not None and game.staked), row
        if seat.has_sat and seat.player:
            due[seat.player] += net
    paid = Counter()
    for player, amount, payouts in tx.rows(
        """SELECT player, sum(amount), total(sign(amount)) FILTER (WHERE kind = 'payout')
           FROM ledger WHERE round = ? GROUP BY player""",
        row.id,
    ):
        paid[player] = amount
        assert payouts <= seats[player], row
    assert paid == due, row


def _require_playable(row):
    people = [player for player in row.players if player]
    if row.state in ("offered", "open"):
        assert len(set(people)) == len(people), row
    if row.state == "offered":
        assert row.stakers and not all(seat.has_sat for seat in row.seats), row
    elif row.state == "open":
        played, mover = _replayed(row.record), row.seats[row.turn]
        assert played.turn == row.turn and played.legal_moves(), row
        assert mover.state == "taken" and mover.player, row


def _require_money_kept(tx):
    """What is in hand is what the hall gave, less what has gone into pots and not come out."""
    held, given = tx.row(
        """SELECT (SELECT total(bankroll) FROM players),
                  (SELECT total(amount) FROM ledger WHERE round IS NULL)"""
    )
    in_pots = tx.value(
        """SELECT total(stake - coalesce(payout, 0)) FROM seats JOIN rounds ON id = round
           WHERE player IS NOT NULL AND rounds.state NOT IN ('void', 'withdrawn')"""
    )
    assert held + in_pots == given


def most_won_today(tx, after=0):
    """By one player, should they win every pot that they are in. Of the rounds after `after`."""
    sql = """SELECT sum(iif(ended IS NULL,
                            stake * (SELECT count(*) - 1 FROM seats WHERE round = own.round),
                            payout - stake))
             FROM seats AS own WHERE player AND round > ? AND state = 'taken'
                 AND (ended IS NULL OR ended >= ? AND payout > stake)
             GROUP BY player ORDER BY 1 DESC"""
    return tx.value(sql, after, tx.midnight) or 0
