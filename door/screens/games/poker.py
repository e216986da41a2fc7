from door.screens.games.duel import notes
from door.screens.games.shared_rules import FREE_STAKE, HANDS, HIGH_DIE, REROLLING
from door.screens.games.showdown import ShowdownScreen
from door.ui.widgets import Widget
from engine.dice import Dice
from engine.games.poker import PokerDice
from engine.hands import hand_name


class Screen(ShowdownScreen):
    game = PokerDice
    aim = "Three re-rolls each. The better hand wins."
    rules = (
        "Make a better hand than your opponent with five dice and up to three re-rolls. "
        "Straights count for nothing here.",
        f"{HIGH_DIE} That seat plays its hand out in the open, and the other then knows what "
        "to beat. Hands of equal value push.",
        REROLLING,
        FREE_STAKE,
        HANDS,
    )

    def describe(self, dice: Dice) -> str:
        return f"{hand_name(dice, straights=False)} ({PokerDice.worth(dice)})"

    def reminder(self) -> Widget:
        hands = ("Five alike", "Four alike", "Full house", "Three alike", "Two pairs", "A pair")
        return notes("Best first", *hands)
