"""Random dice and random legal moves, for any game."""

from engine.games.craps import LINES
from engine.moves import IllegalMove
from engine.round import Round
from engine.scorecard import BOXES


def random_dice(rng):
    return lambda roll: tuple(rng.randint(1, 6) for _ in roll.places)


def any_move(rng):
    spot = rng.choice([*LINES, *"123456", "under", "over", "seven"])
    places = "".join(rng.sample("12345", rng.randint(1, 5)))
    return rng.choice(
        [
            *("stand", "redeal", "liar", "roll"),
            f"bet {rng.randint(0, 40)}",
            f"bet {rng.randint(1, 40)} {spot}",
            f"reroll {places}",
            "claim " + "".join(rng.choices("123456", k=5)),
            "claim " + rng.choice("123456") * 5,
            f"score {rng.choice(BOXES)}",
        ]
    )


def random_move(played, rng):
    while True:
        try:
            played.check(move := any_move(rng))
        except IllegalMove:
            continue
        return move


def random_round(terms, rng):
    """A finished round."""
    played = Round(terms)
    played.roll_on(random_dice(rng))
    while not played.over:
        played.move(random_move(played, rng))
        played.roll_on(random_dice(rng))
    return played
