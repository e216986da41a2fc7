"""Matches and clocks as two callers see them."""

import asyncio
import re

import pytest

from door.ui.input.keyboard import PAUSE_BEFORE_ENTER
from tests.support.caller import F3, F5
from tests.support.tour import step

DEAL = "61 666"  # Pip goes first, and has 18
QUICK = "[tables]\nturn_seconds = %d\ncall_back_seconds = %d"


async def meet(hall, length="m", **details):
    """At Dice 21 for $50, with Pip to move."""
    pip, zed = await hall.call(**details), await hall.call("Zed")
    await pip.open("lobby")
    await step(pip, f"c4{length}50\rZed\r", "stands for seven days")
    hall.dice.line_up(DEAL)
    await step(zed, "l1", "will play you")
    await step(zed, "a", "Waiting for Pip")
    await pip.settle("Roll or stand")
    return pip, zed


async def pip_wins_round(hall, pip, zed):
    hall.dice.line_up(f"664 {DEAL}")
    await pip.stand()
    await zed.settle("Roll or stand")
    await zed.stand()


async def say_yes(caller, key, question):
    await step(caller, key, question)
    await asyncio.sleep(PAUSE_BEFORE_ENTER)
    await caller.type("y")


async def agree_clock(pip, zed):
    await say_yes(zed, "@", "Propose a clock")
    await pip.see("Zed proposes a turn clock")
    await say_yes(pip, "@", "Agree to a clock")
    for caller in (pip, zed):
        await caller.see("The clock is on")


async def test_the_terms_are_shown_before_anyone_accepts(hall):
    pip, zed = await hall.call(), await hall.call("Zed")
    await step(pip, "lc4", "^ *For what stake")
    for label in ("Best of 3", "Best of 5", "^ *For what", "Best of 3", "Best of 5"):
        await asyncio.sleep(PAUSE_BEFORE_ENTER)
        await step(pip, "m", label)
    await step(pip, "5000\r", "Best of 5")  # which is refused, and keeps the length
    await step(pip, "50\r\r", "stands for seven days")
    await step(zed, "l1", r"Pip will play you for \$50, best of 5")
    await zed.see(r"You each put down \$50, once. The first to win 3 rounds takes both")


async def test_a_match_from_its_score_to_its_result_and_a_rematch(hall):
    pip, zed = await meet(hall)
    await pip.see(r"You 0, Zed 0: first to 2, for \$50")
    await pip_wins_round(hall, pip, zed)
    await pip.see("You win the round. Match 1-0")
    await zed.see("Pip wins the round. Match 0-1")
    assert "$950" in pip.lines[0] and b"win $" not in pip.raw
    await step(zed, "\r", "Waiting for Pip")
    await step(pip, "\r", "Roll or stand")
    await pip_wins_round(hall, pip, zed)
    await pip.see(r"You win \$50. Match 2-0")
    await step(pip, "\r", "The match is over")
    await pip.see(r"(?s)You beat Zed, 2-0.*Round 2 +You +2-0.*You win \$50")
    await step(zed, "\r", "The match is over")
    await zed.see(r"(?s)You lose to Pip, 0-2.*You lose \$50")
    await asyncio.sleep(PAUSE_BEFORE_ENTER)
    await step(zed, "r", "challenge to Pip")
    await pip.see("Zed offers a rematch")
    await step(pip, "r", r"for \$50, best of 3")


async def test_whoever_was_away_sees_how_each_round_ended_once(hall):
    pip, zed = await meet(hall)
    hall.dice.line_up(f"664 {DEAL}")
    await pip.stand()
    await pip.hang_up()
    await zed.settle("Roll or stand")
    await zed.stand()
    pip = await hall.call()
    await step(pip, "l1", "Ready for round 2")
    await pip.see("You win the round")
    await step(pip, "\r", "Roll or stand")
    await step(pip, F3 + "l1", "Roll or stand")


async def test_resigning_needs_a_yes(hall):
    pip, zed = await meet(hall)
    await step(zed, "!", r"Resign the whole match, and lose \$50")
    await step(zed, "\x1b", "Waiting for Pip")
    await say_yes(zed, "!", "Resign")
    await pip.see("Zed resigns")
    await step(pip, "\r", "The match is over")
    await pip.see("You beat Zed, by forfeit")


@pytest.mark.parametrize("settings", [QUICK % (12, 0)])
async def test_both_see_the_time_run_out_even_from_the_instructions(hall):
    pip, zed = await meet(hall, "")
    await agree_clock(pip, zed)
    await zed.see("Their time 0:1")
    await pip.type(F5)
    await pip.see("10 seconds to move, or you forfeit")
    await zed.see("Their time 0:05")
    await zed.see(r"(?s)Pip forfeits: the clock has run out.*You win \$50")
    assert "Their time" not in zed.text


async def test_a_caller_who_calls_back_is_brought_to_the_table(hall):
    pip, zed = await meet(hall, "")
    await agree_clock(pip, zed)
    await pip.see("Your time 2:00")
    await pip.hang_up()
    await zed.asked("Waiting for Pip to call back")
    await zed.see("Their time [45]:")
    pip = await hall.rlogin()
    await pip.see("Press Enter")
    await step(pip, "\r", "Roll or stand")
    await pip.type(F3, "Your move with Zed, in the lobby: [45]:")


@pytest.mark.parametrize("settings", [QUICK % (15, 0)])
async def test_whoever_gets_up_is_kept_told_and_a_watcher_sees_the_time(hall):
    ida = await hall.call("Ida")
    pip, zed = await meet(hall, "")
    await agree_clock(pip, zed)
    await step(zed, F3 + "5", "Your bet")
    await zed.see("The clock still runs at your table with Pip")
    await step(ida, "t1", "Waiting for Pip")
    await pip.stand()
    await zed.see("Your move with Pip, in the lobby: 0:1")
    for caller, words in ((ida, "0:10 to move"), (zed, "lobby: 0:(10|09)"), (ida, "0:05 to move")):
        await caller.see(words)
    await zed.see("Your time has run out at your table with Pip")
    assert "Your bet" in zed.prompt and "Your move" not in zed.text


@pytest.mark.parametrize("settings", [QUICK % (13, 0)])
async def test_the_reminders_end_on_sitting_down_again(hall):
    pip, zed = await meet(hall, "")
    await agree_clock(pip, zed)
    await step(pip, "/plain\r" + F3, "Pick a game")
    await pip.see("Your move with Zed")
    await step(pip, "l1", "Roll or stand")
    await zed.see("Their time 0:05")
    assert pip.raw.count(b"Your move with Zed") == 1


async def test_getting_up_takes_a_proposal_back(hall):
    pip, zed = await meet(hall, "")
    await say_yes(zed, "@", "Propose a clock")
    await pip.see("Clock proposed")
    await step(zed, "q", "Your choice")
    await pip.until(lambda: "Clock proposed" not in pip.text)


async def test_plain_mode_is_told_the_time_once_a_turn(hall):
    pip, zed = await meet(hall, "")
    await pip.type("/plain\r")
    await agree_clock(pip, zed)
    hall.dice.line_up("11 664")
    for _ in range(2):
        await pip.roll_again()
    await pip.stand("Zed has")
    assert re.findall(rb"(\w+) ha\w+ \d:\d\d to move", pip.raw) == [b"You", b"Zed"]


@pytest.mark.parametrize("settings", [QUICK % (0, 0)])
async def test_the_sysop_can_offer_no_clock(hall):
    pip, _ = await meet(hall, "")
    await pip.type("@\r", "That is no move")


async def test_everyone_sees_the_same_of_a_player_who_is_renamed_and_then_deleted(hall):
    ida = await hall.call("Ida")
    pip, _ = await meet(hall)
    await step(ida, "t1", "Waiting for Pip")
    hall.sysop.ok("rename", "Zed", "Zoe")
    await ida.see("Zoe  0")
    hall.sysop.ok("delete", "Zoe", "--yes")
    await ida.see("Pip  0")
    await pip.see("Match forfeited at 0-0")
    await pip.type("q", r"A past player +Dice 21 +\+\$50 forfeited")
