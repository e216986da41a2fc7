"""Watching a table from another process, as its players and its watchers see it."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from door.core.rounds import rows
from door.features.watching.service import feeds
from door.sysop import voiding
from engine.reel import Reel
from tests.support.caller import F3
from tests.support.hall import open_hall
from tests.support.live import ask_for_clock, challenge
from tests.support.tour import step
from tests.support.watching import LIAR_DEAL, Pair, watch
from tests.support.web.visitor import visitors


@pytest.fixture
async def other(tmp_path, hall):
    async with open_hall(tmp_path, clock=hall.clock) as second:
        yield second


@pytest.fixture
async def ida(other):
    return await other.call("Ida")


async def seated(hall):
    """Pip, with a screen, who must say whether the deal will do."""
    pip = await hall.call()
    await step(pip, "l1", "Will these dice do")
    return pip


async def test_a_watcher_follows_the_moves_and_then_sees_both_hands(pair, ida):
    await watch(ida, "Waiting for Pip")
    await pair.play("stand", "claim 44445")
    await ida.see("Pip claims 4 4 4 4 5")
    await ida.asked("Waiting for Zed")
    assert "sixes" not in ida.text
    await pair.play("liar")
    await ida.see(r"Zed wins \$40")
    await ida.settle("The round is over")
    assert "Zed: four sixes" in ida.text and "Pip: a pair of threes" in ida.text
    await step(ida, "pn", "Step 2")
    await step(ida, "q", "The round is over")


async def test_a_watcher_follows_on_to_a_rematch_that_the_other_player_offers(pair, ida):
    await watch(ida)
    await pair.finish_liar()
    await ida.asked("Stay for any rematch")
    pair.callers.reverse()
    await pair.rematch(faces="12346 12346", stake=75)
    await ida.see(r"\$75 staked")
    await ida.asked("Waiting for Zed")


async def test_a_game_with_no_choices_is_joined_between_rounds(hall, ida):
    pair = await Pair.arrive(hall)
    await pair.begin("barbudi", "61 55")
    await watch(ida, "Stay for any rematch")
    await pair.rematch("barbudi", "12 66", stake=7)
    await ida.see(r"Zed wins \$7")


async def test_a_match_is_followed_with_its_score_and_played_back_whole(hall, ida):
    pair = await Pair.arrive(hall)
    one, two = pair.callers
    pair.round = await challenge(hall, one, "liar", 40, two.player, 3)
    hall.dice.line_up(f"{LIAR_DEAL} 66661 33452")
    await (await pair.seat(1)).accept()
    await watch(ida)
    await ida.see("Best of 3")
    await pair.finish_liar()
    await ida.see("Zed wins the round")
    await ida.asked("Waiting for Zed")
    await ida.see(r"Zed +1\b")
    pair.round += 1
    await pair.play("stand", "claim 33334", "claim 44445", "claim 55556", "liar")
    pair.round = hall.query("SELECT max(id) FROM rounds")[0][0]
    await ida.see(r"Pip +1\b")
    await pair.play("stand", "claim 66666", "liar")
    await ida.asked("Stay for any rematch")
    await step(ida, "q", "Watch which")
    await ida.see("6 Zed beat Pip +Liar Dice, 2-1")
    assert ida.text.count(" beat ") == 1
    await step(ida, "6" + "n" * 6, "Round 2, step 1 of")
    await step(ida, "b", "Round 1, step 6 of 6")


async def test_a_watcher_is_shown_the_turn_clock_once_both_agree(hall, pair, ida):
    await watch(ida)
    for caller in pair.callers:
        assert "seconds a move" not in ida.text
        await ask_for_clock(hall, caller, pair.round)
    await ida.see(r"\d+ seconds a move")


async def test_players_see_who_comes_and_goes(hall, other, pair, ida):
    pip = await seated(hall)
    await watch(ida)
    await pip.see("Watching: Ida")
    assert "Watchers read and join the chat, but see no hidden dice" in pip.text
    async with visitors(await other.serve_web()) as visit:
        tab = await visit().come_in("")
        await tab.tap("t", "1 watching")
        await tab.tap("1", "Waiting for Pip")
        await pip.see("Watching: Ida and a guest")
        await ida.hang_up()
        await pip.see("Watching: a guest")
        await tab.tap("q", "Watch which")
        await pip.see("Nobody is watching now")
    assert "Watching:" not in pip.text and "Will these dice do" in pip.prompt


async def test_a_watcher_whose_door_is_killed_drops_off(hall, installed, pair):
    pip, door = await seated(hall), await installed.by_door("Ida")
    await watch(door.caller)
    await pip.see("Watching: Ida")
    door.process.kill()
    await pip.see("Nobody is watching now")
    assert hall.query("SELECT * FROM audiences") == []


async def test_coming_and_going_does_not_flood_a_player_in_plain_text(hall, pair, ida):
    pip = await seated(hall)
    await step(pip, "/plain\r", "Will these dice do")
    start = len(pip.raw)
    await ida.open("watching")
    for keys, watchers in (("1", 1), ("q", 0)) * 2:
        await ida.type(keys)
        while len(hall.query("SELECT * FROM audiences")) != watchers:
            await asyncio.sleep(0.02)
    await pip.type("y\r", "Your claim")
    assert pip.raw[start:].count(b"Ida is watching") == 1
    assert pip.raw[start:].count(b"Nobody is watching") == 1


async def test_a_void_round_sends_its_watchers_back_with_no_dice_shown(hall, pair, ida):
    await watch(ida)
    await hall.store.write(lambda tx: voiding.void(tx, rows.get(tx, pair.round), "a test"))
    await ida.see("The sysop has voided that round")
    await ida.see("No table is in play")
    assert b"sixes" not in ida.raw


async def test_a_round_that_is_removed_sends_its_watchers_back(hall, pair, ida, monkeypatch):
    monkeypatch.setattr(feeds, "_UNSIGNALLED_SECONDS", 0)
    await watch(ida)
    await hall.store.write(lambda tx: tx.run("DELETE FROM rounds"))
    await ida.see("That round is no longer there")


async def test_no_key_of_a_watchers_touches_the_round_or_gives_a_hint(hall, pair, ida):
    await watch(ida)
    before = hall.query("SELECT * FROM rounds")
    for line in ("?", "y", "12345", "!", "+", "stand"):
        await step(ida, f"{line}\r", "Say")
        await step(ida, "\x1b", "Waiting for Pip")
    await step(ida, "\x1b", "Watch which")
    await step(ida, "5zz\rn" + F3, "Pick a game")
    assert hall.query("SELECT * FROM rounds") == before and b"threes" not in ida.raw


async def test_many_watchers_share_one_read_and_one_replay(hall, other, pair, monkeypatch):
    monkeypatch.setattr(feeds, "_UNSIGNALLED_SECONDS", 1000)
    watchers = [await other.call(f"Watcher {letter}") for letter in "ABCDEF"]
    wound, wind = [], Reel.wind
    monkeypatch.setattr(Reel, "wind", lambda *given: wound.append(given[0]) or wind(*given))
    for watcher in watchers:
        await watch(watcher)
    await pair.play("stand")
    for watcher in watchers:
        await watcher.see("Pip keeps the deal")
    assert len(wound) == 2 and wound[0] is wound[1]


async def test_a_crowd_is_told_of_a_move_a_few_at_a_time(hall, pair):
    loop, told = asyncio.get_running_loop(), []
    async with AsyncExitStack() as crowd:
        for _ in range(50):
            following = feeds.feeds_of(hall.running).follow(
                pair.round, lambda: told.append(loop.time())
            )
            await crowd.enter_async_context(following)
        await pair.play("stand")
        await asyncio.sleep(2)
    assert len(told) == 50
    assert all(later - first > 0.04 for first, later in zip(told, told[10:], strict=False))
