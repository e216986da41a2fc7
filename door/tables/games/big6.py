"""Big 6."""

from door.base.text import dollars, few_figures, listed
from door.tables.layouts.bank import NUMBERS, SeveralBetsScreen, face_spots, results, side_note
from door.tables.screen import Moment
from door.ui.parts.dice import spoken
from door.ui.parts.part import Part
from door.ui.parts.text import Say
from engine.game import Event, View
from engine.games.big6 import MOST_NUMBERS, Big6, Big6Table

_NOTE = side_note("Back up to", "three numbers.", "", "Each one that shows", "pays 1 to 1.")


class Big6Screen(SeveralBetsScreen[Big6Table]):
    game = Big6
    dice_count = 3
    spots = NUMBERS
    examples = "4"
    which_spot = "On which number?"
    guide = "door.tables.guides.big6:Big6Guide"

    def parts(self, now: Moment[Big6Table]) -> list[Part]:
        view = now.view
        parts = self.above_spots(now, now.dice.table.dice, _NOTE)
        parts.append(face_spots(view, view.table.dice))
        if view.table.bets and not view.over:
            bets = (f"{dollars(amount)} on {number}" for number, amount in view.table.bets.items())
            parts.append(Say(f"Your stakes: {', '.join(bets)}."))
        return parts

    def open_keys(self, view: View[Big6Table]) -> str:
        taken = set(map(str, view.table.bets))
        return (
            "".join(key for key in NUMBERS if key not in taken) if len(taken) < MOST_NUMBERS else ""
        )

    def reason(self, view: View[Big6Table]) -> str:
        gains = sorted(results(view).items())
        won = {number: gain for number, gain in gains if gain > 0}
        lost = {number: -gain for number, gain in gains if gain < 0}
        winning, losing = few_figures(sum(won.values())), few_figures(sum(lost.values()))
        yours, hits, misses = self.seats.whose(0), listed(list(won)), listed(list(lost))
        if not won:
            return f"{yours} {misses} did not come up, losing {losing}."
        but = f", but {misses} did not, losing {losing}" if lost else ""
        return f"{yours} {hits} came up, winning {winning}{but}."

    def narrate(self, event: Event, view: View[Big6Table]) -> str:
        if event.kind == "reroll":
            return f"A repeat is rolled again: {spoken(event.dice)}."
        return super().narrate(event, view)
