"""The questions of a Yahtsee turn: the first roll, the dice, and then the box."""

from collections.abc import Callable
from functools import cache, partial

from msgspec.structs import replace

from door.base.text import dollars
from door.tables.layouts.rerolls import NONE_KEY, reroll_question
from door.tables.question import BEGIN, Answer, Question
from door.ui.input.keys import BACKSPACE, ENTER
from door.ui.prompt import NO, YES, Choice, Prompt, Tap, with_choices
from engine.game import View
from engine.games.yahtsee import YahtseeTable
from engine.scorecard import BOX_NAMES, BOXES, Entry, entries

_LETTERS = tuple(filter(str.isalpha, BOXES))
_ABANDON = Choice("q", "abandon")
ROLL = Prompt(
    "Press any key to roll.",
    (Choice(ENTER, "roll"),),
    any_key=True,
    touch_label="Your roll.",
    is_routine=True,
)


def turn_question(view: View[YahtseeTable]) -> Question:
    if not view.table.dice:
        return Question(ROLL, lambda key: "bet 0" if view.ask == "bet" else BEGIN)
    return _dice_question(view) if view.table.rerolls else _box_question(view)


def _dice_question(view: View[YahtseeTable]) -> Question:
    """A box's letter scores at once. Its 3 or 4 would be a position, and so waits."""
    table = view.table
    dice = reroll_question(
        table.dice, table.rerolls, "score", partial(_box_question, view), spare=None
    )

    def read(typed: str) -> Answer:
        key = typed.lower()
        return _score(view, key, _dice_question) if key in _LETTERS else dice.read(typed)

    boxes = tuple(_choice(box, "") for box in _offers(view) if box in _LETTERS)
    taps = tuple(Tap("card", box, NONE_KEY + box) for box in _offers(view) if box not in _LETTERS)
    prompt = replace(
        with_choices(dice.prompt, boxes),
        explained="".join(_LETTERS),
        escape=None,
        taps=taps,
        is_routine=True,
    )
    return Question(prompt, read, dice.marks)


def _box_question(view: View[YahtseeTable]) -> Question:
    def read(key: str) -> Answer:
        if key == BACKSPACE:
            return turn_question(view)
        if key == _ABANDON.key:
            cost = f"lose {dollars(view.staked)}" if view.staked else "have no score"
            label = f"Abandon the game, and {cost}? F3 only pauses it."
            return _if_sure(label, "quit", _box_question(view))
        return _score(view, key, _box_question)

    offered = [_choice(box, "box") for box in _offers(view)]
    back = BACKSPACE if view.table.rerolls else None
    if back:
        offered.append(Choice(back, "dice"))
    offered.append(_ABANDON)
    return Question(
        Prompt(
            "Choice:",
            tuple(offered),
            explained=BOXES,
            escape=back,
            touch_label="Tap a box to score it.",
        ),
        read,
    )


def _offers(view: View[YahtseeTable]) -> dict[str, Entry]:
    return entries(view.table.cards[view.seat], view.table.dice, view.table.rules)


@cache
def _choice(box: str, does: str) -> Choice:
    return Choice(box, does, on="card", also=tuple(BOX_NAMES[box].lower().split()[:1]))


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
