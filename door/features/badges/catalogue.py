"""Every badge that there is: for each game's own feats, and for those that features declare."""

from collections.abc import Callable, Sequence
from itertools import chain

from msgspec import Struct

from door.base.hooks import Hook
from door.core.round_state import RoundRow, Step
from door.db.tx import Tx
from engine.games import GAMES

_LISTED_BY_KIND = ("ladder", "house", "daily")


class Badge(Struct, frozen=True):
    title: str
    where: str  # the game, or the part of the hall
    about: str
    times: int = 0


class HallFeat(Struct, frozen=True):
    """One that belongs to no one game, and may take more than one round."""

    key: str
    badge: Badge
    kind: str  # of the round that completes it
    is_done: Callable[[Tx, RoundRow], bool]  # asked again whenever a round is voided
    may_be_done: Callable[[Tx, RoundRow, Step], bool] | None = None  # a quick test, asked first
    terms: Callable[[Tx, RoundRow], str] | None = None  # what it took that day, to be stored


declared_feats = Hook[[], Sequence[HallFeat]]("feats")


def hall_feats() -> dict[str, HallFeat]:
    feats = sorted(chain(*declared_feats()), key=lambda feat: _LISTED_BY_KIND.index(feat.kind))
    return {feat.key: feat for feat in feats}


def every_badge() -> dict[str, Badge]:
    return {key: feat.badge for key, feat in hall_feats().items()} | {
        feat.key: Badge(feat.title, game.title, feat.about)
        for game in GAMES.values()
        for feat in game.feats
    }
