"""What the sysop's acts do to the news."""

from door.core.round_state import RoundRow
from door.db.tx import Tx
from door.features.news import store as news
from door.features.news.headlines import HallReset
from door.sysop import events, merging


@events.round_voided.handler
def _void(tx: Tx, row: RoundRow, reason: str) -> None:
    tx.run("DELETE FROM news WHERE round = ?", row.id)


@events.players_merged.handler
def _merge(tx: Tx, old: int, kept: int) -> None:
    merging.hand_over(tx, old, kept, "news")


@events.hall_reset.handler
def _reset(tx: Tx) -> None:
    tx.clear("news")
    news.report(tx, HallReset())


@events.seasons_undone.handler
def _seasons_undone(tx: Tx, kept: int, began: float) -> None:
    tx.run("DELETE FROM news WHERE at >= ? AND player IS NULL", began)


@events.moments.handler
def _moments() -> dict[str, str]:
    return {"news": "at"}
