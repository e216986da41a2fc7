"""Positions at Liar Dice, for the opponents' tests."""

from engine.dice import from_digits
from engine.liar.order import CLAIMS, TOP, ordinal
from engine.record import Record, new_record
from engine.round import Round, restore
from tests.support.random_play import random_dice


def position(faces, *moves):
    """Seat 0 opens."""
    return restore(Record("liar", faces, ("bet 1", *moves), first=0))


def claimed(move):
    return from_digits(move.split()[1])


def wild_choices(rng, rounds):
    """Each choice in rounds of creeping raises, wild leaps, odd re-rolls and redeals."""
    for _ in range(rounds):
        played = Round(new_record("liar", first=rng.choice([0, 1, None])))
        played.move("bet 1")
        played.roll_on(random_dice(rng))
        stride = rng.choice([1, 4, 30, TOP])
        while not played.over:
            yield played
            played.move(_wild_move(played.view(played.turn), stride, rng))
            played.roll_on(random_dice(rng))


def _wild_move(view, stride, rng):
    if view.ask == "deal":
        return rng.choice(["stand", "redeal"])
    if view.table.may_call and rng.random() < 0.12:
        return "liar"
    if view.table.may_reroll and rng.random() < 0.35:
        return "reroll " + "".join(rng.sample("12345", rng.randint(1, 5)))
    return CLAIMS[min(ordinal(view.table.claim) + rng.randint(1, stride), TOP)]
