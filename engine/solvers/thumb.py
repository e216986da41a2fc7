"""Rules of thumb, for the two weaker opponents: a beginner, and a practised player."""

from collections.abc import Callable
from typing import Any

from engine.dice import ALL_FIVE, FACES, Dice, Places, unmatched
from engine.game import View
from engine.games.dice21 import Dice21Table, standing
from engine.games.high import HighDice
from engine.games.poker import PokerDice
from engine.games.showdown import ShowdownTable
from engine.games.yahtsee import YahtseeTable
from engine.hands import arranged
from engine.moves import reroll_move
from engine.scorecard import LEFT, Card, Entry, entries

# What a practised player hopes for in a box, and so gives up by filling it.
_HOPES = {box: 2.5 * face for face, box in enumerate(LEFT, 1)}
_HOPES |= {"3": 17, "4": 10, "u": 15, "s": 20, "l": 20, "y": 10, "c": 22}
_BONUS_WEIGHT = 0.5  # of a point above or below three of a face
_RUNS = ({2, 3, 4, 5}, {1, 2, 3, 4}, {3, 4, 5, 6})


def choose(view: View[Any], practised: bool) -> str:
    assert view.turn is not None
    return _RULES[view.game](view.table, view.turn, practised)


def _poker(table: ShowdownTable, seat: int, practised: bool) -> str:
    dice, other = table.hands[seat], table.hands[1 - seat]
    if other and PokerDice.worth(dice) > PokerDice.worth(other):
        return "stand"
    if not practised:  # content with two pairs, and never breaks up a set
        return _reroll(unmatched(dice) if other or len(set(dice)) > 3 else ())
    if not other:
        return _reroll(unmatched(dice))
    return _reroll(_other_than(dice, arranged(dice)[0]) or _unless_tied(dice, other))


def _unless_tied(five_alike: Dice, other: Dice) -> Places:
    return () if five_alike == other else ALL_FIVE


def _high(table: ShowdownTable, seat: int, practised: bool) -> str:
    dice, other = table.hands[seat], table.hands[1 - seat]
    if other and HighDice.worth(dice) > HighDice.worth(other):
        return "stand"
    least = 5 if practised and table.rerolls[seat] > 1 else 4
    if other and HighDice.worth(dice) < HighDice.worth(other):
        least = max(least, min(dice) + 1)
    return _reroll(tuple(place for place in ALL_FIVE if dice[place] < least))


def _dice21(table: Dice21Table, seat: int, practised: bool) -> str:
    own, other = table.rolls[seat], table.rolls[1 - seat]
    if not other:
        enough = sum(own) >= (17 if practised else 16)
    elif practised:
        enough = standing(sum(own), len(own)) >= standing(sum(other), len(other))
    else:
        enough = sum(own) >= sum(other)  # forgetting that rolls break a tie
    return "stand" if enough else "roll"


def _yahtsee(table: YahtseeTable, seat: int, practised: bool) -> str:
    card, dice = table.cards[seat], table.dice
    choices = entries(card, dice, table.rules)
    made = any(choices[box].points for box in "ul" if box in choices)
    if table.rerolls and not made:
        places = _aim(card, dice) if practised else _other_than(dice, max(dice, key=dice.count))
        if places:
            return reroll_move(places)
    if practised:
        return "score " + max(choices, key=lambda box: _gain(box, choices[box]))
    return "score " + max(choices, key=lambda box: choices[box].points + choices[box].extra)


def _aim(card: Card, dice: Dice) -> Places:
    """The dice to re-roll: for a straight that is wanted, or else for more of one face."""
    if not {"s", "l"} <= card.boxes.keys():
        run = max((run & set(dice) for run in _RUNS), key=len)
        if len(run) == 4 or (len(run) == 3 and set(LEFT) <= card.boxes.keys()):
            kept = {dice.index(face) for face in run}
            return tuple(place for place in ALL_FIVE if place not in kept)

    def promise(face: int) -> tuple[float, int]:
        return dice.count(face) + 1.5 * (LEFT[face - 1] not in card.boxes), face

    return _other_than(dice, max(FACES, key=promise))


def _gain(box: str, entry: Entry) -> float:
    gain = entry.points + entry.extra - (_HOPES[box] if entry.fills else 0)
    if box in LEFT:
        gain += _BONUS_WEIGHT * (entry.points - 3 * (LEFT.index(box) + 1))
    return gain


def _other_than(dice: Dice, face: int) -> Places:
    return tuple(place for place in ALL_FIVE if dice[place] != face)


def _reroll(places: Places) -> str:
    return reroll_move(places) if places else "stand"


_RULES: dict[str, Callable[[Any, int, bool], str]] = {
    "poker": _poker,
    "high": _high,
    "dice21": _dice21,
    "yahtsee": _yahtsee,
}
