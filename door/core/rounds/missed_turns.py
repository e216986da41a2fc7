"""At a live table of three or more, nobody holds up the rest: a missed turn is played for them."""

from door.core.chance import Chance
from door.core.round_state import RoundRow, Step
from door.core.rounds import dealing, rows, seats, settlement, turn_clock
from door.db import locks
from door.db.tx import Tx
from engine.levels import LEVELS
from engine.record import parse_record
from engine.round import restore

_STAND_IN = LEVELS[0]  # Puddle, so that staying away is never the way to play well


def deal_with(tx: Tx, round_id: int) -> None:
    row = rows.get(tx, round_id)
    assert row is not None and row.turn is not None
    if not _is_anyone_waiting(tx, row):
        turn_clock.pause(tx, row.id)
    elif row.seats[row.turn].missed + 1 >= turn_clock.MOST_MISSED:
        settlement.forfeit(tx, row, row.turn, "missed")
    else:
        _play_turn(tx, row, row.turn, Chance())


def _is_anyone_waiting(tx: Tx, row: RoundRow) -> bool:
    found = tx.rows(
        """SELECT process FROM seats JOIN calls USING (player)
           WHERE round = ? AND seat != ? AND state = 'taken'""",
        *(row.id, row.turn),
    )
    return any(locks.is_running(tx.config, process) for (process,) in found)


def _play_turn(tx: Tx, row: RoundRow, seat: int, chance: Chance) -> None:
    played = restore(parse_record(row.record))
    before = len(played.moves)
    while played.turn == seat:
        dealing.move_as(played, _STAND_IN, chance)
    seats.add_unchosen(tx, row.id, seat, range(before, len(played.moves)))
    seats.set_missed(tx, row.id, seat, row.seats[seat].missed + 1)
    dealing.play_on(played, row.seats, chance)
    settlement.record_step(tx, row, Step.of(played))
