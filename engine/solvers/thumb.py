"""Rules of thumb, for the two weaker opponents. Each game's are in its advisor."""

from typing import Any

from engine.advisors import advisor_of
from engine.dice import ALL_FIVE, Dice, Places
from engine.game import View
from engine.moves import reroll_move


def choose(view: View[Any], practised: bool) -> str:
    advisor = advisor_of(view.game)
    return advisor.rule_of_thumb(view, practised) or advisor.best_move(view)


def other_than(dice: Dice, face: int) -> Places:
    return tuple(place for place in ALL_FIVE if dice[place] != face)


def reroll_or_stand(places: Places) -> str:
    return reroll_move(places) if places else "stand"
