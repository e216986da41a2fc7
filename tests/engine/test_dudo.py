"""The rules of Dudo that the cases leave out, and what each seat may see."""

import random

import pytest
from msgspec.structs import replace

from engine.dice import digits
from engine.games.dudo import Bid, raises
from engine.moves import IllegalMove
from engine.record import new_record
from engine.reel import Reel
from engine.round import Round, restore
from tests.support.random_play import random_dice, random_move


def dealt(seats, face=2):
    """Seat 0 is to open, and every die shows `face`."""
    played = Round(new_record("dudo", seats=seats, live=True))
    played.move("bet 5")
    for die in (6, *[1] * (seats - 1)):
        played.roll((die,))
    return play(played, face=face)


def play(played, *moves, face=2):
    for move in (None, *moves):
        if move:
            played.move(move)
        played.roll_on(lambda roll: (face,) * len(roll.places))
    return played


def overbid(played, times, face=2):
    """The opener loses so many dice, and so opens each hand."""
    return play(played, *["bid 1 6", "liar"] * times, face=face)


def table_of(played):
    return played.view(0).table


def test_the_bids_are_in_one_order_and_each_may_be_followed_by_all_those_above():
    order = (Bid(1, 2), *raises(Bid(1, 2), 10, False))
    assert len(set(order)) == 60
    assert all(raises(bid, 10, False) == order[at + 1 :] for at, bid in enumerate(order))


def test_palifico_comes_once_for_a_seat_and_has_no_wild_dice():
    played = overbid(dealt(3), 4)
    assert table_of(played).is_palifico and "bid 1 1" in played.legal_moves()
    play(played, "bid 9 2")
    assert played.legal_moves() == ["liar", "bid 10 2", "bid 11 2"]
    play(played, "liar", "bid 1 2", "bid 10 2", "exact")  # seat 0 is back to two dice
    assert table_of(played).counts == (2, 4, 5)
    assert not table_of(overbid(played, 1)).is_palifico


def test_ones_count_for_any_face_except_in_palifico():
    assert table_of(play(dealt(3, face=1), "bid 15 6", "liar")).last.found == 15
    played = play(overbid(dealt(3), 3), "bid 1 6", "liar", face=1)
    assert table_of(play(played, "bid 1 6", "liar")).last.found == 0


def test_there_is_no_palifico_between_two():
    assert not table_of(overbid(dealt(2), 4)).is_palifico


def test_exact_gains_nothing_with_a_full_cup_and_its_caller_opens():
    played = play(dealt(3), "bid 15 2", "exact")
    assert (table_of(played).counts, played.turn) == ((5, 5, 5), 1)


@pytest.mark.parametrize(("leaver", "opener"), [(0, 1), (1, 2), (3, 1)])
def test_a_forfeit_has_the_hand_dealt_again_and_never_as_palifico(leaver, opener):
    played = play(overbid(dealt(4), 4), "bid 1 2")
    assert table_of(played).is_palifico and played.turn == 1
    table = play(played, f"forfeit {leaver}", face=3).view(opener).table
    assert (played.turn, table.is_palifico, table.bids) == (opener, False, ())
    assert table.counts[leaver] == 0 and table.hands[opener] == (3,) * 5


def test_a_seat_that_is_out_may_leave_with_its_place_and_disturbs_nothing():
    played = overbid(overbid(dealt(4), 5), 5)
    before = table_of(play(played, "bid 1 2"))
    assert table_of(play(played, "forfeit 1", face=3)) == before
    assert play(played, "forfeit 3").view(0).places == (3, 2, 1, 4)
    assert played.result()["nets"] == [-5, -5, 15, -5]


@pytest.mark.parametrize(
    ("before", "move", "why"),
    [
        ((), "liar", "no bid to call"),
        ((), "bid 2 1", "opener may not"),
        ((), "bid 0 2", "from 1 to 10"),
        ((), f"bid {'9' * 5000} 2", "from 1 to 10"),
        ((), "bid 2 7", "1 to 6"),
        (("bid 3 4",), "bid 3 4", "at least 4"),
        (("bid 1 2", "bid 5 1"), "bid 10 6", "too few dice"),
        (("bid 3 4",), "exact", "three or more"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_refusal_says_why(before, move, why):
    with pytest.raises(IllegalMove, match=why):
        play(dealt(2), *before).check(move)


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_no_view_depends_on_a_cup_that_is_down(seats):
    rng, played = random.Random(seats), dealt(seats)
    while not played.over:
        hands, record = played.game.hands, played.record()
        earlier = record.faces[: -sum(map(len, hands))]
        for seat in (*range(seats), None):
            changed = (
                hand if owner == seat else [face % 6 + 1 for face in hand]
                for owner, hand in enumerate(hands)
            )
            other = replace(record, faces=earlier + "".join(map(digits, changed)))
            if seat is None:
                assert watched(other) == watched(record)
            else:
                assert restore(other).view(seat) == played.view(seat)
        played.move(random_move(played, rng))
        played.roll_on(random_dice(rng))


def watched(record):
    reel = Reel(record)
    list(reel.wind(record))
    return reel[-1]
