"""What must hold for every game, whatever is rolled and chosen."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.game import Roll
from engine.games import GAMES
from engine.record import dump_record, new_record, parse_record
from engine.round import Round, restore
from tests.support.fuzzing import fuzzed
from tests.support.random_play import random_dice, random_move

TERMS = [new_record(game) for game in GAMES] + [
    new_record("yahtsee", rules="official"),
    new_record("yahtsee", cards=2),
    new_record("liar", first=1),
]


def views(played):
    return played.view(0), played.view(1)


def with_other_dice_changed(played, seat, owners):
    """The same round, had the other seat's hands come out differently."""
    high_die = 2 * sum(event.kind == "highdie" for event in played.game.events)
    faces = (
        face if owner == seat or index < high_die else str(int(face) % 6 + 1)
        for index, (face, owner) in enumerate(zip(played.faces, owners, strict=True))
    )
    return restore(replace(played.record(), faces="".join(faces)))


@pytest.mark.parametrize("terms", TERMS, ids=dump_record)
@fuzzed(25)
@given(seed=st.integers(0, 2**32))
def test_it_ends_replays_resumes_and_keeps_its_secrets(terms, seed):
    rng, played, owners = random.Random(seed), Round(terms), []
    for _ in range(2000):
        if played.over:
            break
        if isinstance(played.pending, Roll):
            owners += [played.pending.seat] * len(played.pending.places)
            played.roll(random_dice(rng)(played.pending))
        else:
            played.move(random_move(played, rng))
        resumed = restore(parse_record(dump_record(played.record())))
        assert views(resumed) == views(played)
        assert resumed.result() == played.result()
        if terms.game == "liar" and not played.game.shown:
            for seat in (0, 1):
                assert with_other_dice_changed(played, seat, owners).view(seat) == played.view(seat)
    assert played.over
    mine, theirs = views(played)
    assert mine.seats == 1 or mine.net == -theirs.net
    assert -mine.staked <= mine.net <= 9 * mine.staked
