"""Big 6, explained."""

from collections.abc import Iterator

from door.call.help import Either
from door.tables.guide import Guide, Lesson
from door.tables.guides.shared import ON_A_NUMBER
from door.tables.screen import GameScreen
from door.ui.prompt import Entry
from engine.game import View
from engine.games.big6 import Big6Table

_ROLL = Either(
    "Bet on up to three numbers. {Enter} rolls, and {U} takes back the last bet.",
    "Bet on up to three numbers, and then {Roll}. {Undo} takes back the last bet.",
)


class Big6Guide(Guide[Big6Table]):
    aim = (
        "Bet on up to three numbers. Three different faces are rolled, and each of your numbers "
        "that shows wins as much as you bet on it."
    )
    example = (2, 4, 6), "Bets on 2, 4 or 6 win; on 1, 3 or 5 they lose"
    how_to = Either(f"{ON_A_NUMBER.keys} {_ROLL.keys}", f"{ON_A_NUMBER.taps} {_ROLL.taps}")
    fine_print = (
        "Any die that repeats a face is rolled again, until three different faces are up. So half "
        "the faces always show, and the house has no edge at all.",
    )

    def lessons(self, view: View[Big6Table], entry: Entry) -> Iterator[Lesson]:
        if view.ask:
            yield Lesson("roll", _ROLL) if view.staked else Lesson("bet", ON_A_NUMBER)

    def bet_name(self, screen: GameScreen[Big6Table], bet: str) -> str:
        return "Each number"
