"""Nobody forfeits on a day without calls, or with a card in play at midnight."""

import pytest

from door.base.errors import Stale
from engine.levels import STRONGEST
from tests.support.clock import DAY
from tests.support.skill.cup import MONDAY, as_level

SUNDAY_ENDS = MONDAY + 6.5 * DAY


def forfeits(hall):
    return hall.query("SELECT count(*) FROM cup_places WHERE won_by = 'forfeit'")[0][0]


@pytest.mark.parametrize(("days_down", "ends"), [(8, "2027-03-21"), (15, "2027-03-28")])
async def test_a_cup_waits_for_a_hall_that_is_down(hall, cup, days_down, ends):
    await cup.enter("Ada")
    hall.clock.advance(days_down)
    await cup.caller("Zed")
    assert ((await cup.latest()).state, (await cup.latest()).ends) == ("open", ends)
    assert await cup.play("Ada") > 0 and not forfeits(hall)
    hall.sysop.ok("check")


async def test_and_for_one_that_went_down_on_the_last_day(hall, cup):
    await cup.enter("Ada")
    await cup.pass_days(6)
    hall.clock.advance(8)
    await cup.caller("Zed")
    assert await cup.card("Ada")


async def test_and_for_a_server_that_nobody_calls(hall, cup):
    await cup.enter("Ada")
    for _ in range(30):
        await hall.pass_days(1, called=False)
    assert await cup.card("Ada")


async def test_it_is_not_put_off_when_no_card_is_left_to_play(hall, cup):
    await cup.enter("Ada")
    await cup.play_all("Ada")
    await hall.pass_days(8, called=False)
    await cup.solve()
    assert (await cup.latest()).state == "done"


async def test_a_cup_is_not_put_off_for_ever_where_nobody_calls_on_its_day(hall, cup):
    await cup.enter("Ada")
    for state in ("open", "lapsed"):
        await hall.pass_days(7, called=False)
        await cup.caller("Zed")
        assert (await cup.latest()).state == state


async def test_fix_clock_brings_back_a_cup_that_a_fast_clock_put_off(hall, cup):
    await cup.enter("Ada")
    await hall.pass_days(400, called=False)
    hall.clock.now = MONDAY + 60
    hall.sysop.ok("fix-clock", "--yes")
    assert (await cup.latest()).ends == "2027-03-14" and await cup.card("Ada")


async def test_a_card_in_play_has_fifteen_minutes_more(hall, cup):
    await cup.enter("Ada", "Bram", "Cleo")
    hall.clock.now = SUNDAY_ENDS - 120
    for name in ("Ada", "Bram"):
        await cup.play(name, moves=1)
    late = await cup.sit("Cleo")
    hall.clock.now = SUNDAY_ENDS + 14 * 60
    with pytest.raises(Stale):
        await late.play(None)
    assert await cup.play("Ada") > 0 and await cup.card("Bram") and not await cup.card("Ada")
    hall.clock.now = SUNDAY_ENDS + 15 * 60
    await hall.store.catch_up()
    assert not await cup.card("Bram") and await cup.name_at(4) == "Ada"
    hall.sysop.ok("check")


async def test_the_next_cup_waits_for_a_final_in_play(hall, cup):
    await cup.enter("Ada")
    cup.fix_dice()
    for _ in range(2):
        await cup.play("Ada", as_level(STRONGEST))
    await cup.pass_days(6)
    hall.clock.now = SUNDAY_ENDS - 120
    await cup.play("Ada", as_level(STRONGEST), moves=1)
    hall.clock.advance(seconds=300)
    await cup.enter("Zed")
    await cup.play("Ada", as_level(STRONGEST))
    await cup.pass_days(0)
    assert hall.query("SELECT state FROM cups ORDER BY id")[0] == ("done",) and not forfeits(hall)


async def test_the_table_shows_the_deadline(hall):
    hall.clock.now = SUNDAY_ENDS - 100
    pip = await hall.call()
    await pip.open("cup")
    await pip.type("e")
    await pip.settle()
    await pip.type("p", "Closes in 2 minutes")
    await pip.see("Roll within 2 minutes")
    await pip.start_turn("Closes in 17 minutes")
