"""Badges, for each game's own feats and a few of the hall's. Each goes in with its round.

A hinted round earns none, nor does one between callers, which could be arranged. A Daily earns
none for its dice, since the news would give them away.
"""

from msgspec.structs import replace

from door.core.round_state import RoundRow, Step
from door.db.tx import Tx
from door.features.badges.catalogue import Badge, every_badge, hall_feats
from door.features.badges.headlines import BadgeEarned
from door.features.news import store as news
from engine.games import GAMES
from engine.levels import STRONGEST

MOST_COUNTED = 100  # of the times that a badge was earned


def of_player(tx: Tx, player: int) -> list[Badge]:
    """All that there are, those that they hold first."""
    sql = "SELECT count(*) FROM (SELECT 1 FROM badges WHERE player = ? AND badge = ? LIMIT ?)"
    found = [
        replace(badge, times=tx.value(sql, player, key, MOST_COUNTED))
        for key, badge in every_badge().items()
    ]
    return sorted(found, key=lambda badge: not badge.times)


def award(tx: Tx, row: RoundRow, step: Step) -> tuple[Badge, ...]:
    """For a round against the house that has ended, and been counted. Returns the new ones."""
    if row.unaided is not None:
        return ()
    earned = {
        key: feat.terms(tx, row) if feat.terms else None
        for key, feat in hall_feats().items()
        if feat.kind == row.kind
        and (feat.may_be_done is None or feat.may_be_done(tx, row, step))
        and feat.is_done(tx, row)
    }
    for feat in GAMES[row.game].feats if row.kind != "daily" else ():
        if feat.key in step.feats and (row.level == STRONGEST or not feat.against_strongest):
            earned[feat.key] = None
    new = [key for key in earned if not holds(tx, row.owner, key)]
    for key in new:
        # Not tied to this round: if it is voided, a later one may have earned the badge too.
        news.report(tx, BadgeEarned(key), row.owner)
    for key, terms in earned.items():
        tx.run("INSERT INTO badges VALUES (?, ?, ?, ?, ?)", row.owner, key, row.id, tx.now, terms)
    return tuple(every_badge()[key] for key in new)


def holds(tx: Tx, player: int | None, key: str) -> bool:
    return bool(
        tx.value("SELECT 1 FROM badges WHERE player = ? AND badge = ? LIMIT 1", player, key)
    )


def terms_of(tx: Tx, key: str, round_id: int) -> str:
    return tx.value("SELECT ladders FROM badges WHERE round = ? AND badge = ?", round_id, key) or ""
