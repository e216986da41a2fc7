"""The questions of a Yahtsee turn: the first roll, the dice, and then the box."""

from msgspec.structs import replace

from door.screens.table.layouts.rerolls import reroll_question
from door.screens.table.question import BEGIN, Answer, Question
from door.text import dollars
from door.ui.input.keys import BACKSPACE, ENTER
from door.ui.prompt import YES_OR_NO, Choice, Prompt, choices, with_choices
from engine.game import View
from engine.games.yahtsee import YahtseeTable
from engine.scorecard import BOX_NAMES, BOXES, entries

ROLL = Prompt("Press any key to roll.", (Choice(ENTER, "roll"),), any_key=True)


def turn_question(view: View[YahtseeTable]) -> Question:
    table = view.table
    if not table.dice:
        return Question(ROLL, lambda key: "bet 0" if view.ask == "bet" else BEGIN)
    if not table.rerolls:
        return _box_question(view)
    dice = reroll_question(
        table.dice, table.rerolls, "score", lambda: _box_question(view), alone=True
    )
    return replace(dice, prompt=with_choices(dice.prompt, choices(BOXES, "", "note", on="card")))


def _box_question(view: View[YahtseeTable]) -> Question:
    table = view.table
    offers = entries(table.cards[view.seat], table.dice, table.rules)

    def read(key: str) -> Answer:
        if key == BACKSPACE:
            return turn_question(view)
        if key == "q":
            cost = f"lose {dollars(view.staked)}" if view.staked else "have no score"
            return _if_sure(f"Abandon the game, and {cost}? F3 only pauses it.", "quit", question)
        if key in offers and not offers[key].points + offers[key].extra:
            return _if_sure(f"{BOX_NAMES[key]} would score 0. Take it?", f"score {key}", question)
        return f"score {key}"

    offered = [Choice(box, "box", on="card", alone=True) for box in offers]
    if table.rerolls:
        offered.append(Choice(BACKSPACE, "dice"))
    offered.append(Choice("q", "abandon", alone=True))
    question = Question(Prompt("Choice:", tuple(offered), explained=BOXES), read)
    return question


def _if_sure(label: str, move: str, otherwise: Question) -> Question:
    return Question(Prompt(label, YES_OR_NO), lambda key: move if key == "y" else otherwise)
