"""Every badge that there is."""

from msgspec import Struct

from door.features.badges import hall_feats
from engine.games import GAMES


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
