"""Grading a record, and the `review` command."""

import json
import random

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from door.cli.commands import dicehall
from engine.games import GAMES
from engine.grade import grade
from engine.levels import BEGINNER, PRACTISED, STRONGEST
from engine.opponents import choose
from engine.rating import ByChoices
from engine.rating.scale import FLAWLESS, next_rank, rank_name, skill_rating
from engine.record import Record, dump_record, new_record
from engine.round import Round, restore
from tests.support.best_play import best_move, rank, reviewed

BY_CHOICES = [key for key, game in GAMES.items() if isinstance(game.rated_by, ByChoices)]
# Going second against 18, it stands on 6: a sure loss.
TIMID = Record("dice21", "166666", ("bet 10", "roll", "roll", "stand", "stand"))


def played_by(level, game, seed, stake=1):
    rng, played = random.Random(seed), Round(new_record(game))
    if not GAMES[game].solitaire:
        played.move(f"bet {stake}")
    while True:
        played.roll_on(lambda roll: tuple(rng.randint(1, 6) for _ in roll.places))
        if played.over:
            return played.record()
        strength = STRONGEST if played.turn else level
        played.move(choose(strength, played.view(played.turn), rng.random()))


@pytest.mark.parametrize("game", BY_CHOICES)
def test_a_grade_agrees_with_the_review_on_the_screen(game):
    for seed in range(4):
        record = played_by(BEGINNER, game, seed)
        found, shown = grade(record), reviewed(record)
        assert (found.choices, found.best) == (shown.choices, shown.best_choices)
        assert [slip.cost for slip in found.mistakes] == pytest.approx(
            [mistake.cost / 100 for mistake in shown.mistakes], abs=0.011
        )
        for choice in found.graded:
            assert restore(choice.position).view(0) == choice.view
            assert choice.best == best_move(choice.view)
            assert record.moves[choice.index] == choice.move


@pytest.mark.parametrize("game", BY_CHOICES)
def test_best_play_is_flawless_whatever_the_dice(game):
    for seed in range(3):
        found = grade(played_by(STRONGEST, game, seed))
        assert (found.cost, found.best) == (0, found.choices)
        assert found.rating == (FLAWLESS if found.choices else None)


def test_the_stake_makes_no_difference():
    small, large = (grade(played_by(BEGINNER, "high", 2, stake)) for stake in (1, 500))
    assert small.cost == large.cost > 0


@pytest.mark.parametrize("game", BY_CHOICES)
def test_a_hint_never_does_better_than_the_move_that_was_made(game):
    for seed in range(1 if game == "yahtsee" else 6):
        record = played_by(PRACTISED, game, seed)
        unaided = grade(record)
        for choice in unaided.graded:
            hinted = grade(record, dodged=[choice.index])
            assert hinted.charge >= unaided.charge
            assert hinted.counted == unaided.counted - 1
            assert hinted.rating <= unaided.rating


def test_a_slip_is_charged_though_the_card_is_paused_hinted_or_quit():
    paused = Record("yahtsee", "6666612345", ("score c",))
    slip = grade(paused)
    assert slip.counted == 1 and slip.charge > 30
    hinted, quit_ = grade(paused, dodged=[1]), grade(replace(paused, moves=("score c", "quit")))
    assert hinted.charge == quit_.charge > slip.charge
    assert hinted.rating == quit_.rating < slip.rating
    assert [each.move for each in quit_.mistakes] == ["score c"]


def test_the_scale():
    scale = ByChoices(practised_cost=0.5)
    assert [skill_rating(scale, cost, 10) for cost in (0, 1e-6, 5, 15)] == [2000, 1999, 1500, 1000]
    assert [rank_name(rating) for rating in (-5, 1449, 1450, 2300)] == [
        *("Novice", "Apprentice", "Regular", "Grandmaster")
    ]
    assert (next_rank(1450), next_rank(1950)) == ((1700, "Expert"), None)


def test_the_review_command():
    lines = [
        dump_record(TIMID),
        dump_record(Record("dice21", "166666", ("bet 1", "roll", "roll", "roll"))),
        dump_record(replace(TIMID, moves=TIMID.moves[:-1])),
        "nonsense",
    ]
    result = CliRunner().invoke(dicehall, ["review"], input="\n".join(lines))
    timid, luck, unfinished, nonsense = map(json.loads, result.output.splitlines())
    rolling = rank(restore(replace(TIMID, moves=TIMID.moves[:-1])).view(0))[0].value
    rating = int(2000 / (1 + (rolling + 1) / (3 * GAMES["dice21"].rated_by.practised_cost)))
    assert timid == {"choices": 1, "best": 0, "cost": rolling + 1, "rating": rating}
    assert luck == {"choices": 0, "best": 0, "cost": 0, "rating": None}
    assert "not finished" in unfinished["error"]
    assert "malformed" in nonsense["error"]
