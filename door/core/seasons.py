"""The day and the season that the hall has reached, and ending a season."""

from datetime import date, timedelta

from door.core import days_called, events, ledger, signals
from door.core.rounds import rows, settlement
from door.core.rounds.rows import UNFINISHED
from door.db.tx import Tx

SEASON = "(SELECT season FROM hall)"
_ABANDONED = 86400  # seconds: a caller who has left a move so long loses a round that lapses


def end_season(tx: Tx) -> None:
    number, month = season(tx)
    events.season_ended(tx, number, month)
    tx.run("UPDATE seasons SET ended = ? WHERE id = ?", tx.now, number)
    new = tx.insert("INSERT INTO seasons (month, began) VALUES (?, ?)", hall_day(tx)[:7], tx.now)
    tx.run("UPDATE hall SET season = ?", new)
    if tx.config.money.reset_each_season:
        _reset_bankrolls(tx)
    events.season_began(tx)


def _reset_bankrolls(tx: Tx) -> None:
    for row in rows.select(tx, f"WHERE kind IN ('house', 'live') AND {UNFINISHED}"):
        if row.state == "offered":
            settlement.refund(tx, row)
        else:
            rows.close_unplayed(tx, row.id, "lapsed")
            if (
                row.kind == "live"
                and days_called.seconds_left(tx, _ABANDONED, row.moved, tx.now) < 0
            ):
                events.round_abandoned(tx, row)
    for player, held in tx.rows("SELECT id, bankroll FROM players"):
        ledger.pay(tx, player, tx.config.money.start - held, "season")
    for (player,) in tx.rows("SELECT player FROM calls"):
        signals.send(tx, player)


def season(tx: Tx) -> tuple[int, str]:
    """The current season, and its month as YYYY-MM."""
    number, month = tx.rows(f"SELECT id, month FROM seasons WHERE id = {SEASON}")[0]
    return number, month


def month_name(month: str) -> str:
    return f"{date.fromisoformat(f'{month}-01'):%B %Y}"


def hall_day(tx: Tx) -> str:
    """The latest day that the hall has seen; today, unless the clock has been set back."""
    return str(tx.value("SELECT day FROM hall"))


def season_ends(tx: Tx) -> date:
    """The first day of the next season."""
    return (date.fromisoformat(hall_day(tx)).replace(day=28) + timedelta(4)).replace(day=1)
