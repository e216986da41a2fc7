"""Running the turn clocks. Any process may do it, and each that is alive does every second or two.

So a longer gap, with somebody on, is the hall's fault: the database was locked, the machine slept
or its clock jumped. The move is then timed afresh. No shorter gap can cost anyone their stake,
because a move may be that much late.
"""

from collections.abc import Callable
from functools import cache, partial

from msgspec import Struct

from door.core import ledger
from door.core.rounds import rows, settlement, turn_clock
from door.core.rounds.turn_clock import SERVER
from door.db import locks
from door.db.tx import Tx

LEEWAY = 5  # seconds: the longest gap that is not a fault, and so how late a move may be
_OFTENEST = 1  # seconds between two looks

IsAlive = Callable[[str], bool]  # of a process


class _Running(Struct, frozen=True):
    round: int
    due: float
    seconds: int
    call_back: int
    turn: int
    has_dropped: int  # the seat to move has had this round's time to call back
    process0: str | None  # that has the seat's call, if it has one
    process1: str | None
    server0: str | None
    server1: str | None
    movers_call: int | None

    @property
    def movers_process(self) -> str | None:
        return self.process1 if self.turn else self.process0


_PLAYER_IN = "(SELECT player FROM seats WHERE round = rounds.id AND seat = {})"
_RUNNING = f"""
    WITH here AS NOT MATERIALIZED (SELECT id, player, process, {SERVER} AS server FROM calls)
    SELECT round, due, seconds, call_back, turn, dropped >> turn & 1, seat0.process, seat1.process,
        coalesce(seat0.server, server0), coalesce(seat1.server, server1),
        iif(turn, seat1.id, seat0.id)
    FROM turn_clocks CROSS JOIN rounds ON rounds.id = round
    LEFT JOIN here seat0 ON seat0.player = {_PLAYER_IN.format(0)}
    LEFT JOIN here seat1 ON seat1.player = {_PLAYER_IN.format(1)}
    WHERE due IS NOT NULL AND NOT plays_on AND state = 'open'"""


def is_due(tx: Tx) -> bool:
    return turn_clock.any_running(tx) and abs(_gap(tx)) >= _OFTENEST


def tend(tx: Tx) -> None:
    if not is_due(tx):
        return
    gap, is_alive = _gap(tx), cache(partial(locks.is_running, tx.config))
    tx.run("UPDATE clocks_tended SET at = ?", tx.now)
    tx.run("DELETE FROM turn_clocks WHERE (SELECT state FROM rounds WHERE id = round) != 'open'")
    for row in tx.rows(_RUNNING):
        _tend_one(tx, _Running(*row), gap, is_alive)
    if abs(gap) > LEEWAY:
        turn_clock.restart_playing_on(tx)
    for round_id in turn_clock.missed(tx):
        from door.core.rounds import missed_turns

        missed_turns.deal_with(tx, round_id)


def calls_out_of_time(tx: Tx) -> list[int]:
    """Those of movers who will forfeit in a moment, unless their line has died."""
    return [clock.movers_call for clock in _out_of_time(tx) if clock.movers_call]


def line_is_silent(tx: Tx, call: int) -> None:
    """It gets the time to call back that a hang-up does."""
    for clock in _out_of_time(tx):
        if clock.movers_call == call:
            _allow_call_back(tx, clock)


def _out_of_time(tx: Tx) -> list[_Running]:
    clocks = (_Running(*row) for row in tx.rows(f"{_RUNNING} AND due <= ?", tx.now))
    return [clock for clock in clocks if clock.call_back and not clock.has_dropped]


def _gap(tx: Tx) -> float:
    return float(tx.now - tx.value("SELECT at FROM clocks_tended"))


def _tend_one(tx: Tx, clock: _Running, gap: float, is_alive: IsAlive) -> None:
    process = clock.movers_process
    is_on = process is not None and is_alive(process)
    if _has_gone_down(clock, is_alive):
        turn_clock.stop(tx, clock.round)
    elif gap < -LEEWAY or (gap > LEEWAY and _was_attended(clock, is_alive)):
        _restart(tx, clock, is_on)
    else:
        due = clock.due if is_on or clock.has_dropped else _allow_call_back(tx, clock)
        if tx.now > due + LEEWAY:
            _run_out(tx, clock)


def _has_gone_down(clock: _Running, is_alive: IsAlive) -> bool:
    """A server has stopped, or both doors have died at once, as they do when the power fails."""
    if any(server and not is_alive(server) for server in (clock.server0, clock.server1)):
        return True
    return all(process and not is_alive(process) for process in (clock.process0, clock.process1))


def _was_attended(clock: _Running, is_alive: IsAlive) -> bool:
    processes = clock.process0, clock.process1, clock.server0, clock.server1
    return any(process and is_alive(process) for process in processes)


def _restart(tx: Tx, clock: _Running, is_on: bool) -> None:
    due = tx.now + clock.seconds + (0 if is_on else clock.call_back)
    tx.run("UPDATE turn_clocks SET due = ? WHERE round = ?", due, clock.round)
    # Or a jump of a week would forfeit it the other way.
    tx.run("UPDATE rounds SET moved = max(moved, ?) WHERE id = ?", tx.now, clock.round)
    turn_clock.tell_seats(tx, clock.round)


def _allow_call_back(tx: Tx, clock: _Running) -> float:
    """Nobody knows when a door or a line died, so the time runs from when that is found."""
    has_died = clock.movers_process is not None
    due = (max(clock.due, tx.now) if has_died else clock.due) + clock.call_back
    sql = "UPDATE turn_clocks SET due = ?, dropped = dropped | 1 << ? WHERE round = ?"
    tx.run(sql, due, clock.turn, clock.round)
    turn_clock.tell_seats(tx, clock.round)
    return due


def _run_out(tx: Tx, clock: _Running) -> None:
    row = rows.get(tx, clock.round)
    assert row is not None
    if _has_no_time_today(tx, row.players[clock.turn]):
        turn_clock.stop(tx, row.id)
    else:
        settlement.forfeit(tx, row, clock.turn, "clock")


def _has_no_time_today(tx: Tx, player: int | None) -> bool:
    """Then it is the hall that has ended their call, and that will not take another."""
    assert player is not None
    minutes = tx.config.time.minutes_per_day
    return bool(minutes) and ledger.used_today(tx, player).seconds >= minutes * 60
