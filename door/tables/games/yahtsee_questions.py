"""The questions of a Yahtsee turn: the first roll, the dice, and then the box."""

from collections.abc import Callable
from functools import cache, partial

from msgspec.structs import replace

from door.base.text import dollars
from door.tables.layouts.rerolls import reroll_question
from door.tables.question import BEGIN, Answer, Question
from door.ui.input.keys import BACKSPACE, ENTER
from door.ui.prompt import NO, YES, Choice, Prompt, with_choices
from engine.game import View
from engine.games.yahtsee import YahtseeTable
from engine.scorecard import BOX_NAMES, BOXES, Entry, entries

# The 3 and the 4 of a record would be positions at the dice.
BOX_KEYS = {box: {"3": "e", "4": "k"}.get(box, box) for box in BOXES}
_BY_KEY = {key: box for box, key in BOX_KEYS.items()}
_SCORE = "score "
_ABANDON = Choice("q", "abandon", weight="quiet")
ROLL = Prompt(
    "Press any key to roll.",
    (Choice(ENTER, "roll", id="roll"),),
    any_key=True,
    touch_label="Your roll.",
    is_routine=True,
)


def turn_question(view: View[YahtseeTable]) -> Question:
    if not view.table.dice:
        return Question(ROLL, lambda key: "bet 0" if view.ask == "bet" else BEGIN)
    return _dice_question(view) if view.table.rerolls else _box_question(view)


def _dice_question(view: View[YahtseeTable]) -> Question:
    table = view.table
    dice = reroll_question(
        table.dice,
        table.rerolls,
        "score",
        partial(_box_question, view),
        spare=None,
        costs="rolling",
    )

    def read(typed: str) -> Answer:
        box = _box_in(typed)
        return _score(view, box, _dice_question) if box else dice.read(typed)

    boxes = tuple(_choice(BOX_KEYS[box], "") for box in _offers(view))
    prompt = replace(with_choices(dice.prompt, boxes), explained="".join(_BY_KEY), is_routine=True)
    return Question(prompt, read, dice.marks)


def _box_question(view: View[YahtseeTable]) -> Question:
    def read(key: str) -> Answer:
        if key == BACKSPACE:
            return turn_question(view)
        if key == _ABANDON.key:
            cost = f"lose {dollars(view.staked)}" if view.staked else "have no score"
            rest = "The others play on." if view.seats > 2 else "The menu only pauses it."
            label = f"Abandon the game, and {cost}? {rest}"
            return _if_sure(label, "quit", _box_question(view))
        return _score(view, _box_in(key) or key, _box_question)

    offered = [_choice(BOX_KEYS[box], "box") for box in _offers(view)]
    offered += [Choice(box, "", id=_SCORE + box) for box in _offers(view) if box.isdigit()]
    back = BACKSPACE if view.table.rerolls else None
    if back:
        offered.append(Choice(back, "dice"))
    offered.append(_ABANDON)
    return Question(
        Prompt(
            "Choice:",
            tuple(offered),
            explained=BOXES + "".join(_BY_KEY),
            escape=back,
            touch_label="Choose a box to score.",
        ),
        read,
    )


def _offers(view: View[YahtseeTable]) -> dict[str, Entry]:
    return entries(view.table.cards[view.seat], view.table.dice, view.table.rules)


@cache
def _choice(key: str, does: str) -> Choice:
    return Choice(key, does, on="card", id=_SCORE + _BY_KEY[key])


def _box_in(answer: str) -> str:
    """Also for the key of a box that is filled, so that the rules can say so."""
    box = answer.removeprefix(_SCORE)
    return box if box != answer and box in BOX_KEYS else _BY_KEY.get(answer.lower(), "")


def _score(
    view: View[YahtseeTable], box: str, ask_again: Callable[[View[YahtseeTable]], Question]
) -> Answer:
    entry = _offers(view).get(box)
    if entry and not entry.points + entry.extra:
        label = f"{BOX_NAMES[box]} would score 0. Take it?"
        return _if_sure(label, f"score {box}", ask_again(view))
    return f"score {box}"


def _if_sure(label: str, move: str, otherwise: Question) -> Question:
    prompt = Prompt(label, (YES, NO), escape=NO.key)
    return Question(prompt, lambda key: move if key == YES.key else otherwise)
