"""A call's beginning and end. A player has one call at a time, and only it may move their money."""

from msgspec import Struct

from door.base.errors import Refused
from door.base.ticket import Ticket
from door.core import calendar, days_called, events, ledger, seasons, signals
from door.core.accounts import call_totals, sysops
from door.core.accounts.calls import ActiveCall, processes, require
from door.core.admission import gate
from door.core.round_state import RoundRow
from door.core.rounds import rows, turn_clock, unseen
from door.core.rounds.series import IS_LAST
from door.db import locks, time_zone
from door.db.tx import Tx

_LEAP = 300  # seconds; a call is marked far more often
_ARRIVING = 20  # seconds in which a call may be in the store, and not yet known to its process


class Arrival(Struct, frozen=True):
    caller: ActiveCall
    name: str
    bankroll: int
    ended_while_away: int  # rounds against other callers
    topped_up: int
    seconds_used: int
    prefs: str
    last_signal: int
    last_call: float | None  # when it ended
    on_clock: int | None = None  # a round whose turn clock is running
    stopped_clocks: tuple[str, ...] = ()  # the opponents at those tables
    missed: tuple[RoundRow, ...] = ()  # rounds whose end their last call may not have seen
    games_played: frozenset[str] = frozenset()
    is_guest: bool = False
    nickname: str = ""  # a guest's


def begin(tx: Tx, player: int, process: str, ticket: Ticket) -> Arrival:
    time_zone.settle(tx)
    days_called.note_call(tx)  # a refusal below takes it back
    calendar.catch_up(tx)
    row = tx.row(
        "SELECT name, last_day, prefs, is_guest, nickname FROM players WHERE id = ?", player
    )
    if row is None:
        raise Refused("You have just been deleted from the hall.")
    gate.require(tx, ticket.address, player)
    name, last_day, prefs, is_guest, nickname = row
    sysops.pin(tx)
    end_elsewhere(tx, player)
    call = tx.insert(
        """INSERT INTO calls (player, process, way, node, address, began, seen)
           VALUES (?, ?, ?, ?, ?, ?6, ?6)""",
        *(player, process, ticket.way, ticket.node, ticket.address, tx.now),
    )
    call_totals.count(tx, 1, is_guest)
    last_call = tx.value("SELECT last_call FROM players WHERE id = ?", player)
    since = f"SELECT count(DISTINCT id) FROM {rows.OWN_RESULTS} AND ended > ?2 AND {IS_LAST}"
    ended = tx.value(since, player, last_call)
    day = max(last_day, seasons.hall_day(tx))
    tx.run("UPDATE players SET last_call = ?, last_day = ? WHERE id = ?", tx.now, day, player)
    held, out = ledger.bankroll(tx, player), ledger.staked(tx, player)
    top_up = max(0, tx.config.money.top_up - held - out) if day > last_day else 0
    events.call_began(tx, player, ticket)
    ledger.pay(tx, player, top_up, "top-up", note=day)  # by which the audit knows a second
    signals.announce_presence(tx, player)
    used = ledger.used_today(tx, player).seconds
    stopped_clocks = turn_clock.stopped_for(tx, player)
    turn_clock.forget_stopped(tx, player)
    return Arrival(
        ActiveCall(player, call),
        name,
        ledger.bankroll(tx, player),
        ended,
        top_up,
        used,
        prefs,
        signals.latest(tx),
        last_call,
        on_clock=next(iter(turn_clock.running_for(tx, player)), None),
        stopped_clocks=stopped_clocks,
        missed=unseen.take_untold(tx, player),
        games_played=rows.games_played(tx, player),
        is_guest=bool(is_guest),
        nickname=nickname,
    )


def end(tx: Tx, caller: ActiveCall) -> None:
    _mark(tx, "id", caller.call)
    turn_clock.stop_if_both_cut_off(tx, caller.player)
    _remove(tx, "id", caller.call)


def stop_clocks(tx: Tx, caller: ActiveCall) -> None:
    """For a call that is ending through no choice of the caller's."""
    require(tx, caller)
    turn_clock.stop_for(tx, caller.player)


def end_for(tx: Tx, player: int, reason: str) -> None:
    """End the player's call, if they are on, in whichever process it is; they are told why."""
    turn_clock.stop_for(tx, player)
    end_elsewhere(tx, player, reason)


def end_elsewhere(tx: Tx, player: int, reason: str = "") -> None:
    """By the player's own act, so their turn clocks run on."""
    if row := tx.row("SELECT id, process FROM calls WHERE player = ?", player):
        call, process = row
        signals.send(tx, player, call, reason)
        if locks.is_running(tx.config, process):
            end(tx, ActiveCall(player, call))
        else:
            _remove(tx, "id", call)


def end_strays(tx: Tx, process: str, on: set[int], as_of: float) -> None:
    """End this process's calls whose own end could not be written, as on a full disk."""
    sql = "SELECT id, player FROM calls WHERE process = ? AND began < ?"
    for call, player in tx.rows(sql, process, as_of - _ARRIVING):
        if player not in on:
            _remove(tx, "id", call)


def keep_alive(tx: Tx, process: str) -> None:
    """Mark the time, so that a call is charged up to here even if its process is killed."""
    _mark(tx, "process", process)
    for dead in processes(tx, running=False):
        _remove(tx, "process", dead)
    locks.forget_the_dead(tx.config, tx.now)
    signals.prune(tx)


def _mark(tx: Tx, column: str, value: int | str) -> None:
    """A leap since the last mark is a changed clock or a machine asleep, and not time played."""
    tx.run(
        f"""UPDATE calls SET seen = ?1, began = began + iif(abs(?1 - seen) > ?2, ?1 - seen, 0)
            WHERE {column} = ?3""",
        *(tx.now, _LEAP, value),
    )


def _remove(tx: Tx, column: str, value: int | str) -> None:
    ended = tx.rows(f"DELETE FROM calls WHERE {column} = ? RETURNING player, began, seen", value)
    for player, began, seen in ended:
        # Only today's part counts, and the clock may have been changed meanwhile.
        ledger.use(tx, player, "seconds", max(0, round(seen - max(began, tx.midnight))))
        call_totals.add_time(tx, seen - began)
        tx.run("UPDATE players SET last_call = ? WHERE id = ?", seen, player)
        signals.announce_presence(tx, player)
