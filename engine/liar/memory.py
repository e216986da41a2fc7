"""What the strong opponent remembers of a round, and how each move changes that."""

from functools import lru_cache
from typing import NamedTuple

from engine.game import Event
from engine.games.liar import REROLLS
from engine.liar.levels import BAND, level
from engine.liar.order import ordinal

NO_CLAIM = -1
_BANDS_BACK = 3  # an earlier claim further below the standing one than this is just "far below"
_MANY_DICE = 3  # re-rolls of this many dice or more all look alike


class Cup(NamedTuple):
    """What everyone knows of one seat's dice."""

    rerolls: int  # left
    accepted: bool = False  # this seat accepted the deal, and holds those dice still
    thrown: tuple[int, ...] = ()  # dice in each re-roll of its latest turn


class Spot(NamedTuple):
    """A point in the bidding, as seen by the seat to move."""

    level: int  # of the standing claim
    earlier: int  # the band of the mover's own last claim
    mine: Cup
    theirs: Cup


def opening(accepted: bool) -> Spot:
    return Spot(NO_CLAIM, NO_CLAIM, Cup(REROLLS, accepted), Cup(REROLLS, not accepted))


def after_reroll(spot: Spot, count: int) -> Spot:
    mine = Cup(spot.mine.rerolls - 1, False, (*spot.mine.thrown, min(count, _MANY_DICE)))
    return Spot(spot.level, NO_CLAIM, mine, faded(spot.theirs))


def after_claim(spot: Spot, claimed: int) -> Spot:
    """The spot that the other seat then faces."""
    earlier = NO_CLAIM
    if spot.level != NO_CLAIM:
        earlier = max(BAND[spot.level], BAND[claimed] - _BANDS_BACK)
    return Spot(claimed, earlier, faded(spot.theirs), spot.mine)


def faded(cup: Cup) -> Cup:
    return Cup(cup.rerolls, cup.accepted)


@lru_cache(maxsize=8)
def recall(events: tuple[Event, ...]) -> tuple[Spot, Spot | None]:
    """The spot after these events, and the same with the standing claim a level lower, if any."""
    first = next(event.seat for event in events if event.kind == "first")
    spot, below, claims = opening(False), None, 0
    for event in events:
        if event.kind == "stand":
            spot = opening(event.seat == first)
        elif event.kind == "reroll":
            spot = after_reroll(spot, event.amount)
            below = below and after_reroll(below, event.amount)
        elif event.kind == "claim":
            # Real claims can creep up within a level, but in the table each takes a new one, so
            # its lowest levels have no spots for cups that take several turns to come about.
            least = min(claims, 2 * REROLLS)
            claimed = level(ordinal(event.dice))
            below = _raised(spot, claimed - 1) if claimed > least else None
            spot = _raised(spot, max(claimed, least))
            claims += 1
    return spot, below


def _raised(spot: Spot, claimed: int) -> Spot:
    return after_claim(spot._replace(level=min(spot.level, claimed - 1)), claimed)
