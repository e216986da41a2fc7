"""Yahtsee, explained."""

from collections.abc import Iterator

from door.base.text import listed
from door.call.help import Either
from door.tables.guide import Guide, Lesson, per_cent
from door.tables.guides.shared import HOLDING, SEVERAL
from door.ui.prompt import Entry
from engine.dice import Dice, throws
from engine.game import View
from engine.games.yahtsee import REROLLS, YahtseeTable
from engine.moves import places_of
from engine.scorecard import BONUS_AT, BOX_NAMES, FIXED, LEFT, Card, box_score, entries

_FAIR_HOPE = 0.1  # a smaller chance is not what the dice are kept for

_DICE = Either(
    "Aim for matching dice, or a run. Type the numbers under those to roll again, such as {45}, "
    "then {Enter}. Or fill a box by its letter.",
    f"Aim for matching dice, or a run. {HOLDING} Or tap a box to score.",
)
_AGAIN = Either(
    "Each open box shows what these dice would score. Press its letter to fill it, or use your "
    "last re-roll.",
    "Each open box shows what these dice would score. Tap it to fill it, or use your last re-roll.",
)
_BOX = Either(
    "Now fill a box, by the key beside it. Each shows what it would score, and is filled only "
    "once.",
    "Now tap a box. Each shows what it would score, and is filled only once.",
)
_BONUS = (
    "Ones to Sixes count only the dice with that face. Make 63 there, which is three of each, for "
    "a bonus of 35."
)
_SETS = (
    "3 or 4 of a kind scores all five dice. A full house is three alike and a pair. A Yahtsee is "
    "five alike."
)
_RUNS = (
    "A small straight is four in a row, such as 2 3 4 5, and a large one is five. Chance takes any "
    "dice: save it for a bad turn."
)
_ZERO = "Nothing fits, so a box must take a 0. Give up one that pays little or is hard to make."


class YahtseeGuide(Guide[YahtseeTable]):
    aim = (
        "Fill the thirteen boxes, one a turn, for the highest total. Each turn, roll five dice, "
        "re-roll any of them up to twice, and pick a box."
    )
    example = (5, 5, 5, 2, 2), "25 in Full house, 19 in 3 of a kind, or 15 in Fives"
    how_to = Either(
        "To re-roll, type the numbers under those dice, such as {45}, then {Enter}. Each open box "
        "shows what it would score, and its letter fills it. Make 63 in Ones to Sixes for a bonus "
        "of 35.",
        f"{HOLDING} Each open box shows what it would score: tap it to fill it. Make 63 in Ones to "
        "Sixes for a bonus of 35.",
    )
    fine_print = (
        "Dice that do not fit a box put a 0 in it. Against the house, it is free to play.",
        "  Ones to Sixes     the dice showing that face\n"
        "  3 or 4 of a kind  all five dice\n"
        "  Full house        25, for three and two\n"
        "  Straights         30 for four in a row, 40 for five\n"
        "  Yahtsee           50, for five alike\n"
        "  Chance            all five dice",
        Either(
            "Any key makes a turn's first roll. {A} marks all five dice. {E} fills 3 of a kind, "
            "and {K} 4 of a kind. {0} takes you to the Choice prompt, where {3} and {4} fill those "
            "too. There {Backspace} goes back to the dice, and {Q} abandons the game, which then "
            "has no score. In plain text, {=} reads out the whole card.",
            "With no dice held, {Roll} throws all five. {Score} leads to {Abandon}, which ends the "
            "game with no score.",
        ),
        "Five alike is no full house. A further five alike follows the sysop's choice of rules. "
        "Classic: if Yahtsee holds 50, that box scores 100 more and no box is filled, so the game "
        "lasts a turn longer.",
        "Official rules, which Yahtsee (1991) did not have: a further five alike scores 100 if "
        "Yahtsee holds 50, and must go in its own box on the left; failing that in any on the "
        "right, at full value; failing that, as a 0 on the left.",
        Either(
            "Before the first roll, {M} sets up a match against a computer card.",
            "Before the first roll, {Match} sets you against a computer card.",
        ),
        Either(
            f"{SEVERAL} The card beside yours is the mover's, and {{=}} shows each of the others.",
            f"{SEVERAL} The card beside yours is the mover's. Tap any seat to see its card.",
        ),
    )

    def lessons(self, view: View[YahtseeTable], entry: Entry) -> Iterator[Lesson]:
        table = view.table
        if not table.dice or view.turn != view.seat:
            return
        offers = entries(table.cards[view.seat], table.dice, table.rules).values()
        if entry == "dice":
            yield Lesson("dice", _DICE) if table.rerolls == REROLLS else Lesson("again", _AGAIN)
        elif any(offer.points + offer.extra for offer in offers):
            yield Lesson("box", _BOX)
        else:
            yield Lesson("zero", _ZERO)
        yield from (Lesson("bonus", _BONUS), Lesson("sets", _SETS), Lesson("runs", _RUNS))

    def why(self, view: View[YahtseeTable], move: str) -> str:
        table, (verb, what) = view.table, move.split()
        card = table.cards[view.seat]
        if verb == "score":
            return _why_score(table, card, what)
        rolled = places_of(what)
        return _why_keep(
            card, tuple(face for at, face in enumerate(table.dice) if at not in rolled)
        )


def _why_score(table: YahtseeTable, card: Card, box: str) -> str:
    offers = entries(card, table.dice, table.rules)
    pays = {each: entry.points + entry.extra for each, entry in offers.items()}
    richest = max(pays, key=pays.__getitem__)
    if len(pays) == 1:
        return f"It is the only box for these dice, and pays {pays[box]}."
    if not pays[box]:
        return "It pays 0, but nothing fits well, and you will miss this box least."
    if box in LEFT and table.dice.count(LEFT.index(box) + 1) >= 3 and _bonus_is_open(card):
        return f"It pays {pays[box]}, and three or more of a face helps towards the bonus."
    if pays[richest] > pays[box]:
        return f"{BOX_NAMES[richest]} pays more now, but is worth keeping for a later turn."
    return f"It pays {pays[box]}, and no open box pays more for these dice."


def _bonus_is_open(card: Card) -> bool:
    at_best = sum(5 * face for face, box in enumerate(LEFT, 1) if box not in card.boxes)
    return card.left < BONUS_AT <= card.left + at_best


def _why_keep(card: Card, kept: Dice) -> str:
    if not kept:
        return "None of these dice is worth keeping for the boxes that are left."
    sets = LEFT[kept[0] - 1] + "34y"[max(0, len(kept) - 2) :]
    if len(set(kept)) == 1 and (uses := [BOX_NAMES[box] for box in sets if box not in card.boxes]):
        another = per_cent(1 - (5 / 6) ** (5 - len(kept)))
        return (
            f"More {kept[0]}s would help {listed(uses[:2])}. Another comes {another} of the time."
        )
    for box in "slu":
        chance = sum(p for thrown, p in throws(5 - len(kept)) if box_score(box, kept + thrown))
        if box not in card.boxes and _FAIR_HOPE < chance < 0.99:
            name = BOX_NAMES[box].lower()
            return (
                f"A {name} pays {FIXED[box]}. The chance of one on this throw is "
                f"{per_cent(chance)}."
            )
    return "These dice do most for the boxes that are left."
