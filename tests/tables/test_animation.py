"""What is drawn between a key and its result. Pictures are counted, and nothing is timed."""

import re

import pytest

from tests.support.caller import DOWN

FLOURISH = "██  ██  ▄█████▄  ██   ██"  # a slice of the word YAHTSEE


async def roll_and_wait(caller):
    await caller.start_turn()
    await caller.settle("Roll which")


async def test_a_roll_tumbles_unless_the_delay_is_nothing(hall):
    lively, still = await hall.call("Pip", quick=False), await hall.call("Zed")
    hall.dice.line_up("66562 66562")
    for caller in (lively, still):
        await caller.open("yahtsee", "any key")
    assert await lively.pictures_during(roll_and_wait(lively)) >= 3
    assert await still.pictures_during(roll_and_wait(still)) == 1


async def test_a_yahtsee_gets_a_flourish(hall):
    pip = await hall.call(quick=False)
    hall.dice.line_up("44444")
    await pip.open("yahtsee")
    await pip.start_turn(FLOURISH)
    await pip.asked("Roll which")


@pytest.fixture
async def slow(hall, pip):
    """A caller at the longest delay, whose first roll will earn a flourish."""
    await pip.type(DOWN * 8, "1.5 seconds")
    hall.dice.line_up("44444")
    await pip.open("yahtsee", "any key")
    return pip


async def skips_to(caller, prompt):
    await caller.until(lambda: FLOURISH in caller.text or re.search(prompt, caller.prompt), prompt)
    return FLOURISH not in caller.text


@pytest.mark.parametrize("keys", ["12", " 12", "\r12"], ids=["it is kept", "space", "Enter"])
async def test_a_key_skips_the_animation(slow, keys):
    await slow.type(" ")
    shown = len(slow.raw)
    await slow.until(lambda: len(slow.raw) > shown, "a second picture")
    slow.send(keys)
    assert await skips_to(slow, "2 re-rolls left. 12$")


async def test_keys_typed_ahead_skip_the_animation_and_are_all_kept(slow):
    slow.send(" 123")
    assert await skips_to(slow, "2 re-rolls left. 123$")


async def test_the_bankroll_does_not_give_away_a_roll_that_is_still_tumbling(hall):
    pip = await hall.call(quick=False)
    hall.dice.line_up("444")
    await pip.open("chuck")
    await pip.bet(10, on=4, then=r"You win \$|\$1,030")
    assert "You win $30" in pip.text
    await pip.see(r"\$1,030")
