import pytest

from engine.dice import from_digits
from engine.hands import FIVE_ACES, HANDS, hand_name, hand_value, lowest_above


@pytest.mark.parametrize(
    ("faces", "value", "name"),
    [
        ("11111", 25700, "five aces"),
        ("11112", 24702, "four aces"),
        ("55551", 24501, "four fives"),
        ("33311", 10307, "threes full of aces"),
        ("23456", 9001, "a high straight"),
        ("12345", 9000, "a low straight"),
        ("22245", 2009, "three twos"),
        ("11663", 933, "aces and sixes"),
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
