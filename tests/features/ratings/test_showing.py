"""Where ratings are shown."""

import asyncio

import pytest

from door.base.ticket import Ticket
from door.core import arrivals
from door.features.scores import catalogue
from tests.support.caller import F3
from tests.support.skill.ratings import TIMID, beat, liar, play_best


async def the_list(hall):
    await hall.grade()
    found = (await hall.store.read(catalogue.gather)).lists
    return next(each for each in found if each.key == "ratings")


async def test_the_record_has_ratings_and_head_to_heads(hall):
    await (await hall.call()).hang_up()
    begun = await hall.store.write(
        arrivals.begin, await hall.player(), hall.process, Ticket("local")
    )
    player, zed = begun.caller, await hall.tables.caller("Zed")
    await play_best(hall, player, rounds=4)
    await hall.tables.play(player, *TIMID)
    await liar(hall, player, wins=True)
    await beat(hall, zed, player)
    pip = await hall.call()
    await pip.type("r", "Best moves")
    await pip.type("\r", r"Yahtsee +2000 +Grandmaster +1\d\d choices")
    await pip.see(r"Dice 21 +\d+ +provisional +1 choice +A rank in 99 choices")
    await pip.see(r"Live games +1338 +provisional +1 result")
    await pip.see(r"Old Hoot +Liar Dice +1 +0 +0.*\n.*Zed +any game +0 +1 +0")


async def test_a_card_paused_by_a_caller_who_leaves_reaches_the_bulletin(hall, pip):
    hall.dice.line_up("66666")
    await pip.open("yahtsee")
    await pip.type("\r", "re-rolls left")
    await pip.type("?y", "hinted choice is rated as the worst")
    await pip.type(F3, "Pick a game")
    await pip.hang_up()
    bulletin = hall.config.data / "bulletins/ratings.txt"
    async with asyncio.timeout(30):
        while not (bulletin.exists() and "Yahtsee provisional" in bulletin.read_text()):
            await asyncio.sleep(0.05)


async def test_the_list_puts_the_provisional_last_and_has_room_for_every_game(hall):
    for number in range(12):
        await hall.tables.play(await hall.tables.caller(f"Timid{number}"), *TIMID)
    steady, lucky = await hall.tables.caller("Steady"), await hall.tables.caller("Lucky")
    await hall.tables.play(steady, "yahtsee", "", None, "quit")
    await play_best(hall, steady, rounds=4)
    await play_best(hall, lucky)
    listed = await the_list(hall)
    assert len(listed.lines) == catalogue.LENGTH
    first, second = listed.lines[-2:]
    assert (first.name, second.name, second.shown) == ("Steady", "Lucky", "2000?")
    assert [(each.title, len(each.lines)) for each in listed.parts] == [
        ("Dice 21", 10),
        ("Yahtsee", 2),
    ]


@pytest.mark.parametrize(("seasons", "lines"), [(1, 1), (2, 0)])
async def test_a_player_stays_listed_for_a_season_after_their_last_round(hall, seasons, lines):
    await hall.tables.play(await hall.tables.caller(), *TIMID)
    for _ in range(seasons):
        await hall.pass_days(32)
    assert len((await the_list(hall)).lines) == lines
