"""Watchers in a table's chat."""

import asyncio
from contextlib import suppress

import pytest

from door.base.errors import Refused
from door.core.rounds import chat
from door.features.blocking.service import block
from tests.support.hall import open_hall
from tests.support.parties import call_of
from tests.support.tour import step
from tests.support.watching import watch
from tests.support.web.visitor import visitors


@pytest.fixture
async def ida(hall, pair):
    ida = await hall.call("Ida")
    await watch(ida)
    return ida


async def pip_seated(hall):
    pip = await hall.call()
    await step(pip, "l1", "Will these dice do")
    return pip


async def say(hall, pair, caller, text):
    await hall.store.write(chat.say, caller, pair.round, text)


async def test_watchers_and_players_hear_each_other_between_processes(tmp_path, hall, pair, ida):
    pip = await pip_seated(hall)
    async with open_hall(tmp_path, clock=hall.clock) as other:
        otto = await other.call("Otto")
        await watch(otto)
        await ida.type('"bluff him\r', "You say: bluff him")
        for reader in (pip, otto):
            await reader.see("Watcher Ida says: bluff him")
        await pip.type('"', "Watchers can read it")
        await pip.type("hush\r")
        for reader in (ida, otto):
            await reader.see("(?<!Watcher )Pip says: hush")
        await step(otto, "good luck\r", 'Say "good luck"')
        await otto.type("\r", "You say: good luck")
        await pip.see("Watcher Otto says: good luck")


async def test_a_watcher_reads_nothing_that_was_said_before_or_while_they_were_away(hall, pair):
    zed, ida = pair.callers[1], await hall.call("Ida")
    await say(hall, pair, zed, "first secret")
    await watch(ida)
    await step(ida, "q", "Watch which")
    await say(hall, pair, zed, "second secret")
    await step(ida, "1", "Waiting for")
    await say(hall, pair, zed, "hello")
    await ida.see("Zed says: hello")
    await pair.finish_liar()
    await pair.rematch(stake=75)
    await ida.see(r"\$75 staked")
    await step(ida, '"', "Say:")
    assert "Zed says: hello" in ida.text and b"secret" not in ida.raw


async def test_a_guest_takes_a_nickname_to_talk(hall, pair):
    pip = await pip_seated(hall)
    async with visitors(await hall.serve_web()) as visit:
        tab = await visit().come_in("")
        await tab.tap('t1"', "Your nickname")
        await tab.tap("Gus\r", "Say:")
        await tab.tap("hello\r", "You say")
        await pip.see(r"Watcher Gus \(guest\) says: hello")


@pytest.mark.parametrize("settings", ['moderation.forbidden_words = ["darn"]'])
async def test_a_watcher_is_held_to_the_words_and_the_mute_and_may_mute_the_rest(hall, pair, ida):
    await ida.type('"darn it\r', "not allowed here")
    await step(ida, "\x7f" * 7 + "\r", "Waiting for")
    await step(ida, "/chat\r", "Waiting for")
    await say(hall, pair, pair.callers[1], "unheard")
    await pair.play("stand")
    await ida.see("Pip keeps the deal")
    hall.sysop.ok("mute", "Ida")
    await ida.type('"hello\r', "has muted")
    assert b"unheard" not in ida.raw and hall.query("SELECT count(*) FROM chat") == [(1,)]


@pytest.mark.parametrize("settings", ["tables.chat = false"])
async def test_with_chat_off_a_watcher_has_none_and_the_players_are_not_told_of_it(hall, ida):
    pip = await pip_seated(hall)
    await pip.see("Watchers see no hidden dice")
    await ida.type('"', "does nothing here")


async def test_all_the_watchers_together_say_no_more_than_one_player_may(hall, pair):
    crowd = [await hall.tables.caller(f"Fan {letter}") for letter in "ABCD"]
    for watcher in crowd:
        for _ in range(chat.MOST_LINES):
            with suppress(Refused):
                await say(hall, pair, watcher, "boo")
    counts = hall.query("SELECT count(*) FROM chat GROUP BY player")
    assert counts == [(chat.MOST_FROM_A_WATCHER,)] * 2
    await say(hall, pair, pair.callers[0], "quiet, please")
    hall.clock.advance(1 / 1440)
    await say(hall, pair, crowd[-1], "sorry")


async def test_a_crowd_neither_pushes_out_an_opponents_line_nor_covers_the_table(hall, pair):
    await say(hall, pair, pair.callers[1], "your move")
    fan = await hall.tables.caller("Fan")
    for _ in range(40):
        hall.clock.advance(1 / 1440)
        await say(hall, pair, fan, "boo " * 59)
    pip = await pip_seated(hall)
    table = "".join(pip.lines[2:19])
    assert "Zed says: your move" in table and table.count("Watcher Fan") == 1


async def test_a_line_stays_on_a_watchers_table_until_a_move_after_it_has_been_read(
    hall, pair, ida
):
    await say(hall, pair, pair.callers[1], "on you go")
    await ida.see("Zed says: on you go")
    await pair.play("stand")
    await ida.see("Pip keeps the deal")
    assert "Zed says" in ida.text
    await asyncio.sleep(6)
    await pair.play("claim 44445")
    await ida.settle("Waiting for Zed")
    assert "Zed says" not in ida.text


async def test_the_next_round_waits_for_a_remark_to_be_finished(hall, pair, ida):
    await pair.finish_liar()
    await ida.settle("The round is over")
    await ida.type("well ")
    await pair.rematch(stake=75)
    await asyncio.sleep(5)
    await step(ida, "played, quite\r", 'Say "well played, quite"')
    await ida.type("\r")
    await ida.see(r"\$75 staked")


async def test_a_block_holds_between_watchers_and_players_both_ways(hall, pair):
    pip, zed = pair.callers
    ida, troll = await hall.call("Ida"), await hall.tables.caller("Troll")
    await hall.store.write(block, await call_of(hall, "Ida"), zed.player)
    await hall.store.write(block, pip, troll.player)
    await watch(ida)
    for speaker, line in ((zed, "from Zed"), (troll, "from Troll"), (pip, "from Pip")):
        await say(hall, pair, speaker, line)
    await ida.see("from Troll")
    await ida.see("from Pip")
    assert b"from Zed" not in ida.raw
    assert [said.text for said in await (await pair.seat(0)).chat()] == ["from Zed", "from Pip"]
