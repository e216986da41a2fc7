"""Dice 21, explained."""

from collections.abc import Iterator

from door.call.help import Either
from door.tables.guide import Lesson, per_cent
from door.tables.guides.shared import HIGH_DIE, SEVERAL, DuelGuide
from door.ui.prompt import Entry
from engine.dice import FACES
from engine.game import View
from engine.games.dice21 import TARGET, Dice21Table, standing


class Dice21Guide(DuelGuide[Dice21Table]):
    aim = (
        "Roll one die as often as you dare, adding as you go. Whoever stops nearest 21 wins, "
        "but go over 21 and you lose on the spot."
    )
    example = (6, 5, 3, 5), "19 in four rolls: a 3 or more would now go over"
    how_to = Either(
        "The safe rolls are made for you. Now {R} rolls again, and risks going over. {S} stands: "
        "you stop, and keep your total.",
        "The safe rolls are made for you. Now {Roll} risks going over 21, and {Stand} stops and "
        "keeps your total.",
    )
    fine_print = (
        f"{HIGH_DIE} That seat plays its whole turn, then the other. While no die could take you "
        "past 21, the rolls are made for you. Reaching 21 ends your turn.",
        "The higher total wins even money. If the totals are equal, the seat that needed fewer "
        "rolls wins; if those are equal too, it is a tie.",
        f"{SEVERAL} Going over 21 puts you out, and the last seat left wins at once.",
    )

    def choice_lessons(self, view: View[Dice21Table], entry: Entry) -> Iterator[Lesson]:
        yield Lesson("roll", self.how_to)

    def why(self, view: View[Dice21Table], move: str) -> str:
        mine, theirs = view.table.rolls[view.seat], view.table.rolls[1 - view.seat]
        busts = per_cent(sum(sum(mine) + face > TARGET for face in FACES) / len(FACES))
        if not theirs:
            if move == "roll":
                return f"{sum(mine)} is too easy to beat, and only {busts} of rolls go over."
            return f"{busts} of rolls go over. Let your opponent take the risk of beating you."
        own, other = standing(sum(mine), len(mine)), standing(sum(theirs), len(theirs))
        if move == "roll":
            fate = "only tie" if own == other else "lose"
            return f"Standing would {fate}, so risk the {busts} of rolls that go over."
        if own > other:
            how = "level, in fewer rolls" if own[0] == other[0] else "ahead"
            return f"You are {how}, so standing wins."
        if own == other:
            return f"Standing ties, and {busts} of rolls go over."
        return "No roll can save this round."
