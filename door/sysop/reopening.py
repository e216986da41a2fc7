"""Giving back the rounds that a fast clock ended."""

from door.core import ledger
from door.core.round_state import RoundRow, Step
from door.core.rounds import rows, seats, settlement, turn_clock
from door.db.tx import Tx
from door.sysop import events
from engine.record import Record, parse_record
from engine.round import Round, restore

NOTE = "the clock was fast"  # on the ledger rows that put it right


def undo_forfeits(tx: Tx) -> int:
    """But for those that a player chose, and those of a player who has been deleted."""
    reopened = 0
    where = "WHERE kind = 'live' AND state IN ('open', 'done') AND moved > ?"
    for row in rows.select(tx, where, tx.now):
        record = parse_record(row.record)
        if _has_its_players(row) and (found := _last_forfeit(row, record)):
            seat, before = found
            if row.state == "done":
                _take_back_result(tx, row, Step.of(restore(record)))
            seats.give_back(tx, row.id, seat)
            _reopen(tx, row, Step.of(restore(before)))
            reopened += 1
    return reopened


def _last_forfeit(row: RoundRow, record: Record) -> tuple[int, Record] | None:
    """The seat, and the round as it stood, unless a person has moved since or chose to resign."""
    choices: list[tuple[int, Record]] = []

    def note(played: Round) -> None:
        if played.turn is not None:
            choices.append((played.turn, played.record()))

    restore(record, note)
    for (turn, before), move in reversed(list(zip(choices, record.moves, strict=False))):
        verb, _, seat = move.partition(" ")
        if verb == "forfeit":
            return None if row.seats[int(seat)].left_by == "resigned" else (int(seat), before)
        if row.seats[turn].level is None:
            break
    return None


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
            for player in row.stakers:
                ledger.pay(tx, player, step.held, "refund", row.id, NOTE)
    return reopened


def _has_its_players(row: RoundRow) -> bool:
    """None has been deleted, and no two have been merged."""
    people = [seat.player for seat in row.seats if seat.level is None]
    return None not in people and len(set(people)) == len(people)


def _can_go_on(tx: Tx, row: RoundRow) -> bool:
    if row.kind == "live":
        return _has_its_players(row)
    sql = "SELECT 1 FROM rounds WHERE owner = ? AND game = ? AND kind = 'house' AND state = 'open'"
    return row.kind != "house" or not tx.value(sql, row.owner, row.game)


def _reopen(tx: Tx, row: RoundRow, step: Step) -> None:
    tx.run(
        """UPDATE rounds SET state = 'open', record = ?, revision = revision + 1, turn = ?,
               held = ?, net = NULL, score = ?, moved = ? WHERE id = ?""",
        *(step.record, step.turn, step.held, step.score, tx.now, row.id),
    )
    turn_clock.start_playing_on(tx, row)
    events.ending_undone(tx, row.id)
    settlement.tell_seats(tx, row)


def _take_back_result(tx: Tx, row: RoundRow, ended: Step) -> None:
    for seat, player in enumerate(row.players):
        if player is None:
            continue
        # The house makes up whatever the winner has lost since: it was not their mistake.
        short = max(0, ended.payouts[seat] - ledger.bankroll(tx, player))
        ledger.pay(tx, player, short, "sysop", note=NOTE)
        ledger.pay(tx, player, -ended.payouts[seat], "payout", row.id, NOTE)
    events.result_undone(tx, row, ended)
