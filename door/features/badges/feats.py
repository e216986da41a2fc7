"""The badge for a streak of wins at any table."""

from door.core.round_state import RoundRow, Step
from door.core.rounds import rows
from door.db.tx import Tx
from door.features.badges.catalogue import Badge, HallFeat, declared_feats
from door.features.scores.store import stats
from engine.record import parse_record
from engine.round import restore

_STREAK = 5
_REACH = 200  # rounds, within which its wins must lie


@declared_feats.handler
def _feats() -> list[HallFeat]:
    badge = Badge("Hot Hand", "Any table", "Win five in a row, for money")
    return [
        HallFeat("streak", badge, "house", _completes_a_streak, may_be_done=_totals_show_a_streak)
    ]


def _totals_show_a_streak(tx: Tx, row: RoundRow, step: Step) -> bool:
    if stats.streak_change(row, step) <= 0:
        return False
    sql = "SELECT streak FROM stats WHERE season = ? AND game = ? AND player = ?"
    return bool(tx.value(sql, row.season, row.game, row.owner) == _STREAK)


def _completes_a_streak(tx: Tx, row: RoundRow) -> bool:
    where = """WHERE owner = ? AND game = ? AND id <= ? AND kind = 'house' AND state = 'done'
               ORDER BY id DESC LIMIT ?"""
    wins = 0
    for each in rows.select(tx, where, row.owner, row.game, row.id, _REACH):
        change = stats.streak_change(each, Step.of(restore(parse_record(each.record))))
        if change < 0:
            return False
        wins += change
        if wins == _STREAK:
            return True
    return False
