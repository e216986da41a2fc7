"""Challenges and moves between two callers, who may be in different processes."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from door.base.errors import Refused, Stale
from door.base.text import dollars
from door.core import events, ledger, signals
from door.core.accounts import calls, players
from door.core.accounts.calls import ActiveCall
from door.core.round_state import RoundRow, Step
from door.core.rounds import free, refusals, rows, series, settlement, turn_clock
from door.core.rounds.rows import UNFINISHED
from door.core.rounds.series import IS_LAST, SeriesRound, Tally
from door.core.rounds.turn_clock import TurnClock
from door.db import locks
from door.db.tx import Tx

MOST_TABLES = 8  # that one player has begun or accepted
MOST_RECEIVED = 8  # challenges waiting for one player's answer
# Every challenger's largest comes before anyone's second, so nobody can bury the rest.
_FAIRLY = "row_number() OVER (PARTITION BY owner ORDER BY held DESC, id), held DESC"
_RESULTS_SHOWN = 3


class Seating(Struct, frozen=True):
    """A live round, with all that one of its players needs to see it."""

    row: RoundRow
    seat: int
    other: str  # empty while anyone may accept
    other_is_on: bool
    said: str  # the other seat's last line
    bankroll: int
    in_series: SeriesRound | None
    clock: TurnClock | None  # in a series, that of the round which it has reached
    forfeit: settlement.Cause
    refusal: refusals.Refusal

    @property
    def best_of(self) -> int:
        return self.in_series.before.best_of if self.in_series else 1

    @property
    def score(self) -> tuple[int, int]:
        """The rounds of the series won by this player, and by the other."""
        won = self.in_series.tally(self.row).won if self.in_series else (0, 0)
        return won[self.seat], won[1 - self.seat]

    @property
    def is_on_clock(self) -> bool:
        return self.clock is not None and self.clock.due is not None

    @property
    def my_move(self) -> bool:
        if self.row.state == "offered":
            return self.seat == 1
        return self.row.turn == self.seat


def seating(tx: Tx, player: int, round_id: int) -> Seating | None:
    row = rows.get(tx, round_id)
    if row is None or row.kind != "live":
        return None
    is_open_to_all = row.state == "offered" and row.player1 is None
    return (
        _seating(tx, player, row) if is_open_to_all or player in (row.owner, row.player1) else None
    )


def tables_of(tx: Tx, player: int) -> list[Seating]:
    """Their unfinished rounds and challenges, in the order that they began."""
    mine = f"WHERE kind = 'live' AND owner = ? AND {UNFINISHED}"
    theirs = f"WHERE player1 = ? AND {UNFINISHED}"
    found = rows.select(tx, mine, player) + rows.select(tx, theirs, player)
    return [_seating(tx, player, row) for row in sorted(found, key=lambda row: row.id)]


def count_turns(tx: Tx, player: int) -> int:
    """The moves and the challenges that wait for them."""
    return sum(table.my_move for table in tables_of(tx, player))


def open_challenges(tx: Tx, count: int) -> list[Seating]:
    """As anyone but their challengers sees them."""
    where = f"""WHERE kind = 'live' AND {UNFINISHED} AND player1 IS NULL
                ORDER BY {_FAIRLY}, id DESC LIMIT ?"""
    return [_empty_seat(tx, row) for row in rows.select(tx, where, count)]


def _empty_seat(tx: Tx, offer: RoundRow) -> Seating:
    assert offer.owner is not None
    challenger = players.name_of(tx, offer.owner)
    return replace(_seating(tx, offer.owner, offer), seat=1, other=challenger, bankroll=0)


def results(tx: Tx, player: int) -> list[Seating]:
    """The rounds and matches that ended last, some perhaps while the player was away."""
    found: list[RoundRow] = []
    for seat in ("owner", "player1"):  # each has an index
        where = f"""WHERE {seat} = ? AND {rows.LIVE_RESULT} AND {IS_LAST}
                    ORDER BY moved DESC, id DESC LIMIT ?"""
        found += rows.select(tx, where, player, _RESULTS_SHOWN)
    found.sort(key=lambda row: (row.moved, row.id), reverse=True)
    # A merge may have left them in both seats.
    return [_seating(tx, player, row) for row in list(dict.fromkeys(found))[:_RESULTS_SHOWN]]


def refused(tx: Tx, player: int) -> list[Seating]:
    """Their last few challenges that came to nothing, the latest first."""
    return [_seating(tx, player, row) for row in refusals.of_player(tx, player)]


def last_between(tx: Tx, game: str, one: int | None, other: int) -> RoundRow | None:
    where = """WHERE ((owner = ?1 AND player1 = ?2) OR (owner = ?2 AND player1 = ?1))
               AND game = ?3 AND state = 'done' ORDER BY moved DESC, id DESC LIMIT 1"""
    return next(iter(rows.select(tx, where, one, other, game)), None)


def _seating(tx: Tx, player: int, row: RoundRow) -> Seating:
    seat = 0 if row.owner == player else 1
    other = row.owner if seat else row.player1
    in_series = series.of_round(tx, row.id)
    said = tx.config.tables.chat and tx.value(
        """SELECT text FROM chat JOIN players ON players.id = player
           WHERE round = ? AND player = ? AND NOT muted ORDER BY chat.id DESC LIMIT 1""",
        *(in_series.first_round if in_series else row.id, other),
    )
    name = players.name_of(tx, other)
    has_gone_on = in_series and in_series.next_round
    clock = turn_clock.of_series(tx, row.id) if has_gone_on else turn_clock.of_round(tx, row)
    return Seating(
        *(row, seat, name, _is_on(tx, other, clock), said or "", ledger.bankroll(tx, player)),
        in_series=in_series,
        clock=clock,
        forfeit=settlement.cause_of_forfeit(tx, row),
        refusal=refusals.cause_of(tx, row),
    )


def _is_on(tx: Tx, player: int | None, clock: TurnClock | None) -> bool:
    """A killed door's call is soon cleared away, but not soon enough for a clock."""
    process = tx.value("SELECT process FROM calls WHERE player = ?", player)
    return process is not None and (clock is None or locks.is_running(tx.config, process))


def challenge(
    tx: Tx, caller: ActiveCall, opponent: int | None, step: Step, best_of: int = 1
) -> int:
    """Hold the challenger's stake, for `opponent` or for anyone. Returns the round."""
    if opponent == caller.player:
        raise Refused("You cannot play against yourself.")
    if opponent and tx.value("SELECT banned FROM players WHERE id = ?", opponent) != 0:
        raise Refused("That player is not taking challenges.")
    _require_stake(tx, caller, step.staked)
    if not (step.staked and tx.config.money.rounds_per_day):  # to withdraw it costs nothing
        free.count_round(tx, caller.player)
    # No die is rolled before both stakes are down, so the offer is the bet alone.
    offer = replace(step, turn=1)
    row = rows.insert(tx, offer, "live", (caller.player, opponent))
    ledger.pay(tx, caller.player, -step.staked, "stake", row.id)
    if best_of > 1:
        series.add_round(tx, row.id, row.id, Tally(best_of))
    if opponent:
        _make_room(tx, row)
    settlement.tell_seats(tx, row)
    return row.id


def _make_room(tx: Tx, offer: RoundRow) -> None:
    """The least challenge gives way: if the last to come did, idle ones could shut out the rest."""
    where = f"WHERE player1 = ? AND state = 'offered' ORDER BY {_FAIRLY}, id"
    surplus = rows.select(tx, where, offer.player1)[MOST_RECEIVED:]
    if offer in surplus:
        name = players.name_of(tx, offer.player1)
        raise Refused(f"{name} has too many challenges waiting. Try again later.")
    for displaced in surplus:
        settlement.refund(tx, displaced, "crowded out")


def accept(
    tx: Tx, caller: ActiveCall, offer: RoundRow, step: Step, following: Sequence[Step]
) -> Seating:
    _require_current(tx, offer)
    if offer.state != "offered" or offer.player1 not in (None, caller.player):
        raise Stale
    _require_stake(tx, caller, step.staked)
    tx.run("UPDATE rounds SET player1 = ? WHERE id = ?", caller.player, offer.id)
    ledger.pay(tx, caller.player, -step.staked, "stake", offer.id)
    signals.send(tx, None)
    return _seating(tx, caller.player, settlement.record_step(tx, offer, step, following))


def call_off(tx: Tx, caller: ActiveCall, round_id: int) -> None:
    """Withdraw one's own challenge, or decline one made to oneself."""
    calls.require(tx, caller)
    row = rows.get(tx, round_id)
    if row is None or row.state != "offered" or caller.player not in (row.owner, row.player1):
        raise Stale
    settlement.refund(tx, row, "" if caller.player == row.owner else "declined")


def move(
    tx: Tx, caller: ActiveCall, before: RoundRow, step: Step, following: Sequence[Step]
) -> Seating:
    calls.require(tx, caller)
    _require_current(tx, before)
    return _seating(tx, caller.player, settlement.record_step(tx, before, step, following))


def resign(tx: Tx, caller: ActiveCall, round_id: int) -> None:
    """The round, or all of its series, whoever is to move."""
    calls.require(tx, caller)
    row = rows.get(tx, series.last_round(tx, round_id))
    if row is None or row.state != "open" or caller.player not in (row.owner, row.player1):
        raise Stale
    settlement.forfeit(tx, row, int(row.player1 == caller.player), "resigned")


def _require_current(tx: Tx, row: RoundRow) -> None:
    """Too late is too late, even if no process has yet settled the round."""
    revision = tx.value("SELECT revision FROM rounds WHERE id = ?", row.id)
    is_old = tx.now - row.moved >= settlement.PATIENCE  # which spares most moves the reckoning
    if revision != row.revision or (is_old and settlement.seconds_left(tx, row, tx.now) <= 0):
        raise Stale


def _require_stake(tx: Tx, caller: ActiveCall, stake: int) -> None:
    ledger.require_funds(calls.require(tx, caller), stake)
    tables = tables_of(tx, caller.player)
    if sum(table.seat == 0 or table.row.state == "open" for table in tables) >= MOST_TABLES:
        raise Refused(f"You have {MOST_TABLES} tables going already. Finish one first.")
    if not stake:
        return
    events.staking_against_caller(tx, caller.player, stake)
    # Stakes still out count as won, so the cap holds on whichever day they are settled.
    taken = ledger.used_today(tx, caller.player).won + ledger.staked(tx, caller.player, "live")
    room = max(0, tx.config.tables.win_cap - taken)
    if not room:
        raise Refused("You are at the daily cap on wins from other players. You can play for $0.")
    if stake > room:
        raise Refused(f"The daily cap lets you win only {dollars(room)} more from other players.")
    ledger.count_staked_round(tx, caller.player)
