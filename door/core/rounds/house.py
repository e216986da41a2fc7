"""Rounds against the house: a move, the faces it caused and its money go in together."""

from itertools import chain

from msgspec import Struct

from door.base.errors import Stale
from door.core import events, ledger
from door.core.accounts import calls
from door.core.accounts.calls import ActiveCall
from door.core.round_state import RoundRow, Step
from door.core.rounds import carried, free, rows, unseen
from door.core.rounds.rows import UNFINISHED
from door.db.tx import Tx
from engine.games import GAMES


class Money(Struct, frozen=True):
    """What one move put down, and what it brought back."""

    staked: int
    returned: int


NO_MONEY = Money(0, 0)


class Saved(Struct, frozen=True):
    row: RoundRow
    bankroll: int
    earned: events.Earned = ()


def open_round(tx: Tx, player: int, game: str) -> RoundRow | None:
    where = "WHERE owner = ? AND game = ? AND kind = 'house' AND state = 'open'"
    return next(iter(rows.select(tx, where, player, game)), None)


def open_games(tx: Tx, player: int) -> set[str]:
    sql = f"SELECT game FROM rounds WHERE kind = 'house' AND owner = ? AND {UNFINISHED}"
    return {game for (game,) in tx.rows(sql, player)}


def last_game(tx: Tx, player: int) -> str | None:
    """Of the latest round that they began or sat at. It takes one search for each game."""
    sql = "SELECT max(id) FROM rounds WHERE owner = ? AND game = ?"
    latest = {tx.value(sql, player, game): game for game in GAMES}
    in_company = """SELECT round, game FROM seats CROSS JOIN rounds ON id = round
                    WHERE player = ? AND seats.state != 'reserved' ORDER BY round DESC LIMIT 1"""
    latest |= dict(tx.rows(in_company, player))
    return latest.get(max(filter(None, latest), default=0))


def begin(tx: Tx, caller: ActiveCall, step: Step, level: int) -> Saved:
    """Store a round's first step."""
    money = Money(step.staked, step.returned)
    _require_stake(tx, caller, step, money)
    if not step.staked:
        free.count_round(tx, caller.player)
    row = rows.insert(tx, step, "house", caller.player, level)
    events.round_began(tx, row)
    carried.carry(tx, row, step)
    return settle(tx, caller.player, row, step, money)


def advance(tx: Tx, caller: ActiveCall, before: RoundRow, step: Step, money: Money) -> Saved:
    _require_stake(tx, caller, step, money)
    row = rows.update(tx, before, step)
    if step.over and row.kind == "house":
        carried.carry(tx, row, step)
    return settle(tx, caller.player, row, step, money)


def note_hint(tx: Tx, caller: ActiveCall, before: RoundRow, points: int) -> RoundRow:
    """Record that help was asked for, before it is given."""
    calls.require(tx, caller)
    sql = "UPDATE rounds SET unaided = coalesce(unaided, ?) WHERE id = ? AND revision = ?"
    row = tx.run(sql, points, before.id, before.revision) and rows.get(tx, before.id)
    if not row:
        raise Stale
    tx.run(
        """UPDATE rounds SET hints = (SELECT json_group_array(value) FROM (
               SELECT value FROM json_each(hints)
               UNION SELECT json_array_length(record, '$.moves')))
           WHERE id = ?""",
        row.id,
    )
    events.round_changed(tx, row)
    return row


def settle(tx: Tx, player: int, row: RoundRow, step: Step, money: Money = NO_MONEY) -> Saved:
    """For a step that has just been written, of any kind of round that one player plays alone."""
    ledger.pay(tx, player, -money.staked, "stake", row.id)
    ledger.pay(tx, player, money.returned, "payout", row.id)
    if step.over:
        unseen.note(tx, player, row)
    earned = tuple(chain(*events.round_ended(tx, row, step))) if step.over else ()
    return Saved(row, ledger.bankroll(tx, player), earned)


def _require_stake(tx: Tx, caller: ActiveCall, step: Step, money: Money) -> None:
    ledger.require_funds(calls.require(tx, caller), money.staked)
    if money.staked and money.staked == step.staked:
        ledger.count_staked_round(tx, caller.player)
