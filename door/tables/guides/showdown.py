"""What Poker Dice and High Dice explain in the same way."""

from collections.abc import Iterator
from typing import ClassVar

from door.call.help import Either
from door.tables.guide import Lesson, per_cent
from door.tables.guides.shared import HOLDING, DuelGuide, chance_to_beat
from door.ui.prompt import Entry
from engine.coach import hint
from engine.game import View
from engine.games.showdown import Showdown, ShowdownTable
from engine.moves import places_of

NONE_KEYS = "{S}, {0}, {N} or {Enter}"
_MORE_TO_COME = Lesson(
    "several", "Others play after you, and will know what to beat. A narrow lead may not last."
)
_LAST = Lesson("last", "Everyone else has finished. Stand as soon as you are ahead.")


class ShowdownGuide(DuelGuide[ShowdownTable]):
    game: ClassVar[type[Showdown]]
    how_to = Either(
        "Type the numbers under the dice to roll again, such as {135}, then {Enter}. Or {S} "
        "stands: you keep all five, and your turn ends.",
        f"{HOLDING} {{Stand}} keeps all five, and ends your turn.",
    )

    def choice_lessons(self, view: View[ShowdownTable], entry: Entry) -> Iterator[Lesson]:
        yield Lesson("reroll", self.how_to)
        if view.seats > 2:
            yield _MORE_TO_COME if self.game.rivals(view).to_come else _LAST
        elif view.table.hands[1 - view.seat]:
            yield Lesson("second", "Your opponent has finished. Stand as soon as you are ahead.")
        else:
            yield Lesson("first", "You go first, so your opponent will know just what to beat.")

    def why(self, view: View[ShowdownTable], move: str) -> str:
        mine, theirs = view.table.hands[view.seat], view.table.hands[1 - view.seat]
        lead = self.game.worth(mine) - self.game.worth(theirs or mine)
        if move == "stand":
            if not theirs:
                return "A re-roll would risk more than it could gain."
            if lead > 0:
                return "You are ahead, so standing wins."
            return "Standing ties, and a re-roll would gain nothing on average."
        if not theirs:
            stand = next(each for each in hint(view).ranked if each.move == "stand")
            left = per_cent((1 + stand.value) / 2)
            return f"Your opponent has yet to roll, and standing leaves you a chance of {left}."
        chance = chance_to_beat(mine, places_of(move.split()[1]), theirs, self.game.worth)
        fate = f"Standing would {'lose' if lead else 'only tie'}."
        if not chance:
            return f"{fate} This cannot put you ahead, but it keeps your best hope."
        return f"{fate} The chance that this one throw puts you ahead is {per_cent(chance)}."
