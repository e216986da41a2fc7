"""Badges, for each game's own feats and a few of the hall's. Each goes in with its round.

A hinted round earns none, nor does one between callers, which could be arranged. A Daily earns
none for its dice, since the news would give them away.
"""

from door.core.round_state import RoundRow, Step
from door.db.tx import Tx
from door.features.badges import hall_feats
from door.features.badges.catalogue import Badge, every_badge
from door.features.badges.headlines import BadgeEarned
from door.features.news import store as news
from engine.games import GAMES
from engine.levels import STRONGEST

MOST_COUNTED = 100  # of the times that a badge was earned


def of_player(tx: Tx, player: int) -> list[Badge]:
    """All that there are, those that they hold first."""
    sql = "SELECT count(*) FROM (SELECT 1 FROM badges WHERE player = ? AND badge = ? LIMIT ?)"
    found = [
        Badge(badge.title, badge.where, badge.about, tx.value(sql, player, key, MOST_COUNTED))
        for key, badge in every_badge().items()
    ]
    return sorted(found, key=lambda badge: not badge.times)


def award(tx: Tx, row: RoundRow, step: Step) -> tuple[Badge, ...]:
    """For a round against the house that has ended, and been counted. Returns the new ones."""
    if row.unaided is not None:
        return ()
    earned = hall_feats.done_by(tx, row, step)
    if row.kind != "daily":
        earned += [
            feat.key
            for feat in GAMES[row.game].feats
            if feat.key in step.feats and (row.level == STRONGEST or not feat.against_strongest)
        ]
    new = [key for key in earned if not holds(tx, row.player0, key)]
    for key in new:
        news.report(tx, BadgeEarned(key), row.player0)  # which any round may bear out
    for key in earned:
        ladders = hall_feats.ladders_of_its_day(tx, row) if key == hall_feats.TOP else None
        sql = "INSERT INTO badges VALUES (?, ?, ?, ?, ?)"
        tx.run(sql, row.player0, key, row.id, tx.now, ladders)
    return tuple(every_badge()[key] for key in new)


def holds(tx: Tx, player: int | None, key: str) -> bool:
    return bool(
        tx.value("SELECT 1 FROM badges WHERE player = ? AND badge = ? LIMIT 1", player, key)
    )
