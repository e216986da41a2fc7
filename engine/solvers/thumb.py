"""Rules of thumb, for the two weaker opponents. Each game's are in its advisor."""

from typing import Any

from engine.advisors import advisor_of
from engine.game import View


def choose(view: View[Any], practised: bool) -> str:
    advisor = advisor_of(view.game)
    return advisor.rule_of_thumb(view, practised) or advisor.best_move(view)
