"""Counting rounds as they end, and naming a season's champions."""

from door.core import events
from door.core.round_state import RoundRow, Step
from door.db.tx import Tx
from door.features.news import store as news
from door.features.scores.headlines import EndedRichest
from door.features.scores.store import high_scores, stats


@events.round_began.handler
def _round_began(tx: Tx, row: RoundRow) -> None:
    stats.begin(tx, row)


@events.round_ended.handler
def _round_ended(tx: Tx, row: RoundRow, step: Step) -> events.Earned:
    if row.kind == "live":
        stats.finish_live(tx, row, step)
    elif row.kind == "house" and row.owner is not None:
        return stats.finish(tx, row.owner, row, step)
    return ()


@events.season_ended.handler
def _name_champions(tx: Tx, season: int, month: str) -> None:
    for kind, player, value in high_scores.champions(tx):
        tx.run("INSERT INTO fame VALUES (?, ?, ?, ?)", season, kind, player, value)
        if kind == "richest":
            news.report(tx, EndedRichest(month), player)
