"""The ladder's badges."""

from functools import partial

from door.core.round_state import RoundRow
from door.db.tx import Tx
from door.features.badges import store as badges
from door.features.badges.catalogue import Badge, HallFeat, declared_feats
from door.features.ladder import store as ladder
from engine.games import GAMES
from engine.levels import BEGINNER, PRACTISED, STRONGEST

_TOP = "top"


@declared_feats.handler
def _feats() -> list[HallFeat]:
    feats = (
        ("beat-0", "Out of the Pond", "Win a match against Puddle", partial(_beat, BEGINNER), None),
        ("beat-1", "Cat Burglar", "Win a match against Marmalade", partial(_beat, PRACTISED), None),
        ("beat-2", "Night Owl", "Win a match against Old Hoot", partial(_beat, STRONGEST), None),
        ("whitewash", "Whitewash", "Beat Old Hoot 2-0 or 3-0", _beat_strongest_to_nil, None),
        (_TOP, "Top Perch", "Beat Old Hoot at every game", _topped_every_ladder, _ladders_that_day),
    )
    return [
        HallFeat(key, Badge(title, "The ladder", about), "ladder", is_done, terms=terms)
        for key, title, about, is_done, terms in feats
    ]


def _beat(level: int, tx: Tx, row: RoundRow) -> bool:
    return row.level == level and ladder.of_round(tx, row.id).state == "won"


def _beat_strongest_to_nil(tx: Tx, row: RoundRow) -> bool:
    match = ladder.of_round(tx, row.id)
    return _beat(STRONGEST, tx, row) and match.goal > 1 and not match.lost


def _topped_every_ladder(tx: Tx, row: RoundRow) -> bool:
    topped = {each.game for each in ladder.victories(tx, row.owner) if each.level == STRONGEST}
    return set(_ladders_that_day(tx, row).split()) <= topped and _beat(STRONGEST, tx, row)


def _ladders_that_day(tx: Tx, row: RoundRow) -> str:
    """The games that had a ladder open as this round ended."""
    open_now = (key for key, game in GAMES.items() if game.match_wins and tx.config.offers(key))
    return badges.terms_of(tx, _TOP, row.id) or " ".join(sorted({*open_now, row.game}))
