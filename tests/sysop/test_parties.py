"""What the sysop's acts on one player do to a table of friends."""

import pytest

from door.core.rounds import offers
from tests.support import parties as friends
from tests.support.live import play_again


@pytest.fixture
async def four(hall):
    yield await friends.callers(hall, 4)
    hall.sysop.ok("check")


async def test_a_ban_frees_one_seat_and_the_table_stays(hall, four):
    ann, bob, cy, _ = four
    round_id = await friends.open_table(hall, ann, stake=10)
    for caller in (bob, cy):
        await friends.sit(hall, caller, round_id)
    hall.sysop.ok("ban", "Bob")
    row = await friends.row_of(hall, round_id)
    assert (row.state, row.stakers) == ("offered", [ann.player, cy.player])
    assert await hall.tables.worth(bob) == (1000, 0)


@pytest.mark.parametrize("act", ["ban Di", "merge Di Cy --yes", "delete Di --yes"])
async def test_the_next_round_waits_for_nobody_who_cannot_sit(hall, four, act):
    ann, bob, cy, _ = four
    first = await friends.seated(hall, four, "high", 10)
    await friends.play_out(hall, four, first)
    hall.sysop.ok(*act.split())
    for caller in (ann, bob, await hall.tables.caller("Cy")):
        second = await play_again(hall, await hall.tables.seat(caller, first))
    row = await friends.row_of(hall, second)
    assert (row.state, row.players) == ("open", (ann.player, bob.player, cy.player))


@pytest.mark.parametrize("terms", [offers.Terms("high", best_of=3), offers.Terms("high", stake=5)])
async def test_no_character_comes_along_to_a_match_or_a_stake(hall, four, terms):
    first = await friends.seated(hall, four[:1], "high", characters=[0])
    party = (await friends.play_out(hall, four, first)).party
    second = await hall.store.write(offers.play_again, four[0], party, terms, hall.dice)
    assert [seat.state for seat in (await friends.row_of(hall, second)).seats] == ["taken", "open"]


@pytest.mark.parametrize("settings", ["money.reset_each_season = true"])
async def test_a_live_round_that_a_fast_clock_ended_has_its_turn_clock_again(hall, four):
    round_id = await friends.seated(hall, four, "yahtsee", live=True)
    await hall.tables.hang_up(*four)
    await hall.pass_days(40, called=False)
    assert (await friends.row_of(hall, round_id)).state == "lapsed"
    await hall.store.write(lambda tx: tx.clear("turn_clocks"))  # as the next tending does
    hall.clock.advance(-40)
    hall.sysop.ok("fix-clock", "--yes")
    table = await hall.tables.seat(await hall.tables.caller("Ann"), round_id)
    table.wake_clock()
    await hall.store.written()
    await table.catch_up()
    assert table.state == "open" and table.seating.is_on_clock
