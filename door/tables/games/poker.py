"""Poker Dice."""

from door.tables.layouts.duel import reminder
from door.tables.layouts.showdown import ShowdownScreen
from engine.dice import Dice
from engine.games.poker import PokerDice
from engine.hands import hand_name, margin, spare_dice


class PokerScreen(ShowdownScreen):
    game = PokerDice
    rerolls_each = PokerDice.reroll_limit
    aim = "Three re-rolls each. The better hand wins."
    notes = reminder(
        "Best first",
        *("Five alike", "Four alike", "Full house", "Three alike", "Two pairs", "A pair"),
        listed=True,
    )
    guide = "door.tables.guides.poker:PokerGuide"

    def describe(self, dice: Dice) -> str:
        return hand_name(dice, straights=False)

    def target(self, dice: Dice) -> str:
        name, spares = self.describe(dice), spare_dice(dice, straights=False)
        if len(spares) > 1:
            return f"{name}, spare dice adding to {sum(spares)}"
        return f"{name} and a spare {spares[0]}" if spares else name

    def margin(self, one: Dice, other: Dice) -> str:
        return margin(one, other, straights=False)

    def owned(self, dice: Dice) -> str:
        is_matched = len(set(dice)) < len(dice)
        return self.describe(dice).removeprefix("a ") if is_matched else "unmatched dice"
