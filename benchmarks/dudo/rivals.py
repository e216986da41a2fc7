"""Simple ways to play that a caller might try against Old Hoot."""

from collections.abc import Callable

from benchmarks.dudo.match import Strategy
from engine.dudo import Moves
from engine.dudo.odds import at_least, chance_exact, chance_of_match, chance_true, expected, held
from engine.game import View
from engine.games.dudo import FULL_CUP, WILD, Bid, DudoTable

Raise = Callable[[View[DudoTable]], Bid | None]  # None if it has no bid to make

_LIAR = {"liar": 1.0}
_EXACT_FROM = 0.3  # the chance of being right


def player(raise_by: Raise, calls_below: float = 0.5, calls_exact: bool = False) -> Strategy:
    """Calls a bid that has less than this chance by its own dice, or that it cannot raise."""

    def moves(view: View[DudoTable]) -> Moves:
        table = view.table
        if table.bid and calls_exact and _is_worth_exact(view, table.bid):
            return {"exact": 1.0}
        if table.bid and chance_true(view, table.bid) < calls_below:
            return _LIAR
        bid = raise_by(view)
        return {bid.move: 1.0} if bid else _LIAR

    return moves


def _is_worth_exact(view: View[DudoTable], bid: Bid) -> bool:
    may_gain = "exact" in view.table.calls and view.table.counts[view.seat] < FULL_CUP
    return may_gain and chance_exact(view, bid) >= _EXACT_FROM


def likeliest(view: View[DudoTable]) -> Bid | None:
    bids = _lowest_of_each_face(view)
    return max(bids, key=lambda bid: (chance_true(view, bid), held(view, bid.face)), default=None)


def lowest_likely(view: View[DudoTable]) -> Bid | None:
    """The lowest that is likelier than not, in a face that it holds."""
    return next((bid for bid in view.table.raises if _is_honest(view, bid)), None)


def highest_likely(view: View[DudoTable]) -> Bid | None:
    return next((bid for bid in reversed(view.table.raises) if _is_honest(view, bid)), None)


def highest_safe(view: View[DudoTable]) -> Bid | None:
    """The highest that is true three times in four, or else the likeliest."""
    safe = (bid for bid in reversed(view.table.raises) if chance_true(view, bid) >= 0.75)
    return next(safe, None) or likeliest(view)


def least(view: View[DudoTable]) -> Bid | None:
    return next(iter(view.table.raises), None)


def one_more(view: View[DudoTable]) -> Bid | None:
    """Keeps to the face that was bid."""
    bid = view.table.bid
    if bid is None:
        return likeliest(view)
    return next((each for each in view.table.raises if each.face == bid.face), None)


def leap(view: View[DudoTable]) -> Bid | None:
    """To the expected count of its best face."""
    bid = likeliest(view)
    return bid and Bid(max(bid.dice, round(expected(view, bid.face))), bid.face)


def overbid(view: View[DudoTable]) -> Bid | None:
    """Past that count, in the hope of being believed."""
    bid = likeliest(view)
    if bid is None:
        return None
    beyond = min(int(expected(view, bid.face)) + 2, sum(view.table.counts))
    return Bid(max(bid.dice, beyond), bid.face)


def bluff(view: View[DudoTable]) -> Bid | None:
    """The lowest in the face that it holds fewest of."""
    bids = _lowest_of_each_face(view)
    plain = [bid for bid in bids if bid.face != WILD] or bids
    return min(plain, key=lambda bid: held(view, bid.face), default=None)


def bold_bluff(view: View[DudoTable]) -> Bid | None:
    """That face, as high as a stranger would think likely."""
    bid = bluff(view)
    if bid is None:
        return None
    usual = sum(view.table.counts) * chance_of_match(bid.face, view.table.is_palifico)
    return Bid(max(bid.dice, int(usual)), bid.face)


def opening_bluff(view: View[DudoTable]) -> Bid | None:
    """Bluffs in its first bid of a hand if that is safe, and then bids what it holds."""
    has_bid = any(seat == view.seat for seat, _ in view.table.bids)
    bid = None if has_bid else bluff(view)
    return bid if bid and chance_true(view, bid) >= 0.5 else likeliest(view)


def weigher(view: View[DudoTable]) -> Moves:
    """Calls or raises, whichever is likelier to be right."""
    return _safest(view, lambda bid: chance_true(view, bid))


def sly_weigher(view: View[DudoTable]) -> Moves:
    """Weighs likewise, but bluffs in its first bid."""
    bid = opening_bluff(view)
    return {bid.move: 1.0} if bid and weigher(view) != _LIAR else _LIAR


def believer(view: View[DudoTable]) -> Moves:
    """Weighs too, but takes each seat to hold one more of every face that it has bid."""
    table = view.table

    def chance(bid: Bid) -> float:
        backers = {seat for seat, said in table.bids if said.face == bid.face} - {view.seat}
        rest = sum(table.counts) - table.counts[view.seat] - len(backers)
        wanted = bid.dice - held(view, bid.face) - len(backers)
        return at_least(wanted, rest, chance_of_match(bid.face, table.is_palifico))

    return _safest(view, chance)


def doubter(view: View[DudoTable]) -> Moves:
    """Calls whatever would be too high if the bidder were bluffing with none."""
    table = view.table
    if table.bids:
        bidder, bid = table.bids[-1]
        rest = sum(table.counts) - table.counts[view.seat] - table.counts[bidder]
        wanted = bid.dice - held(view, bid.face)
        if at_least(wanted, rest, chance_of_match(bid.face, table.is_palifico)) < 0.3:
            return _LIAR
    return weigher(view)


def at_random(view: View[DudoTable]) -> Moves:
    """A call, or the lowest bid of any face."""
    moves = [*view.table.calls[:1], *(bid.move for bid in _lowest_of_each_face(view))]
    return dict.fromkeys(moves, 1 / len(moves))


def always_exact(view: View[DudoTable]) -> Moves:
    """Gets out of every hard choice by calling exact, where that is allowed."""
    bid = view.table.bid
    if bid and "exact" in view.table.calls and chance_exact(view, bid) >= 0.15:
        return {"exact": 1.0}
    return weigher(view)


def _safest(view: View[DudoTable], chance: Callable[[Bid], float]) -> Moves:
    bid = max(
        _lowest_of_each_face(view),
        key=lambda bid: (chance(bid), held(view, bid.face)),
        default=None,
    )
    if bid is None or (view.table.bid and 1 - chance(view.table.bid) > chance(bid)):
        return _LIAR
    return {bid.move: 1.0}


def _lowest_of_each_face(view: View[DudoTable]) -> list[Bid]:
    lowest: dict[int, Bid] = {}
    for bid in view.table.raises:
        lowest.setdefault(bid.face, bid)
    return list(lowest.values())


def _is_honest(view: View[DudoTable], bid: Bid) -> bool:
    """An opener has to say something."""
    if view.table.bid is None and bid == likeliest(view):
        return True
    return held(view, bid.face) > 0 and chance_true(view, bid) >= 0.5


# Ways to write a player who counts the odds and never bluffs.
COUNTERS: dict[str, Strategy] = {
    "counter": player(likeliest),
    "counter, calls below 0.25": player(likeliest, 0.25),
    "counter, calls below 0.4": player(likeliest, 0.4),
    "counter, calls below 0.6": player(likeliest, 0.6),
    "counter, with exact": player(likeliest, 0.4, calls_exact=True),
    "counter, weighs call and raise": weigher,
    "counter, lowest likely raise": player(lowest_likely, 0.35),
    "counter, highest likely raise": player(highest_likely, 0.35),
    "counter, highest safe raise": player(highest_safe, 0.35),
}
RIVALS: dict[str, Strategy] = COUNTERS | {
    "always bluffs": player(bluff, 0.35),
    "always bluffs, boldly": player(bold_bluff, 0.35),
    "bluffs first, then honest": player(opening_bluff, 0.35),
    "bluffs first, and weighs": sly_weigher,
    "always calls": player(likeliest, 2.0),
    "never calls": player(likeliest, 0.0),
    "least raise": player(least, 0.35),
    "one more of the same": player(one_more, 0.35),
    "leaps to the expected count": player(leap, 0.35),
    "leaps past the expected count": player(overbid, 0.35),
    "believes every bid": believer,
    "doubts every bid": doubter,
    "calls exact often": always_exact,
    "at random": at_random,
}
# What beats each habit. Believe Puddle's face; bid Marmalade what you hold, and let her call.
ANSWERS: dict[str, Strategy] = {"Puddle": believer, "Marmalade": player(likeliest, 0.2)}
