import random
from collections import Counter
from statistics import fmean, stdev

import pytest

from engine.advisors import advisor_of
from engine.levels import BEGINNER, LEVELS, PRACTISED, STRONGEST
from engine.opponents import choose, moves
from engine.record import Record, new_record
from engine.round import Round, restore
from tests.support.best_play import SOLVED, rank
from tests.support.random_play import random_dice, random_move


def play(terms, player, rng):
    """A finished round, in which `player(played)` makes every move after the stake."""
    played = Round(terms)
    if played.turn is not None:
        played.move("bet 1")
    played.roll_on(random_dice(rng))
    while not played.over:
        played.move(player(played))
        played.roll_on(random_dice(rng))
    return played


def by_level(levels, rng):
    return lambda played: choose(levels[played.turn], played.view(played.turn), rng.random())


def surely_positive(samples):
    return fmean(samples) > 3 * stdev(samples) / len(samples) ** 0.5


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", ["liar", *SOLVED])
def test_every_move_is_legal_from_either_seat_whatever_came_before(game, level):
    rng, seats = random.Random(1), set()

    def erratic(played):
        chance = rng.choice([0.0, rng.random(), 1 - 2**-53])
        played.check(move := choose(level, played.view(played.turn), chance))
        seats.add(played.turn)
        return move if rng.random() < 0.7 else random_move(played, rng)

    for _ in range({"yahtsee": 10, "farkle": 5}.get(game, 200)):
        play(new_record(game, cards=2, rules=rng.choice(["classic", "official"])), erratic, rng)
    assert seats == {0, 1}


def value_given_up(game, level, rng):
    """In each of many rounds, by both seats: far steadier than wins and losses."""
    lost = []

    def watched(played):
        view = played.view(played.turn)
        move, ranked = choose(level, view, rng.random()), rank(view)
        lost[-1] += ranked[0].value - advisor_of(game).listed_as(move, ranked, view).value
        return move

    for _ in range({"yahtsee": 12, "farkle": 60, "dice21": 1000}.get(game, 120)):
        lost.append(0)
        play(new_record(game), watched, rng)
    return lost


@pytest.mark.parametrize("game", SOLVED)
def test_a_stronger_level_gives_up_less_and_the_strongest_nothing(game):
    beginner, practised, strongest = (value_given_up(game, n, random.Random(n)) for n in LEVELS)
    assert not any(strongest)
    assert surely_positive(practised)
    assert surely_positive([weak - fair for weak, fair in zip(beginner, practised, strict=True)])


@pytest.mark.parametrize("levels", [(PRACTISED, BEGINNER), (STRONGEST, BEGINNER)])
def test_a_stronger_liar_wins(levels):
    rng = random.Random(1)
    rounds = (
        play(new_record("liar", first=n % 2), by_level(levels, rng), rng) for n in range(4000)
    )
    assert surely_positive([played.view(0).net for played in rounds])


def test_chance_picks_each_move_as_often_as_the_mix_says():
    rng, views = random.Random(1), []

    def watched(played):
        views.append(played.view(played.turn))
        return choose(STRONGEST, views[-1], rng.random())

    for _ in range(10):
        play(new_record("liar"), watched, rng)
    view = max(views, key=lambda view: len(moves(STRONGEST, view)))
    mix = moves(STRONGEST, view)
    picked = Counter(choose(STRONGEST, view, step / 500) for step in range(500))
    assert len(picked) > 1
    assert {move: picked[move] / 500 for move in mix} == pytest.approx(mix, abs=0.0021)


@pytest.mark.parametrize(
    ("level", "faces", "made", "seat"),
    [(3, "614", ("bet 1",), 0), (2, "614", ("bet 1",), 1), (0, "", (), 0)],
    ids=["no such level", "out of turn", "a bet"],
)
def test_a_request_that_makes_no_sense_is_refused(level, faces, made, seat):
    with pytest.raises(ValueError, match="opponent"):
        choose(level, restore(Record("dice21", faces, made)).view(seat), 0.5)
