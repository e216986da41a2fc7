"""Turning the day and the season. Whoever writes first does it, so no job need be scheduled."""

from datetime import date, datetime, timedelta

from door.store import signals
from door.store.accounts import ledger
from door.store.cup import turning
from door.store.db.tx import Tx
from door.store.live import tending
from door.store.moderation import bans
from door.store.ratings import queue, standings
from door.store.rounds import daily, rows, settlement
from door.store.rounds.rows import UNFINISHED
from door.store.scores import lists, news

_ABANDONED = 86400  # seconds: a caller who has left a move so long loses a round that lapses


def hall_day(tx: Tx) -> str:
    """The latest day that the hall has seen; today, unless the clock has been set back."""
    return str(tx.value("SELECT day FROM hall"))


def season_ends(tx: Tx) -> date:
    """The first day of the next season."""
    return (date.fromisoformat(hall_day(tx)).replace(day=28) + timedelta(4)).replace(day=1)


def is_behind(tx: Tx) -> bool:
    is_new_day = tx.today > hall_day(tx) or daily.unopened(tx)
    return bool(is_new_day or settlement.overdue(tx, tx.now) or bans.served(tx))


def catch_up(tx: Tx) -> None:
    """Do all that fell due since anyone last looked, in the order that it fell due."""
    bans.lift_served(tx)
    tending.tend(tx)
    if tx.today > hall_day(tx) or daily.unopened(tx):
        tx.run("UPDATE last_turn SET at = max(at, ?)", tx.now)
    if tx.today > hall_day(tx):
        ends = season_ends(tx)
        tx.run("UPDATE hall SET day = ?", tx.today)
        if tx.today >= ends.isoformat():
            midnight = datetime(ends.year, ends.month, 1, tzinfo=tx.config.zone)
            settlement.settle_overdue(tx, midnight.timestamp())
            end_season(tx)
    settlement.settle_overdue(tx, tx.now)
    daily.turn(tx)
    turning.turn(tx)


def end_season(tx: Tx) -> None:
    season, month = lists.season(tx)
    for kind, player, value in lists.champions(tx):
        tx.run("INSERT INTO fame VALUES (?, ?, ?, ?)", season, kind, player, value)
        if kind == "richest":
            news.report(tx, player, f"ended {lists.month_name(month)} as the richest player.")
    for kind in standings.kinds():
        standings.crown(tx, season, kind)
    tx.run("UPDATE seasons SET ended = ? WHERE id = ?", tx.now, season)
    new = tx.insert("INSERT INTO seasons (month, began) VALUES (?, ?)", hall_day(tx)[:7], tx.now)
    tx.run("UPDATE hall SET season = ?", new)
    if tx.config.money.reset_each_season:
        _start_afresh(tx)
        news.report(tx, None, "A new season has begun, and every bankroll starts afresh.")
    else:
        news.report(tx, None, "A new season has begun.")


def _start_afresh(tx: Tx) -> None:
    for row in rows.select(tx, f"WHERE kind IN ('house', 'live') AND {UNFINISHED}"):
        if row.state == "offered":
            settlement.refund(tx, row)
        else:
            rows.close_unplayed(tx, row.id, "lapsed")
            if row.kind == "live" and tx.now - row.moved > _ABANDONED:
                queue.add(tx, row.id)
    for player, held in tx.rows("SELECT id, bankroll FROM players"):
        ledger.pay(tx, player, tx.config.money.start - held, "season")
    tx.run("DELETE FROM prize_money")
    for (player,) in tx.rows("SELECT player FROM calls"):
        signals.send(tx, player)
