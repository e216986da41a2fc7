"""Ending a season: its champions, and the fresh start."""

from door.core import days_called, ledger, signals
from door.core.calendar import hall_day
from door.core.rounds import rows, settlement
from door.core.rounds.rows import UNFINISHED
from door.db.tx import Tx
from door.features.news import store as news
from door.features.ratings.store import queue, standings
from door.features.scores.store import lists

_ABANDONED = 86400  # seconds: a caller who has left a move so long loses a round that lapses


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
            if (
                row.kind == "live"
                and days_called.seconds_left(tx, _ABANDONED, row.moved, tx.now) < 0
            ):
                queue.add(tx, row.id)
    for player, held in tx.rows("SELECT id, bankroll FROM players"):
        ledger.pay(tx, player, tx.config.money.start - held, "season")
    tx.run("DELETE FROM prize_money")
    for (player,) in tx.rows("SELECT player FROM calls"):
        signals.send(tx, player)
