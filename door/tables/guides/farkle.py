"""Farkle, explained."""

from collections.abc import Iterator

from door.call.help import Either
from door.tables.games.farkle import rival_total
from door.tables.games.farkle_words import risk_of, so_many_dice
from door.tables.guide import Lesson
from door.tables.guides.shared import HIGH_DIE, SEVERAL, DuelGuide
from door.ui.prompt import Entry
from engine.dice import Dice, Places
from engine.game import View
from engine.games.farkle import GOAL, Farkle, FarkleTable, at, best_score, score, scoring_places
from engine.solvers.farkle_odds import left_to_roll, legal_keeps

_CLOSE = 1000  # points from the goal, which one good turn makes
_WIDE_GAP = 1000
_CHOOSING = Either(
    "Bright dice score. {R} sets them aside and rolls the rest, but if none scores, the turn's "
    "points are lost. {B} banks them.",
    "Bright dice score. {Keep} sets them aside and rolls the rest, but if none scores, the turn's "
    "points are lost. {Bank} makes them safe.",
)
_PICKING = Either(
    "You may keep fewer, to roll more dice at less risk. Type the positions under those to keep, "
    "then {Enter}.",
    "You may keep fewer, to roll more dice at less risk. Tap the dice that you want to keep.",
)
_HOT_DICE = (
    "Hot dice: all six have scored. Keep them all, and you roll six again, adding to the turn's "
    "points."
)
_SCORES = (
    "Dice count together only if they come from the same roll.\n"
    "  A 1                               100\n"
    "  A 5                                50\n"
    "  Three 1s                        1,000\n"
    "  Three of another face  100 x the face\n"
    "  Four alike            2 x three alike\n"
    "  Five alike            3 x three alike\n"
    "  Six alike             4 x three alike\n"
    "  1 to 6                          1,500\n"
    "  Three different pairs             750"
)


class FarkleGuide(DuelGuide[FarkleTable]):
    can_tie = False
    aim = (
        "Set aside dice that score, then bank or roll the rest. A roll with no score loses the "
        "turn's points. First to 5,000 wins."
    )
    example = (4, 4, 4, 1, 5), "400 for three 4s, 100 for a 1, and 50 for a 5"
    how_to = Either(
        "{R} keeps all the dice that score, and rolls the rest. To keep only some, type their "
        "positions, then {Enter}. {B} banks the turn's points, with the best of this roll.",
        "{Keep} sets aside all the dice that score, and rolls the rest. To keep only some, tap "
        "them first. {Bank} takes the turn's points, with the best of this roll.",
    )
    fine_print = (
        _SCORES,
        f"{HIGH_DIE} A turn begins with six dice, and every die that you keep must score. When all "
        "six have, they are hot dice, and you roll six again.",
        "A roll in which nothing scores is a farkle. It ends the turn, and loses its points, but "
        "never those that you have banked. The chance of one is "
        f"{risk_of(6)} with six dice, {risk_of(5)} with five, {risk_of(4)} with four, "
        f"{risk_of(3)} with three, {risk_of(2)} with two, and {risk_of(1)} with one.",
        "A roll that would take you to 5,000 wins at once, and nobody has another turn.",
        SEVERAL.replace(", and those who tie share it", ""),
    )

    def choice_lessons(self, view: View[FarkleTable], entry: Entry) -> Iterator[Lesson]:
        dice = view.table.dice
        yield Lesson("choose", _CHOOSING)
        if score(dice):
            yield Lesson("hot", _HOT_DICE)
        elif len(legal_keeps(dice)) > 1:
            yield Lesson("pick", _PICKING)

    def why(self, view: View[FarkleTable], move: str) -> str:
        dice, kept = view.table.dice, Farkle.places_in(move)
        points, count = view.table.points + best_score(dice), left_to_roll(dice, kept)
        if not kept:
            return _why_bank(dice, points) + _for_caution(view, points)
        if kept != scoring_places(dice):
            return _why_fewer(dice, kept)
        if len(kept) == len(dice):
            return f"Hot dice: six fresh dice farkle only {risk_of(count)} of the time."
        risk = f"With {risk_of(count)} to farkle, it is worth risking {points:,} for more."
        return risk + _for_daring(view)


def _why_bank(dice: Dice, points: int) -> str:
    count = left_to_roll(dice, scoring_places(dice))
    risk = f"Rolling {so_many_dice(count)} is {risk_of(count)} to lose {points:,}"
    if len(legal_keeps(dice)) > 1:
        return f"{risk}, and keeping fewer gives up too much."
    return f"{risk}, which outweighs what it may add."


def _why_fewer(dice: Dice, kept: Places) -> str:
    count, otherwise = left_to_roll(dice, kept), left_to_roll(dice, scoring_places(dice))
    spared = best_score(dice) - score(at(dice, kept))
    return (
        f"That passes up {spared:,} to roll {so_many_dice(count)}, not {otherwise}: "
        f"{risk_of(count)} to farkle, not {risk_of(otherwise)}."
    )


def _for_caution(view: View[FarkleTable], points: int) -> str:
    total = view.table.totals[view.seat] + points
    if GOAL - total <= _CLOSE:
        return f" Banking leaves {GOAL - total:,} to go."
    lead = total - rival_total(view)
    return f" You would lead by {lead:,}." if lead > 0 else ""


def _for_daring(view: View[FarkleTable]) -> str:
    rival = rival_total(view)
    if GOAL - rival <= _CLOSE:
        return f" A rival needs only {GOAL - rival:,}."
    behind = rival - view.table.totals[view.seat]
    return f" You are {behind:,} behind." if behind >= _WIDE_GAP else ""
