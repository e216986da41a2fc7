import random
from statistics import fmean, stdev

import pytest

from engine.games import GAMES
from engine.levels import BEGINNER, STRONGEST
from engine.opponents import choose
from engine.record import MalformedRecord, Record, new_record
from engine.review import review
from engine.round import Round, restore
from tests.support.best_play import SOLVED, rank, reviewed
from tests.support.random_play import random_dice, random_round

MEAN = 25341  # of a classic card, in hundredths


def split(found):
    return found.result, found.par, found.luck, found.skill


def errors(found):
    return [(mistake.move, mistake.better, mistake.cost) for mistake in found.mistakes]


def played_by(levels, game, rng):
    played = Round(new_record(game))
    if game != "yahtsee":
        played.move("bet 100")
    played.roll_on(random_dice(rng))
    while not played.over:
        played.move(choose(levels[played.turn], played.view(played.turn), 0))
        played.roll_on(random_dice(rng))
    return played.record()


@pytest.mark.parametrize("game", GAMES)
def test_any_round_adds_up_to_its_real_result(game):
    rng = random.Random(game)
    for _ in range(8 if game in ("yahtsee", "farkle") else 60):
        rules, first = rng.choice(["classic", "official"]), rng.choice([None, 0, 1])
        played = random_round(new_record(game, rules=rules, first=first), rng)
        found, outcome = reviewed(played.record()), played.result()
        assert found.par + found.luck + found.skill == found.result
        if game == "yahtsee" or played.game.staked:
            assert found.result == 100 * outcome.get("score", outcome.get("net"))
        assert found.choices - found.best_choices == len(found.mistakes)
        costs = [mistake.cost for mistake in found.mistakes]
        assert costs == sorted(costs, reverse=True)
        assert all(cost > 0 for cost in costs)


@pytest.mark.parametrize("game", ["poker", "high", "dice21", "barbudi", "fourfivesix"])
def test_one_seat_gains_what_the_other_loses(game):
    rng = random.Random(game)
    for _ in range(30):
        record = random_round(new_record(game, first=rng.choice([None, 1])), rng).record()
        ours, theirs = reviewed(record, 0), reviewed(record, 1)
        assert split(ours) == tuple(-part for part in split(theirs))
        lost, gained = (sum(m.cost for m in found.mistakes) for found in (ours, theirs))
        assert abs(ours.skill - gained + lost) <= len(ours.mistakes) + len(theirs.mistakes)


@pytest.mark.parametrize("game", SOLVED)
def test_best_play_is_all_luck(game):
    rng = random.Random(game)
    for _ in range(5):
        found = reviewed(played_by((STRONGEST, STRONGEST), game, rng))
        assert (found.skill, found.mistakes, found.best_choices) == (0, [], found.choices)


@pytest.mark.parametrize(("game", "rounds"), [("dice21", 1000), ("high", 100), ("yahtsee", 40)])
def test_luck_evens_out_and_bad_play_does_not(game, rounds):
    rng = random.Random(game)
    found = [reviewed(played_by((BEGINNER, STRONGEST), game, rng)) for _ in range(rounds)]
    luck, skill = [one.luck for one in found], [one.skill for one in found]
    assert abs(fmean(luck)) < 3 * stdev(luck) / rounds**0.5
    assert fmean(skill) < -3 * stdev(skill) / rounds**0.5


def test_luck_is_what_the_rolls_changed():
    rng = random.Random(1)
    played, luck, expected = Round(new_record("yahtsee")), 0, 253.4116353
    played.roll_on(random_dice(rng))
    while not played.over:
        ranked = rank(played.view(0))
        luck += ranked[0].value - expected
        choice = rng.choice(ranked)
        expected = choice.value
        played.move(choice.move)
        played.roll_on(random_dice(rng))
    assert reviewed(played.record()).luck == pytest.approx(100 * luck, abs=1.5)


@pytest.mark.parametrize(("bet", "cents"), [("bet 10", 1000), ("bet 0", 100)])
def test_throwing_away_a_won_hand_is_the_costliest_mistake(bet, cents):
    # Five aces against five twos, thrown in for nothing, and stood on with re-rolls in hand.
    moves = (bet, "stand", "reroll 54321", "stand")
    found = reviewed(Record("poker", "16" + "22222" + "11111" + "12346", moves))
    assert (found.result, found.choices, found.best_choices) == (-cents, 2, 0)
    worst = found.mistakes[0]
    assert (worst.move, worst.better, worst.view.table.hands[0]) == (moves[2], "stand", (1,) * 5)
    assert 1.9 * cents < worst.cost < 2 * cents  # a sure win, for a slight chance of one


def test_a_reroll_of_the_same_faces_is_the_same_move():
    start = Record("yahtsee", "23455", ())
    assert rank(restore(start).view(0))[0].move == "reroll 5"
    found = reviewed(Record("yahtsee", "234551", ("reroll 4", "quit")))
    assert [mistake.move for mistake in found.mistakes] == ["quit"]


def test_craps_skill_is_the_edge_of_the_bets_chosen():
    moves = ("bet 220 dontpass", "bet 90 field4", "roll", "bet 11 big6", "roll")
    found = reviewed(Record("craps", "22" + "34", moves))
    assert split(found) == (29900, 0, 31300, -(300 + 1000 + 100))
    assert errors(found) == [
        ("bet 90 field4", "bet 90 dontpass", 877),  # 90 x (1/9 - 3/220)
        ("bet 11 big6", "bet 11 field5", 39),  # 11 x (1/11 - 1/18)
    ]
    assert (found.choices, found.best_choices) == (3, 1)


@pytest.mark.parametrize(
    ("record", "parts"),
    [
        (Record("chuck", "444", ("bet 216 4",)), (64800, 0, 66500, -1700)),
        (Record("underover", "11", ("bet 6 over",)), (-600, 0, -500, -100)),
        (Record("big6", "123", ("bet 5 1", "bet 2 6", "roll")), (300, 0, 300, 0)),
        (Record("craps", "34", ("roll",)), (0, 0, 0, 0)),
        (Record("fourfivesix", "456", ("bet 81",), first=0), (8100, 200, 7900, 0)),
        (Record("fourfivesix", "456", ("bet 81",), first=1), (-8100, -200, -7900, 0)),
        (Record("fourfivesix", "61456", ("bet 81",)), (8100, 0, 8100, 0)),
    ],
)
def test_where_all_bets_are_alike_there_is_no_mistake(record, parts):
    found = reviewed(record)
    assert (split(found), found.choices, found.mistakes) == (parts, 0, [])


def test_a_quit_gives_up_all_that_was_still_to_come():
    found = reviewed(Record("yahtsee", "66666" + "12345", ("score y", "quit")))
    assert (found.unit, found.result, found.par) == ("points", 5000, MEAN)
    assert errors(found) == [("quit", "score l", -found.skill)]


def test_a_card_cut_short_by_the_other_seat_is_not_blamed():
    record = Record("yahtsee", "66666" + "12345", ("bet 5", "score y", "quit"), cards=2)
    stayed, left = reviewed(record, 0), reviewed(record, 1)
    assert (stayed.result, stayed.skill, stayed.mistakes) == (5000, 0, [])
    assert stayed.luck > 5000
    assert (left.result, left.par, left.mistakes[0].move) == (0, MEAN, "quit")


@pytest.mark.parametrize(("leaver", "better"), [(0, "roll"), (1, "wait")])
def test_a_forfeit_is_the_mistake_of_the_seat_that_left(leaver, better):
    record = Record("dice21", "614", ("bet 7", f"forfeit {leaver}"), live=True)
    left, stayed = reviewed(record, leaver), reviewed(record, 1 - leaver)
    assert errors(left) == [(f"forfeit {leaver}", better, stayed.skill)]
    assert (left.result, stayed.result, stayed.mistakes) == (-700, 700, [])


def test_a_game_that_is_not_solved_is_all_luck():
    moves = ("bet 3", "stand", "claim 43221", "reroll 1", "claim 66655", "liar")
    found = reviewed(Record("liar", "22134" + "16623" + "6", moves, first=0))
    assert (found.exact, found.result, found.skill, found.mistakes) == (False, 300, 0, [])


def test_a_review_pauses_at_every_move():
    record = played_by((BEGINNER,), "yahtsee", random.Random(1))
    assert len(list(review(record))) >= len(record.moves)


def test_only_a_seat_of_a_finished_round_can_be_reviewed():
    with pytest.raises(MalformedRecord, match="not finished"):
        reviewed(new_record("poker"))
    with pytest.raises(ValueError, match="no seat 1"):
        reviewed(Record("yahtsee", "12345", ("quit",)), seat=1)
