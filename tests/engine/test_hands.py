from itertools import combinations

import pytest

from engine.dice import from_digits
from engine.hands import FIVE_ACES, HANDS, hand_name, hand_value, lowest_above, margin


@pytest.mark.parametrize(
    ("faces", "value", "name"),
    [
        ("11111", 25700, "five aces"),
        ("11112", 24702, "four aces"),
        ("55551", 24501, "four fives"),
        ("33311", 10307, "a full house (3s and 1s)"),
        ("23456", 9001, "a high straight"),
        ("12345", 9000, "a low straight"),
        ("22245", 2009, "three twos"),
        ("11663", 933, "two pairs (1s and 6s)"),
        ("44126", 409, "a pair of fours"),
        ("12346", 16, "nothing"),
    ],
)
def test_values_and_names(faces, value, name):
    assert (hand_value(from_digits(faces)), hand_name(from_digits(faces))) == (value, name)


def test_the_lowest_raise_climbs_through_all_210_values():
    climbed = [0]
    while hand := lowest_above(climbed[-1]):
        climbed.append(hand_value(hand))
    assert climbed[1:] == sorted(set(map(hand_value, HANDS)))
    assert (len(climbed) - 1, climbed[-1]) == (210, hand_value(FIVE_ACES))


@pytest.mark.parametrize(
    ("higher", "lower", "words"),
    [
        ("44465", "44421", "on the spare dice, 11 to 3"),
        ("33332", "33331", "on the spare die, 2 to 1"),
        ("55442", "66225", "on the sum of the pairs, 5+4 to 6+2"),
        ("55446", "11223", "on the spare die, 6 to 3"),
        ("11122", "66655", "on the three alike, aces to sixes"),
        ("33355", "33322", "on the pair, fives to twos"),
        ("13456", "12346", "on the total, 19 to 16"),
        ("22234", "66554", ""),
    ],
)
def test_what_parts_two_hands(higher, lower, words):
    one, other = from_digits(higher), from_digits(lower)
    assert hand_value(one) > hand_value(other) and margin(one, other) == words


@pytest.mark.parametrize("straights", [True, False])
def test_words_part_any_two_hands_that_differ_in_value(straights):
    for one, other in combinations(HANDS, 2):
        if hand_name(one, straights) == hand_name(other, straights):
            differ = hand_value(one, straights) != hand_value(other, straights)
            assert bool(margin(one, other, straights)) == differ, (one, other)
