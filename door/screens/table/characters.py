"""The house's three players.

What one says depends only on things that the caller has seen, so it gives nothing away.
"""

from typing import Any

from msgspec import Struct

from engine.game import View


class Character(Struct, frozen=True):
    name: str
    face: str
    about: str
    greets: tuple[str, ...]
    plays: tuple[str, ...]
    wins: tuple[str, ...]
    loses: tuple[str, ...]

    def talk(self, view: View[Any]) -> str:
        if view.over:
            lines = {0: self.loses, 1: self.wins, None: ("All square, then.",)}[view.winner]
        else:
            lines = self.plays if view.events else self.greets
        return lines[(view.staked + len(view.events) // 4) % len(lines)]


# By level, the weakest first.
CHARACTERS = (
    Character(
        "Puddle",
        "frog",
        "a beginner, and too honest",
        greets=("I brought my own dollar!",),
        plays=("Is it my go?", "The dots are the numbers, yes?", "I like the square ones."),
        wins=("I won? I won!", "Wait until the pond hears."),
        loses=("That was my lunch money.", "Was that bad? That looked bad."),
    ),
    Character(
        "Marmalade",
        "cat",
        "plays by rule of thumb",
        greets=("Sit. Mind the tail.",),
        plays=("Take your time. I nap.", "I may knock one off the table.", "Mm. Go on."),
        wins=("As it should be.", "Leave it by the saucer."),
        loses=("I meant to do that.", "I was hardly watching."),
    ),
    Character(
        "Old Hoot",
        "owl",
        "the best in the house",
        greets=("Good evening. Name your stake.",),
        plays=("I have all night.", "Interesting.", "The dice have no memory. I do."),
        wins=("The house thanks you.", "Arithmetic, my dear caller."),
        loses=("Well played, or well rolled.", "Enjoy it while it roosts."),
    ),
)
