"""Yahtsee: best play from its solver, rules of thumb, and a judge that counts in points."""

from typing import Any

from engine.advisors.base import Advisor
from engine.advisors.judges import WAIT, Judge, Verdict, leaver, leaving, own_choice
from engine.dice import ALL_FIVE, FACES, Dice, Places, other_than
from engine.game import View
from engine.games.yahtsee import YahtseeTable
from engine.moves import reroll_move
from engine.scorecard import LEFT, Card, Entry, entries
from engine.solvers import shipped, yahtsee
from engine.solvers.ranking import Ranked

# What a practised player hopes for in a box, and so gives up by filling it.
_HOPES = {box: 2.5 * face for face, box in enumerate(LEFT, 1)}
_HOPES |= {"3": 17, "4": 10, "u": 15, "s": 20, "l": 20, "y": 10, "c": 22}
_BONUS_WEIGHT = 0.5  # of a point above or below three of a face
_PUZZLE_BOXES = 3
_RUNS = ({2, 3, 4, 5}, {1, 2, 3, 4}, {3, 4, 5, 6})


class YahtseeAdvisor(Advisor[YahtseeTable]):
    measure = "points"
    puzzle_leads = (6.0, 3.0, 1.5)

    def rank(self, view: View[YahtseeTable]) -> list[Ranked]:
        return yahtsee.rank(view)

    def is_exact(self, view: View[YahtseeTable]) -> bool:
        """It plays for its own card, whatever the others hold."""
        return True

    def require_tables(self, view: View[YahtseeTable]) -> None:
        shipped.table(f"yahtsee-{view.table.rules}.bin")
        shipped.table("yahtsee-boxes.bin")

    def may_be_puzzle(self, view: View[YahtseeTable]) -> bool:
        """Not on a card so empty that the same choice could well come up in the Daily."""
        return len(view.table.cards[view.seat].boxes) >= _PUZZLE_BOXES

    def dice_in_hand(self, view: View[YahtseeTable]) -> Dice:
        return view.table.dice

    def opening_value(self, view: View[YahtseeTable]) -> float:
        return yahtsee.expected_score(Card({}), view.table.rules)

    def judge(self, end: View[YahtseeTable]) -> Judge:
        return YahtseeJudge(end, self)

    def rule_of_thumb(self, view: View[YahtseeTable], practised: bool) -> str:
        assert view.turn is not None
        table, seat = view.table, view.turn
        card, dice = table.cards[seat], table.dice
        choices = entries(card, dice, table.rules)
        made = any(choices[box].points for box in "ul" if box in choices)
        if table.rerolls and not made:
            places = _aim(card, dice) if practised else other_than(dice, max(dice, key=dice.count))
            if places:
                return reroll_move(places)
        if practised:
            return "score " + max(choices, key=lambda box: _gain(box, choices[box]))
        return "score " + max(choices, key=lambda box: choices[box].points + choices[box].extra)


class YahtseeJudge(Judge):
    """One seat's card, in points. A card that was abandoned keeps the points on it."""

    unit = "points"

    def par(self) -> float:
        return self._between_turns(Card({}))

    def weigh(self, view: View[Any], move: str) -> Verdict:
        if self.seat in view.gone:
            return Verdict(self.result(), self.result())
        mine = view.turn == self.seat and view.ask != "bet"
        ranked = yahtsee.rank(view) if mine else []
        before = ranked[0].value if mine else self._between_turns(view.table.cards[self.seat])
        if leaver(view, move) == self.seat:
            return leaving(view, move, ranked[0].move if mine else WAIT, before, self.result())
        if len(ranked) < 2 or leaver(view, move) is not None:
            return Verdict(before, before)
        return own_choice(ranked[0].move, before, self.advisor.listed_as(move, ranked, view).value)

    def result(self) -> float:
        return float(self.end.table.cards[self.seat].total)

    def unplayed(self, expected: float) -> float:
        left = self.end.events[-1].kind in ("quit", "forfeit")
        return expected - self.result() if left else 0.0

    def _between_turns(self, card: Card) -> float:
        return yahtsee.expected_score(card, self.end.table.rules)


def _aim(card: Card, dice: Dice) -> Places:
    """The dice to re-roll: for a straight that is wanted, or else for more of one face."""
    if not {"s", "l"} <= card.boxes.keys():
        run = max((run & set(dice) for run in _RUNS), key=len)
        if len(run) == 4 or (len(run) == 3 and set(LEFT) <= card.boxes.keys()):
            kept = {dice.index(face) for face in run}
            return tuple(place for place in ALL_FIVE if place not in kept)

    def promise(face: int) -> tuple[float, int]:
        return dice.count(face) + 1.5 * (LEFT[face - 1] not in card.boxes), face

    return other_than(dice, max(FACES, key=promise))


def _gain(box: str, entry: Entry) -> float:
    gain = entry.points + entry.extra - (_HOPES[box] if entry.fills else 0)
    if box in LEFT:
        gain += _BONUS_WEIGHT * (entry.points - 3 * (LEFT.index(box) + 1))
    return gain
