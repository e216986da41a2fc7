"""The record shows what really happened."""

import pytest

from door.base.ticket import Ticket
from door.core import arrivals
from door.features.record.screens.results import result_pages
from door.features.record.store import records, untried
from engine.games import GAMES
from tests.support.caller import F3
from tests.support.skill.cup import MONDAY, Cup
from tests.support.skill.ladder import high_match, high_round


async def test_means_are_of_full_cards_and_the_daily_has_a_row(hall):
    await (await hall.call()).hang_up()
    begun = await hall.store.write(
        arrivals.begin, await hall.player(), hall.process, Ticket("local")
    )
    tables, player = hall.tables, begun.caller
    plain = (await tables.play_round(player, "yahtsee")).score
    hinted = await tables.leave_open(player, "yahtsee")
    await hinted.note_hint()
    mean = (plain + (await tables.finish(hinted))["score"]) / 2
    await tables.play(player, "yahtsee", "", None, "quit")
    await tables.leave_open(player, "yahtsee")
    await tables.leave_open(player, "daily")
    await hall.pass_days(1)
    daily = await tables.open(player, "daily")
    score = (await tables.finish(daily))["score"]
    faces = (await hall.store.read(records, player.player))[-1].own_faces
    assert faces == tuple(map(daily.record().faces.count, "123456"))
    await tables.hang_up(player)
    pip = await hall.call()
    await pip.type("r", rf"Yahtsee +3 +0 +0 +mean {mean:.1f}.*\n.*abandoned +1 .*\n.*paused +1 ")
    await pip.see(rf"The Daily +2 +mean {score:.1f}.*\n.*abandoned +1 ")


async def test_a_paused_card_alone_has_no_mean(hall, pip):
    await pip.open("yahtsee")
    await pip.type("\r", "re-rolls left")
    await pip.type(F3, "Pick a game")
    await pip.type("r", r"Yahtsee +0 +0 +0 +no full card.*\n.*paused +1 ")


async def test_a_newcomer_has_no_page_with_nothing_on_it(pip):
    await pip.type("r", "your record starts here")
    await pip.type(" ", "0 of .. badges")


@pytest.mark.parametrize("start_time", [MONDAY])
async def test_the_cup_the_ladder_and_the_lobby_count_as_played(hall):
    await Cup(hall).win("Ida")
    ida, zed = await hall.tables.caller("Ida"), await hall.tables.caller("Zed")
    await high_match(hall, ida)
    await high_round(hall, ida, win=False)
    await hall.tables.play_out(zed, ida, await hall.tables.sit_down(zed, ida, "poker", 0))
    await hall.tables.offer(zed, ida, "liar")
    cup, ladder, live = await hall.store.read(records, ida.player)
    assert (cup.title, cup.rounds, cup.wins, cup.losses) == ("The cup", 3, 3, 0)
    assert (cup.cards.full, cup.cards.abandoned, cup.cards.paused) == (3, 0, 0)
    assert (ladder.rounds, ladder.wins, ladder.losses, ladder.net) == (3, 2, 1, 25)
    assert live.rounds == 1
    played = set(GAMES) - set(await hall.store.read(untried, ida.player))
    assert played == {"yahtsee", "high", "poker"}


async def test_every_game_has_its_row_however_many_pages_they_take(hall):
    player = await hall.tables.caller("Pip", board="local")
    for game in (*GAMES, "daily"):
        await hall.tables.play_round(player, game)
    rows = [
        row.cells[0]
        for page in result_pages(await hall.store.read(records, player.player), [])
        for part in page
        for row in getattr(part, "rows", ())
    ]
    assert rows == [*(game.title for game in GAMES.values()), "The Daily"]
