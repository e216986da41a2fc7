"""Old Hoot when two seats are in. He plays from a table, which `training` describes."""

from engine.dudo import Moves, crowd, duel_table
from engine.dudo.duel_table import CALL, SHARES, hands, ladder
from engine.dudo.odds import held
from engine.game import View
from engine.games.dudo import DudoTable


def load() -> None:
    """Raise DamagedTable unless his table is sound."""
    duel_table.load()


def moves(view: View[DudoTable]) -> Moves:
    table = view.table
    bids = ladder(sum(table.counts))
    places = [bids.index(bid) for _, bid in table.bids]
    if shares := _shares(view, places):
        standing = places[-1] if places else -1
        return {
            "liar" if step == CALL else bids[standing + step - CALL].move: share / SHARES
            for step, share in shares.items()
        }
    # He was trained to call whatever leaves the table, but nothing is worse than a hopeless call.
    if table.bid and held(view, table.bid.face) < table.bid.dice and _has_bid_as_he(view, places):
        return {"liar": 1.0}
    return crowd.moves(view)


def _shares(view: View[DudoTable], places: list[int]) -> dict[int, int]:
    """His row after these bids, if the table has one."""
    hand = tuple(sorted(view.table.hands[view.seat]))
    rows = duel_table.rows(duel_table.spot(len(hand), sum(view.table.counts) - len(hand), places))
    return duel_table.read_row(rows[hands(len(hand))[hand]]) if rows else {}


def _has_bid_as_he(view: View[DudoTable], places: list[int]) -> bool:
    """A caller who asks for a hint may have made bids that he never would."""
    if len(places) < 2:
        return True
    *earlier, own, _ = places
    return CALL + own - (earlier[-1] if earlier else -1) in _shares(view, earlier)
