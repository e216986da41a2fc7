"""The Daily's badge."""

from door.core.round_state import RoundRow
from door.db.tx import Tx
from door.features.badges.catalogue import Badge, HallFeat, declared_feats

_DAYS = 7


@declared_feats.handler
def _feats() -> list[HallFeat]:
    badge = Badge("Old Faithful", "The Daily", "Fill the card on seven days")
    return [HallFeat("dailies", badge, "daily", _filled_enough)]


def _filled_enough(tx: Tx, row: RoundRow) -> bool:
    sql = """SELECT count(*) FROM rounds INDEXED BY one_daily
             WHERE kind = 'daily' AND day IN (SELECT day FROM dailies) AND owner = ?
                 AND score IS NOT NULL"""
    return row.score is not None and tx.value(sql, row.owner) >= _DAYS
