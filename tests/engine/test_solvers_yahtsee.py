import random
from array import array
from collections import Counter
from functools import cache
from itertools import combinations, product
from statistics import fmean, stdev

import pytest

from engine.dice import FACES
from engine.game import View
from engine.games.yahtsee import YahtseeTable
from engine.hands import HANDS
from engine.moves import places_of
from engine.record import Record, new_record
from engine.round import Round, restore
from engine.scorecard import BOXES, LEFT, Card, box_score, entries
from engine.solvers.build import BUILDERS
from engine.solvers.shipped import FOLDER
from engine.solvers.yahtsee import expected_score
from tests.support.best_play import best_move, rank
from tests.support.random_play import random_dice

MEANS = {"classic": 253.4116353, "official": 254.5877287}
each_rule_set = pytest.mark.parametrize("rules", MEANS)


@cache
def outcomes(kept):
    """The chance of each hand, by counting every throw."""
    throws = list(product(FACES, repeat=5 - len(kept)))
    counts = Counter(tuple(sorted(kept + throw)) for throw in throws)
    return {hand: count / len(throws) for hand, count in counts.items()}


@cache
def keeps_of(hand):
    return {kept for size in range(5) for kept in combinations(hand, size)}


def solve_turn(card, rules):
    """The plain way, sharing nothing with the solver: each keep's value with 1, 2 and 3 rolls."""
    after = cache(lambda box, entry: expected_score(card.after(box, entry), rules))
    stand = {h: max(after(*choice) for choice in entries(card, h, rules).items()) for h in HANDS}
    hands, found = stand, []
    for _ in range(3):
        keeps = {
            kept: sum(chance * hands[hand] for hand, chance in outcomes(kept).items())
            for kept in set().union(*map(keeps_of, HANDS))
        }
        hands = {hand: max(stand[hand], *map(keeps.get, keeps_of(hand))) for hand in HANDS}
        found.append(keeps)
    return found


def random_card(rng):
    boxes = {}
    for box in rng.sample(BOXES, rng.randrange(len(BOXES))):
        face = LEFT.index(box) + 1 if box in LEFT else rng.choice(FACES)
        alike = rng.choice([5, 5, 0]) if box == "y" else rng.randint(0, 5)
        boxes[box] = box_score(box, (face,) * alike + tuple(rng.choices(FACES, k=5 - alike)))
    return Card(boxes, extra=rng.choice([0, 100]) if boxes.get("y") else 0)


def ranking(card, rules, dice, rerolls):
    table = YahtseeTable((card,), rules, 0, dice, rerolls)
    return rank(View("yahtsee", 0, table, (), 0, "dice", None, 0, False, None, 0))


def all_but(open_boxes, **points):
    return Card({box: 0 for box in BOXES if box not in open_boxes} | points)


@each_rule_set
def test_an_empty_card_is_worth_the_known_mean(rules):
    assert expected_score(Card({}), rules) == pytest.approx(MEANS[rules], abs=2e-7)


@each_rule_set
def test_cards_and_rerolls_are_worth_one_turn_of_the_real_scoring(rules):
    rng = random.Random(rules)
    for card in [Card({}), Card({"y": 50}), *(random_card(rng) for _ in range(120))]:
        keeps = solve_turn(card, rules)
        assert expected_score(card, rules) == pytest.approx(keeps[2][()], abs=2e-7), card
        dice, rerolls = tuple(rng.choices(FACES, k=5)), rng.choice([1, 2])
        for choice in ranking(card, rules, dice, rerolls):
            verb, detail = choice.move.split()
            if verb == "reroll":
                kept = sorted(f for at, f in enumerate(dice) if at not in places_of(detail))
                assert choice.value == pytest.approx(keeps[rerolls - 1][tuple(kept)], abs=2e-7)


@each_rule_set
def test_a_rebuilt_table_is_the_shipped_one(rules):
    name = f"yahtsee-{rules}.bin"
    built, shipped = array("I", BUILDERS[name]()), array("I", (FOLDER / name).read_bytes())
    # Another numpy may add in another order, and so round a cell the other way.
    assert max(abs(new - old) for new, old in zip(built, shipped, strict=True)) <= 1


@each_rule_set
def test_best_play_through_the_real_game_scores_the_mean(rules):
    dice, scores = random_dice(random.Random(rules)), []
    for _ in range(120):
        played = Round(new_record("yahtsee", rules=rules))
        played.roll_on(dice)
        while not played.over:
            played.move(best_move(played.view(0)))
            played.roll_on(dice)
        scores.append(played.result()["score"])
    assert fmean(scores) == pytest.approx(MEANS[rules], abs=3 * stdev(scores) / len(scores) ** 0.5)


def test_chance_alone_is_worth_five_dice_with_two_rerolls_each():
    assert expected_score(all_but("c"), "classic") == pytest.approx(5 * 14 / 3, abs=1e-7)


def test_classic_takes_the_extra_turn():
    card = all_but("c", y=50)
    best, other = ranking(card, "classic", (6,) * 5, 0)
    assert (best.move, other.move, other.value) == ("score y", "score c", 80)
    assert best.value == pytest.approx(100 + expected_score(card, "classic"))


def test_official_forces_the_joker():
    ranked = ranking(all_but("tl", y=50), "official", (2,) * 5, 0)
    assert [choice.move for choice in ranked] == ["score t"]
    (only,) = ranking(all_but("l", y=50), "official", (2,) * 5, 0)
    assert (only.move, only.value) == ("score l", 50 + 40 + 100)


def test_scoring_now_is_preferred_to_an_equal_reroll():
    ranked = ranking(all_but("s"), "classic", (1, 2, 3, 4, 6), 2)
    assert [(c.move, c.value) for c in ranked[:2]] == [("score s", 30), ("reroll 5", 30)]


def test_each_of_two_cards_is_played_for_its_own_score():
    match = restore(Record("yahtsee", "66666" + "12346", ("bet 0", "score y"), cards=2))
    alone = restore(Record("yahtsee", "12346", ()))
    assert rank(match.view(1)) == rank(alone.view(0))
