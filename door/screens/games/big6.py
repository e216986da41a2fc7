from door.screens.art.dice import spoken
from door.screens.games.bank import NUMBERS, number_spots, side_note
from door.screens.games.base import AnyView
from door.screens.games.several import SeveralBetsScreen
from door.text import dollars
from door.ui.widgets import Say, Widget
from engine.game import Event


class Screen(SeveralBetsScreen):
    dice_count = 3
    spots = NUMBERS
    example = ("25 4", "is $25 on 4")
    question = "On which number?"
    rules = (
        "Stake on one, two or three different numbers. Three dice are then rolled, and any die "
        "that repeats a face is rolled again, until three different faces are up.",
        "Each of your numbers that shows wins even money, and each that does not loses. Half the "
        "faces always show, so the house has no edge at all.",
        "Type an amount, a space and a number, such as {25} {4}. When your stakes are down, "
        "{Enter} rolls.",
    )

    def table_top(self, view: AnyView) -> list[Widget]:
        bets = ", ".join(f"{dollars(amount)} on {n}" for n, amount in view.table.bets.items())
        return [
            side_note(2, "Back up to", "three", "numbers."),
            side_note(64, "Each one", "that shows", "pays 1 to 1."),
            *number_spots(view),
            *([Say(f"Your stakes: {bets}.")] if bets and not view.over else []),
        ]

    def narrate(self, event: Event, view: AnyView) -> str:
        if event.kind == "reroll":
            return f"A repeat is rolled again: {spoken(event.dice)}."
        return super().narrate(event, view)
