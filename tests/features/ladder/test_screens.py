"""The ladder, the badges and Liar Dice's help, as a caller sees them."""

import pytest

from door.features.badges.catalogue import every_badge
from door.tables.games.liar import rung_of
from engine.hands import HANDS, hand_value
from engine.record import Record
from engine.second_opinion import second_opinions
from tests.support.skill.ladder import high_match
from tests.support.tour import step

LOSS = "61 11112 66666"


async def play_round(hall, caller, faces, then):
    hall.dice.line_up(faces)
    await step(caller, "y", "Roll which")
    await step(caller, "0", then)


async def test_a_dropped_line_comes_back_to_the_same_dice_and_score(hall, pip):
    await step(pip, "m3", "Ready to begin")
    await play_round(hall, pip, LOSS, "next round")
    hall.dice.line_up("61 11123")
    await step(pip, "y", "Roll which")
    await pip.type("?", "no hints on the ladder")
    await pip.hang_up()
    pip = await hall.call()
    assert "* match open" in pip.text
    await pip.type("m", r"High Dice, first to 2 +\* playing, 0-1")
    await step(pip, "3", "Roll which")
    assert "You: 8 spots" in pip.text and "You 0, Puddle 1: first to 2" in pip.text
    hall.dice.line_up("66666")
    await step(pip, "0", "The match is over")
    await pip.type(" ", "You lose to Puddle, 0-2")


async def test_a_victory_shows_its_prize_and_badge_and_makes_the_news(hall, pip):
    await step(pip, "m3", "Ready to begin")
    await play_round(hall, pip, "16 66665 66666", "next round")
    assert "New badge: The Ceiling!" in pip.text
    await play_round(hall, pip, "16 66665 66666", "The match is over")
    await pip.type(" ", r"(?s)\$1,025.*a prize of \$25.*New badge: Out of the Pond")
    await pip.type(" ", r"High Dice, first to 2 +beaten +> next, \$75")
    await step(pip, "qr", "Press Enter")
    while f"2 of {len(every_badge())} badges" not in pip.text:
        assert "YOUR RECORD" in pip.text
        await step(pip, " ", ".")
    assert "* The Ceiling" in pip.text and "- Night Owl" in pip.text


@pytest.mark.parametrize("settings", ["ladder.prizes_per_day = 90"])
async def test_a_waiting_prize_is_collected_at_the_ladder(hall):
    await hall.serve()
    caller = await hall.dial()
    await caller.sign_up("Ann")
    await caller.hang_up()
    ann = await hall.tables.caller("Ann")
    for _ in range(2):
        await high_match(hall, ann)
    caller = await hall.dial()
    await caller.sign_in("Ann")
    await caller.type("m", r"\$75 owed")
    await step(caller, "q", "Pick a game")
    await hall.pass_days(1)
    await caller.type("m", r"(?s)\$1,100.*You collect \$75")


async def test_a_void_round_sends_the_caller_back_to_the_ladder(hall, pip):
    hall.dice.line_up(LOSS)
    await step(pip, "m3", "Ready to begin")
    await step(pip, "y", "Roll which")
    hall.sysop.ok("void", 1, "a fault", "--yes")
    await step(pip, "0", "Which match")
    assert "voided a round" in pip.text and "playing, 0-0" in pip.text


def test_the_ladder_of_hands_is_in_the_order_of_their_worth():
    rungs = [rung_of(hand) for hand in sorted(HANDS, key=hand_value)]
    assert rungs == sorted(rungs) and set(rungs) == set(range(8))


async def test_liar_dice_marks_your_hand_and_the_claim_on_the_ladder(hall, pip):
    hall.dice.line_up("61 33452 66666")
    await pip.open("liar")
    await pip.bet(5)
    await step(pip, "y", "Your claim")
    assert "*Pair 2-pair Three Straight House Four Five" in pip.text
    await pip.type("66665\r", r"\*Pair 2-pair Three Straight House Four \[Five\]")  # his raise


async def test_liar_dice_reviews_each_choice(hall, pip):
    hall.dice.line_up("61 33452 22561 36")
    await pip.open("liar")
    await pip.bet(5)
    await step(pip, "y", "Your claim")
    await step(pip, "66665\r", "Your bet")
    await step(pip, "v", "Press Enter")
    await pip.type(" ", r"With 33245: claim 6 6 6 6 5, four sixes.*\n.*Old Hoot: claim .*% of the")


def test_old_hoots_opinion_does_not_use_the_other_hand():
    moves = ("bet 0", "stand", "claim 33245", "claim 44456", "liar")
    one, other = (
        list(second_opinions(Record("liar", f"6133452{hidden}", moves), 0))
        for hidden in ("44456", "12346")
    )
    assert one == other
    assert [opinion.move for opinion in one] == ["stand", "claim 33245", "liar"]


async def test_a_card_is_given_up_at_the_table_and_the_match_with_it(hall, pip):
    await step(pip, "m4", "Ready to begin")
    await step(pip, "y", "Roll which")
    assert "You 0, Puddle 0: first to 1" in pip.text
    await pip.keep_dice()
    await step(pip, "qy", "The match is over")
    await pip.type(" ", "You lose to Puddle, 0-1")
