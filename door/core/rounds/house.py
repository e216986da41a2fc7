"""Rounds against the house: a move, the faces it caused and its money go in together."""

from msgspec import Struct

from door.base.errors import Refused, Stale
from door.core import ledger
from door.core.accounts import calls
from door.core.accounts.calls import ActiveCall
from door.core.rounds import carried, free, rows
from door.core.rounds.rows import UNFINISHED, RoundRow, Step
from door.db.tx import Tx
from door.features.badges.store import badges
from door.features.daily.store import daily, streaks
from door.features.ratings.store import queue
from door.features.scores.store import stats


class Money(Struct, frozen=True):
    """What one move put down, and what it brought back."""

    staked: int
    returned: int


class Saved(Struct, frozen=True):
    row: RoundRow
    bankroll: int
    bests: tuple[stats.NewBest, ...] = ()
    badges: tuple[str, ...] = ()  # the titles of those that it was the first to earn


def open_round(tx: Tx, player: int, game: str) -> RoundRow | None:
    where = "WHERE player0 = ? AND game = ? AND kind = 'house' AND state = 'open'"
    return next(iter(rows.select(tx, where, player, game)), None)


def open_games(tx: Tx, player: int) -> set[str]:
    sql = f"SELECT game FROM rounds WHERE kind = 'house' AND player0 = ? AND {UNFINISHED}"
    return {game for (game,) in tx.rows(sql, player)}


def begin(tx: Tx, caller: ActiveCall, step: Step, level: int, day: str | None = None) -> Saved:
    """Store a round's first step, a Daily's if `day` is given."""
    money = Money(step.staked, step.returned)
    held = _require_stake(tx, caller, step, money)
    if day:
        _require_attempt(tx, caller.player, day)
    elif not step.staked:
        free.count_round(tx, caller.player)
    row = rows.insert(tx, step, "daily" if day else "house", (caller.player, None), level, day)
    if not day:
        stats.begin(tx, row)
        carried.carry(tx, row, step)
    return _settle(tx, caller.player, held, row, step, money)


def advance(tx: Tx, caller: ActiveCall, before: RoundRow, step: Step, money: Money) -> Saved:
    held = _require_stake(tx, caller, step, money)
    row = rows.update(tx, before, step)
    if step.over and row.kind == "house":
        carried.carry(tx, row, step)
    return _settle(tx, caller.player, held, row, step, money)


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
    queue.add(tx, row.id)
    return row


def _require_stake(tx: Tx, caller: ActiveCall, step: Step, money: Money) -> int:
    held = calls.require(tx, caller)
    ledger.require_funds(held, money.staked)
    if money.staked and money.staked == step.staked:
        ledger.count_staked_round(tx, caller.player)
    return held


def _require_attempt(tx: Tx, player: int, day: str) -> None:
    if day != daily.current(tx).day:
        raise Stale
    if daily.attempt(tx, player, day):
        raise Refused("You have had today's attempt. There are new dice tomorrow.")


def _settle(tx: Tx, player: int, held: int, row: RoundRow, step: Step, money: Money) -> Saved:
    bests: tuple[stats.NewBest, ...] = ()
    ledger.pay(tx, player, -money.staked, "stake", row.id)
    ledger.pay(tx, player, money.returned, "payout", row.id)
    if step.over and row.kind == "house":
        bests = stats.finish(tx, player, row, step)
    elif step.over and row.kind == "daily" and row.score is not None:
        streaks.extend(tx, row)
    # On the ladder, the match is settled first.
    titles = badges.award(tx, row, step) if step.over and row.kind != "ladder" else ()
    return Saved(row, held + money.returned - money.staked, bests, titles)
