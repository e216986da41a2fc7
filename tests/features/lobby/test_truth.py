"""What the lobby and its tables say of a forfeit, a refusal, a rematch and the daily cap."""

import asyncio

import pytest

from door.base.errors import Refused
from door.core.rounds import seating
from door.features.watching.store import audiences
from tests.support.live import DEAL, play_dice21, reached
from tests.support.tour import step


@pytest.fixture
async def pair(hall):
    await hall.serve()
    return await hall.tables.caller("Ann", "LOCAL"), await hall.tables.caller("Zed")


@pytest.mark.parametrize("won", [0, 1])
async def test_a_forfeited_match_keeps_the_score_at_which_it_stood(hall, pair, won):
    hall.dice.line_up(DEAL)
    first = await hall.tables.sit_down(*pair, "dice21", best_of=3)
    if won:
        await play_dice21(hall, pair, first, winner=0)
    table = await reached(hall, pair[1], first)
    await table.resign()
    hall.query("UPDATE live_match_rounds SET seen = 3 WHERE round != ?", table.row.id)
    ann = await hall.call("Ann")
    await ann.type("l", r"Zed +Dice 21 +\+\$40 forfeited")
    await ann.type("x", f"forfeited at {won}-0")
    await ann.type("qt", "Dice 21, forf")


async def test_a_declined_challenge_is_told_to_one_who_was_away(hall, pair):
    offer = await hall.tables.offer(*pair)
    await hall.tables.hang_up(pair[0])
    hall.clock.advance(seconds=60)
    await (await hall.tables.seat(pair[1], offer)).call_off()
    ann = await hall.call("Ann")
    assert "Zed declined your challenge." in ann.text and "* declined" in ann.text
    await ann.type("l", r"Zed +Liar Dice +\$0 declined")
    await ann.type("x", "Zed declined your challenge")
    await ann.to_menu()
    assert "declined" not in ann.text


async def test_a_declined_challenge_is_told_at_its_table(hall, pair, pip):
    await pip.challenge("liar", 20, "Zed")
    ((offer,),) = hall.query("SELECT id FROM rounds")
    await (await hall.tables.seat(pair[1], offer)).call_off()
    await pip.see("Zed declined your challenge. Any stake is back.")


async def test_one_that_lapses_is_listed_and_one_that_is_withdrawn_is_not(hall, pair):
    await (await hall.tables.seat(pair[0], await hall.tables.offer(*pair))).call_off()
    await hall.tables.offer(pair[0], None)
    await hall.pass_days(8)
    refused = await hall.store.read(seating.refused, pair[0].player)
    assert [each.refusal for each in refused] == ["unanswered"]


async def test_two_challenges_that_cross_are_one_game_only_on_the_same_terms(hall, pair):
    ann, zed = pair
    others = [
        await hall.tables.offer(zed, ann, "poker", 100),
        await hall.tables.offer(zed, ann, "poker", 40, best_of=3),
        await hall.tables.offer(zed, ann, "high", 40),
    ]
    first = await hall.tables.offer(zed, ann, "poker", 40)
    assert await hall.tables.offer(ann, zed, "poker", 40) == first
    states = dict(hall.query("SELECT id, state FROM rounds"))
    assert states == {first: "open", **dict.fromkeys(others, "offered")}


@pytest.mark.parametrize("settings", ["tables.win_cap = 50"])
async def test_the_daily_cap_never_offers_nothing_more(hall, pair):
    await hall.tables.offer(*pair, stake=40)
    with pytest.raises(Refused, match=r"only \$10 more"):
        await hall.tables.offer(*pair, stake=20)
    await hall.tables.offer(*pair, stake=10)
    with pytest.raises(Refused, match=r"at the daily cap.*play for \$0"):
        await hall.tables.offer(*pair, stake=1)


async def test_a_watcher_who_has_gone_on_to_the_next_round_is_still_watching(hall, pair):
    hall.dice.line_up(DEAL)
    first = await hall.tables.sit_down(*pair, "dice21", best_of=3)
    ida = await hall.call("Ida")
    await step(ida, "t1", "Waiting for Ann")
    await play_dice21(hall, pair, first, winner=0)
    await ida.see("Ann  1")
    while not hall.query("SELECT 1 FROM audiences"):
        await asyncio.sleep(0.05)
    ended = (await hall.tables.seat(pair[0], first)).row
    assert (await hall.store.read(audiences.audience_at, ended)).names == ("Ida",)
