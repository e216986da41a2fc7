"""Badges, for each game's own feats and a few of the hall's. Each goes in with its round.

A hinted round earns none, nor does one between callers, which could be arranged. A Daily earns
none for its dice, since the news would give them away.
"""

from msgspec import Struct

from door.core.rounds import rows
from door.core.rounds.rows import RoundRow, Step
from door.db.tx import Tx
from door.features.badges.store import hall_feats
from door.features.news import store as news
from engine.games import GAMES
from engine.levels import STRONGEST

MOST_COUNTED = 100  # of the times that a badge was earned


class Badge(Struct, frozen=True):
    title: str
    where: str  # the game, or the part of the hall
    about: str
    times: int = 0


def every_badge() -> dict[str, Badge]:
    of_hall = {feat.key: Badge(feat.title, feat.where, feat.about) for feat in hall_feats.FEATS}
    return of_hall | {
        feat.key: Badge(feat.title, game.title, feat.about)
        for game in GAMES.values()
        for feat in game.feats
    }


def of_player(tx: Tx, player: int) -> list[Badge]:
    """All that there are, those that they hold first."""
    sql = "SELECT count(*) FROM (SELECT 1 FROM badges WHERE player = ? AND badge = ? LIMIT ?)"
    found = [
        Badge(badge.title, badge.where, badge.about, tx.value(sql, player, key, MOST_COUNTED))
        for key, badge in every_badge().items()
    ]
    return sorted(found, key=lambda badge: not badge.times)


def award(tx: Tx, row: RoundRow, step: Step) -> tuple[str, ...]:
    """For a round against the house that has ended, and been counted. Returns the new titles."""
    if row.unaided is not None:
        return ()
    earned = hall_feats.done_by(tx, row, step)
    if row.kind != "daily":
        earned += [
            feat.key
            for feat in GAMES[row.game].feats
            if feat.key in step.feats and (row.level == STRONGEST or not feat.against_strongest)
        ]
    new = [key for key in earned if not _holds(tx, row.player0, key)]
    for key in new:
        news.report(tx, row.player0, _headline(key))
    for key in earned:
        ladders = hall_feats.ladders_of_its_day(tx, row) if key == hall_feats.TOP else None
        sql = "INSERT INTO badges VALUES (?, ?, ?, ?, ?)"
        tx.run(sql, row.player0, key, row.id, tx.now, ladders)
    return tuple(every_badge()[key].title for key in new)


def leave_out(tx: Tx, void: RoundRow) -> None:
    """Its own badges go, and so do those of the hall's that rested on it."""
    player = void.player0
    for key, round_id in tx.rows("SELECT badge, round FROM badges WHERE player = ?", player):
        if round_id == void.id or not _still_stands(tx, key, round_id):
            tx.run("DELETE FROM badges WHERE badge = ? AND round = ?", key, round_id)
            if not _holds(tx, player, key):
                tx.run("DELETE FROM news WHERE player = ? AND text = ?", player, _headline(key))


def _still_stands(tx: Tx, key: str, round_id: int) -> bool:
    feat = next((feat for feat in hall_feats.FEATS if feat.key == key), None)
    if feat is None:
        return True
    row = rows.get(tx, round_id)
    return row is not None and feat.is_done(tx, row)


def _holds(tx: Tx, player: int | None, key: str) -> bool:
    return bool(
        tx.value("SELECT 1 FROM badges WHERE player = ? AND badge = ? LIMIT 1", player, key)
    )


def _headline(key: str) -> str:
    return f"earned the badge {every_badge()[key].title}."
