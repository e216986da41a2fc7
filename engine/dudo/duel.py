"""Old Hoot when two seats are in. He plays from a table, which `training` describes."""

from functools import partial

from engine.dudo import Moves, crowd, duel_table
from engine.dudo.duel_table import CALL, SHARES, hands, ladder, step_of
from engine.dudo.odds import chance_true, held
from engine.game import View
from engine.games.dudo import DudoTable


def moves(view: View[DudoTable]) -> Moves:
    bids = ladder(sum(view.table.counts))
    places = [bids.index(bid) for _, bid in view.table.bids]
    shares = _shares(view, places)
    if not shares and not _has_bid_as_he_would(view, places):
        return crowd.moves(view)
    mix: Moves = {}
    # He was trained to call whatever leaves the table.
    for step, share in (shares or {CALL: SHARES}).items():
        move = _call(view) if step == CALL else bids[duel_table.place_of(step, places)].move
        mix[move] = mix.get(move, 0) + share / SHARES
    return mix


def _shares(view: View[DudoTable], places: list[int]) -> dict[int, int]:
    """His row after these bids, if the table has one."""
    hand = tuple(sorted(view.table.hands[view.seat]))
    rows = duel_table.rows(duel_table.spot(len(hand), sum(view.table.counts) - len(hand), places))
    return duel_table.read_row(rows[hands(len(hand))[hand]]) if rows else {}


def _has_bid_as_he_would(view: View[DudoTable], places: list[int]) -> bool:
    """Whoever asks for a hint may have made a bid that he never would with those dice."""
    if len(places) < 2:
        return True
    *earlier, own, _ = places
    return step_of(own, earlier) in _shares(view, earlier)


def _call(view: View[DudoTable]) -> str:
    """If his own dice meet the bid, any raise is at least as good as a call."""
    table = view.table
    if table.bid and table.raises and held(view, table.bid.face) >= table.bid.dice:
        return max(table.raises, key=partial(chance_true, view)).move
    return "liar"
