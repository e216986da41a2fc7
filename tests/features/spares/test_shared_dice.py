"""A spare account cannot be used to learn the dice of the Daily or the cup."""

import pytest

from door.base.errors import Refused
from door.features.daily.store import ranks
from door.features.scores.catalogue import gather
from engine.levels import BEGINNER, STRONGEST
from tests.support.skill.cup import Cup
from tests.support.skill.daily import play_daily
from tests.support.spares import AWAY, HOME, call_from


async def listed(hall, key):
    lists = {each.key: each for each in (await hall.store.read(gather)).lists}
    return [line.name for line in lists[key].lines]


async def test_only_the_first_to_begin_is_ranked_and_the_other_is_told_first(hall, browser_at):
    await (await browser_at(HOME).come_in("Spare")).close()
    await play_daily(hall, "Spare", give_up=True)
    await play_daily(hall, "Ida", BEGINNER)
    browser = browser_at(HOME)
    pip = await browser.come_in("Pip")
    await pip.sit_at("daily", "only the first of linked accounts to roll is ranked")
    assert "Spare" not in pip.text and len(hall.query("SELECT * FROM rounds")) == 2
    await pip.close()
    row = await play_daily(hall, "Pip", STRONGEST)
    assert await listed(hall, "daily") == ["Ida"]
    assert await hall.store.read(ranks.rank_by_score, row.owner, row.day) is None
    (idas,) = await hall.store.read(ranks.history, await hall.player("Ida"), 1)
    assert (idas.rank, idas.cards) == (1, 1)
    await browser.open("This card is not ranked", at="daily")
    await hall.pass_days(2)
    await hall.grade()
    assert await listed(hall, "last-daily") == await listed(hall, "daily-skill") == ["Ida"]
    assert await hall.store.read(ranks.rank_by_skill, row.owner, row.day) is None
    pip = await browser.open("review your last Daily|any key|ready|[Rr]oll", at="daily")
    await pip.tap("v", "not ranked, as a linked account played first")
    await pip.close()
    await play_daily(hall, "Pip")
    assert await listed(hall, "daily") == ["Pip"]
    hall.sysop.ok("check")


async def test_a_spare_cannot_look_ahead_for_a_card_that_is_paused(hall):
    pip, spare = await call_from(hall, "Pip"), await call_from(hall, "Spare")
    early = await hall.tables.open(spare, "daily")
    card = await hall.tables.leave_open(pip, "daily")
    with pytest.raises(Refused, match="has a card in play"):
        await early.play(None)
    await hall.tables.finish(card)
    with pytest.raises(Refused, match="will not be ranked"):  # which they had not been told
        await early.play(None)
    await early.play(None)
    assert hall.query("SELECT round FROM unranked_dailies") == [(early.row.id,)]


async def test_a_later_link_takes_away_no_rank(hall):
    await call_from(hall, "Zed", AWAY)
    await play_daily(hall, "Zed", BEGINNER)
    card = await hall.tables.leave_open(await call_from(hall, "Pip"), "daily")
    await call_from(hall, "Zed", HOME)
    await hall.tables.finish(card)
    assert sorted(await listed(hall, "daily")) == ["Pip", "Zed"]


async def test_a_household_is_ranked_and_shares_a_cup(hall):
    for name in ("Pip", "Zed"):
        await call_from(hall, name)
    hall.sysop.ok("vouch", "Pip", "Zed")
    for name in ("Pip", "Zed"):
        await play_daily(hall, name)
        await Cup(hall).enter(name)
        assert await Cup(hall).play(name)
    assert await listed(hall, "daily") == ["Pip", "Zed"]


async def test_linked_accounts_have_one_place_in_each_cup(hall, browser_at):
    pip, zed, ida = [await browser_at(HOME).come_in(name) for name in ("Pip", "Zed", "Ida")]
    await pip.tap("ce", "Play your quarter-final")
    await zed.tap("ce", "Another has this week's, so you enter the draw on Mar 15")
    assert "Pip" not in zed.text
    await zed.tap(" ", "You are in the draw")
    await ida.tap("ce", "Another is in the next draw already")
    with pytest.raises(Refused, match="only one can be"):
        await Cup(hall).enter("Ida")
    assert hall.query("SELECT count(player) FROM cup_places") == [(1,)]
    assert hall.query("SELECT player FROM cup_entries") == [(await hall.player("Zed"),)]


async def test_of_two_who_are_linked_while_they_wait_the_first_is_drawn(hall):
    cup = Cup(hall)
    await cup.wait_for_draw("Pip", "Zed")
    hall.reopen("[cup]\nopen = false")
    for name in ("Zed", "Pip"):
        await call_from(hall, name)
    hall.reopen()
    await cup.pass_days(1)
    assert await cup.card("Pip") and not await cup.card("Zed")


async def test_of_two_who_are_linked_after_entering_only_one_plays_any_dice(hall):
    cup = Cup(hall)
    await cup.enter("Pip", "Ada", "Zed")
    await cup.play_all("Zed")
    for name in ("Zed", "Pip"):
        await call_from(hall, name)
    assert await cup.play("Pip") and await cup.play("Pip")
    with pytest.raises(Refused, match="has played these dice"):
        await cup.play("Pip")
