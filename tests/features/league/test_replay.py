"""Which of another board's games the league believes."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from door.features.daily.store.daily import league_daily
from door.features.league.standings import replays
from engine.record import Record, dump_record, new_record
from engine.round import Round, answer_line
from tests.support.league.boards import LEAGUE, as_game, dice_of, play
from tests.support.spellings import any_move

GAME = as_game("Pip", play(random.Random(1)))
DAILY = as_game("Pip", play(random.Random(2), dice_of("2027-01-14")))


def test_a_game_counts_only_if_it_replays():
    assert replays(GAME, None)
    quitter = Round(new_record("yahtsee"))
    quitter.roll((6, 6, 6, 6, 6))
    quitter.move("quit")
    for false in (
        replace(GAME, score=GAME.score + 1),
        replace(GAME, moves=GAME.moves[:-1]),
        replace(GAME, moves=(*GAME.moves, "score y")),
        replace(GAME, moves=("", *GAME.moves)),
        replace(GAME, faces=GAME.faces + "6"),
        replace(GAME, score=0, faces=quitter.faces, moves=("quit",)),
    ):
        assert not replays(false, None)


def test_a_daily_counts_only_on_that_days_dice_and_rules():
    day = league_daily(LEAGUE, "2027-01-14")
    assert replays(DAILY, day)
    assert not replays(DAILY, league_daily(LEAGUE, "2027-01-13"))
    assert not replays(GAME, day)
    assert not replays(replace(DAILY, rules="official"), day)


def altered(game, rng):
    faces, moves = list(game.faces), list(game.moves)
    part, new = rng.choice(
        [(faces, rng.choice("123456")), (moves, any_move(["yahtsee", "liar", "craps"], rng))]
    )
    at = rng.randint(0, len(part))
    part[at : at + rng.randint(0, 1)] = rng.choice([[], [new], [new]])
    rules = rng.choice([game.rules] * 3 + ["classic", "official"])
    return replace(game, faces="".join(faces), moves=tuple(moves), rules=rules)


@pytest.mark.parametrize("rules", ["classic", "official"])
@pytest.mark.parametrize("loaded", ["123456", "5" * 20 + "26"], ids=["fair", "jokers"])
def test_whole_and_altered_games_are_judged_as_the_engine_judges_them(rng, rules, loaded):
    def dice(roll):
        return tuple(int(rng.choice(loaded)) for _ in roll.places)

    verdicts = Counter()
    for _ in range(30):
        whole = as_game("Pip", play(rng, dice, rules=rules))
        for game in (whole, *(altered(whole, rng) for _ in range(15))):
            record = Record("yahtsee", game.faces, game.moves, rules=game.rules)
            score = answer_line(dump_record(record), Round.result).get("score")
            verdicts[score is None] += 1
            assert replays(game, None) == (score == game.score)
            assert score is None or replays(replace(game, score=score), None)
    assert min(verdicts[True], verdicts[False]) > 40


def test_a_third_reroll_is_refused():
    def game(rerolls):
        moves = ("reroll 1",) * rerolls + tuple(f"score {box}" for box in "othfvx34uslyc")
        return replace(GAME, score=100, faces="12345" + "1" * rerolls + "12345" * 12, moves=moves)

    assert replays(game(2), None) and not replays(game(3), None)
