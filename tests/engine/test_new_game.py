"""A game that the source has never heard of is replayed, advised, played against and reviewed."""

import random

import pytest

from engine import coach, opponents
from engine.advisors import ADVISORS
from engine.game import Game
from engine.games import GAMES
from engine.games.onethrow import OneThrow
from engine.levels import LEVELS, STRONGEST
from engine.record import Record, dump_record, new_record, parse_record
from engine.round import Round, restore
from tests.support.best_play import reviewed
from tests.support.pig.rules import Pig, PigTable
from tests.support.random_play import random_dice, random_round


class UnsolvedPig(Pig):
    key = "unsolved"
    is_solved = False


class Sixes(OneThrow):
    """Against the bank, with no advisor."""

    key = title = "sixes"
    dice_count = 1
    spots = ("six", "other")

    @staticmethod
    def payout(spot, dice):
        if spot == "six":
            return 4 if dice == (6,) else -1
        return -1 if dice == (6,) else 0


class HighDie(Game[None]):
    """The least that a game can be: no choices, no advisor and no odds."""

    key = title = "highdie"
    has_opponent = True

    def play(self):
        yield from self.take_stake()
        self.award((yield from self.find_first()))

    def table(self, seat):
        return None


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    for game in (Pig, UnsolvedPig, Sixes, HighDie):
        monkeypatch.setitem(GAMES, game.key, game)
    for game in (Pig, UnsolvedPig):
        monkeypatch.setitem(ADVISORS, game.key, "tests.support.pig.advisor:PigAdvisor")


# Seat 0 starts and holds 6; seat 1 loses 5 to a 1; seat 0 rolls 14 more.
WON = Record("pig", "61" + "6" + "51" + "662", ("bet 10", "hold", "roll", "roll", "roll"))


def test_pig_is_played_by_its_rules():
    played = restore(WON)
    assert played.result() == {"finished": True, "score": 20, "net": 10, "nets": [10, -10]}
    assert played.view(0).table == PigTable(scores=(20, 0), pot=0, die=2, roller=0)
    turns = [(e.kind, e.seat, e.amount) for e in played.game.events if e.kind in ("hold", "bust")]
    assert turns == [("hold", 0, 6), ("bust", 1, 5), ("hold", 0, 14)]


def test_a_forfeit_leaves_no_score():
    played = restore(Record("pig", "6165", ("bet 10", "hold", "forfeit 1"), live=True))
    assert played.result() == {"finished": True, "score": None, "net": 10, "nets": [10, -10]}


def test_pig_is_advised():
    played = restore(Record("pig", "612", ("bet 10",)))
    hint = coach.hint(played.view(0))
    assert (hint.measure, [choice.move for choice in hint.ranked]) == ("dollars", ["roll", "hold"])
    assert coach.advise(played) == {"moves": {"roll": 1.0}, "value": hint.ranked[0].value}
    assert coach.advise(Round(new_record("pig"))) == {"moves": {"bet 1": 1.0}, "value": 0.0}


def first_seat_net(levels, rounds):
    rng, net = random.Random(1), 0
    for _ in range(rounds):
        played = restore(Record("pig", "61", ("bet 1",)))
        played.roll_on(random_dice(rng))
        while not played.over:
            view = played.view(played.turn)
            played.move(opponents.choose(levels[view.seat], view, rng.random()))
            played.roll_on(random_dice(rng))
        net += played.result()["net"]
    return net / rounds


def test_the_strongest_opponents_earn_what_the_advisor_expects():
    expected = coach.prospects(Round(new_record("pig")).view(0)).going_first
    earned = first_seat_net([STRONGEST] * 2, rounds=2000)
    assert earned == pytest.approx(expected, abs=0.06) and expected > 0.1


def test_an_advisor_with_no_rule_of_thumb_still_has_three_strengths():
    view = restore(Record("pig", "612", ("bet 1",))).view(0)
    best = [opponents.moves(level, view)["roll"] for level in LEVELS]
    assert best[0] < best[1] < best[2] == 1


def test_pig_is_reviewed():
    found = reviewed(WON)
    assert (found.exact, found.result, found.choices, found.best_choices) == (True, 1000, 3, 2)
    assert [(mistake.move, mistake.better) for mistake in found.mistakes] == [("hold", "roll")]
    assert found.skill == -found.mistakes[0].cost


@pytest.mark.parametrize(
    ("game", "exact"), [("pig", True), ("unsolved", False), ("sixes", True), ("highdie", False)]
)
def test_any_round_replays_and_its_review_adds_up(game, exact):
    rng = random.Random(1)
    for _ in range(20):
        played = random_round(new_record(game), rng)
        record = parse_record(dump_record(played.record()))
        assert restore(record).view(0) == played.view(0)
        for seat in range(played.game.seats):
            found = reviewed(record, seat)
            assert (found.exact, found.par + found.luck + found.skill) == (exact, found.result)


def test_a_game_against_the_bank_needs_no_advisor():
    played = Round(new_record("sixes"))
    edges = [str(odds.edge) for odds in coach.prospects(played.view(0)).odds]
    assert edges == ["1/6", "1/6"]
    assert coach.advise(played) == {"moves": {"bet 1 six": 1.0}, "value": pytest.approx(-1 / 6)}
    assert opponents.demo_bet(played.view(0), min) == "bet 10 other"


def test_a_game_with_no_odds_is_advised_without_a_value():
    played = Round(new_record("highdie"))
    assert coach.prospects(played.view(0)) == coach.Prospects()
    assert coach.advise(played) == {"moves": {"bet 1": 1.0}}
