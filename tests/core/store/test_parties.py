"""Tables of friends in the store: their seats, their pots and their next rounds."""

import asyncio

import pytest

from door.base.errors import Refused, Stale
from door.core.rounds import offers, parties, scoreboard, seating, sitting
from door.features.blocking import store as blocks
from tests.support import parties as friends
from tests.support.live import play_again

# High Dice for three: seat 0 starts. It and seat 1 make 30, and seat 2 makes 5.
TWO_TIE = "611 66666 66666 11111"


async def act(hall, what, caller, round_id, *more):
    await hall.store.write(what, caller, round_id, *more, hall.dice)


async def stand_all(hall, people, round_id):
    while (await friends.row_of(hall, round_id)).state == "open":
        await friends.move(hall, people, round_id, "stand")


async def worths(hall, people):
    return [await hall.tables.worth(each) for each in people]


async def states(hall, round_id):
    return [seat.state for seat in (await friends.row_of(hall, round_id)).seats]


@pytest.fixture
async def three(hall):
    yield await friends.callers(hall, 3)
    hall.sysop.ok("check")


async def test_those_who_tie_share_the_pot_and_the_lower_seat_has_the_odd_dollar(hall, three):
    hall.dice.line_up(TWO_TIE)
    round_id = await friends.seated(hall, three, "high", 5)
    assert await worths(hall, three) == [(995, 5)] * 3
    await stand_all(hall, three, round_id)
    assert await worths(hall, three) == [(1003, 0), (1002, 0), (995, 0)]
    seats = (await friends.row_of(hall, round_id)).seats
    assert [(seat.payout, seat.place) for seat in seats] == [(8, 1), (7, 1), (0, 3)]


async def test_no_die_is_rolled_until_the_table_is_full_or_the_host_starts(hall, three):
    ann, bob, cy = three
    round_id = await friends.open_table(hall, ann, seats=6, stake=10)
    with pytest.raises(Refused, match="needs two"):
        await act(hall, sitting.start_early, ann, round_id)
    for caller in (bob, cy):
        await friends.sit(hall, caller, round_id)
    await act(hall, sitting.leave, bob, round_id)
    assert '"faces":""' in (await friends.row_of(hall, round_id)).record
    with pytest.raises(Refused, match="Only the host"):
        await act(hall, sitting.start_early, cy, round_id)
    await act(hall, sitting.start_early, ann, round_id)
    row = await friends.row_of(hall, round_id)
    assert (row.state, row.players) == ("open", (ann.player, cy.player))
    assert await worths(hall, three) == [(990, 10), (1000, 0), (990, 10)]


async def test_the_table_outlasts_its_host_and_closes_with_the_last_to_stand_up(hall, three):
    ann, bob, _ = three
    round_id = await friends.open_table(hall, ann, stake=10)
    code = await friends.code_of(hall, round_id)
    await friends.sit(hall, bob, round_id)
    await act(hall, sitting.leave, ann, round_id)
    party = await hall.store.read(parties.find, code)
    assert parties.host_at(party, await friends.row_of(hall, round_id)) == bob.player
    await act(hall, sitting.leave, bob, round_id)
    assert await hall.store.read(parties.find, code) is None
    assert await worths(hall, three) == [(1000, 0)] * 3


async def test_only_one_of_those_who_want_the_last_seat_gets_it(hall, three):
    round_id = await friends.open_table(hall, three[0], seats=2, stake=10)
    tries = (friends.sit(hall, caller, round_id) for caller in three[1:])
    results = await asyncio.gather(*tries, return_exceptions=True)
    assert [type(each) for each in results] == [type(None), Stale]
    assert await worths(hall, three) == [(990, 10), (990, 10), (1000, 0)]


async def test_a_private_table_is_only_for_those_who_have_its_code(hall, three):
    ann, bob, _ = three
    round_id = await friends.open_table(hall, ann, public=False)
    assert await hall.store.read(seating.open_offers, 9) == []
    assert await hall.store.read(seating.for_player, bob.player, round_id) is None
    with pytest.raises(Stale):
        await act(hall, sitting.sit, bob, round_id)
    await friends.sit(hall, bob, round_id)
    assert (await states(hall, round_id))[:3] == ["taken", "taken", "open"]


async def test_one_who_is_removed_has_their_stake_back_and_cannot_return(hall, three):
    ann, bob, _ = three
    round_id = await friends.open_table(hall, ann, stake=10)
    await friends.sit(hall, bob, round_id)
    seen = (await friends.row_of(hall, round_id)).seats
    with pytest.raises(Refused, match="just changed"):
        await hall.store.write(sitting.remove, ann, round_id, 1, seen[2])
    await hall.store.write(sitting.remove, ann, round_id, 1, seen[1])
    assert await hall.tables.worth(bob) == (1000, 0)
    with pytest.raises(Refused, match="removed you"):
        await friends.sit(hall, bob, round_id)


async def test_characters_and_guests_sit_only_for_nothing(hall, three):
    ann, bob, _ = three
    await hall.store.write(lambda tx: tx.run("UPDATE players SET is_guest = id = ?", bob.player))
    staked = await friends.open_table(hall, ann, stake=1)
    with pytest.raises(Refused, match=r"only at tables for \$0"):
        await act(hall, sitting.add_character, ann, staked, 0)
    with pytest.raises(Refused, match=r"with a guest is for \$0"):
        await friends.sit(hall, bob, staked)
    free = await friends.seated(hall, [ann, bob], "dice21", characters=[0, 2, 0])
    row = await friends.play_out(hall, [ann, bob], free)
    assert [(seat.level, seat.nth) for seat in row.seats[2:]] == [(0, 1), (2, 1), (0, 2)]
    assert row.state == "done"


async def test_the_daily_cap_counts_the_whole_pot(hall, three):
    ann = three[0]
    with pytest.raises(Refused, match=r"could win you \$1,005.*leaves you \$1,000"):
        await friends.open_table(hall, ann, seats=6, stake=201)
    await friends.open_table(hall, ann, seats=6, stake=150)
    with pytest.raises(Refused, match=r"only \$250 more"):
        await hall.tables.offer(ann, None, stake=251)


async def test_a_seat_that_resigns_leaves_its_stake_and_the_rest_play_on(hall, three):
    hall.dice.line_up("611 66666 55555 11111")
    round_id = await friends.seated(hall, three, "high", 10)
    await (await hall.tables.seat(three[0], round_id)).resign()
    assert await states(hall, round_id) == ["left", "taken", "taken"]
    assert await hall.store.read(seating.tables_of, three[0].player) == []
    await stand_all(hall, three, round_id)
    assert await worths(hall, three) == [(990, 0), (1020, 0), (990, 0)]


async def test_at_leisure_a_week_without_a_move_costs_only_that_seat(hall, three):
    hall.dice.line_up(TWO_TIE)
    round_id = await friends.seated(hall, three, "high", 10)
    await hall.pass_days(8)
    assert await states(hall, round_id) == ["left", "taken", "taken"]


async def test_the_hall_draws_who_sits_where_at_yahtsee(hall, three):
    hall.dice.draws_seats = True
    orders = set()
    for _ in range(6):
        orders.add(
            (await friends.row_of(hall, await friends.seated(hall, three, "yahtsee"))).players
        )
    assert len({order[0] for order in orders}) > 1
    assert {frozenset(order) for order in orders} == {frozenset(each.player for each in three)}


@pytest.mark.parametrize("count", [2, 3])
async def test_all_press_again_at_once_and_there_is_one_game(hall, three, count):
    people = three[:count]
    if count == 2:
        first = await hall.tables.sit_down(*people, "high", 10)
    else:
        first = await friends.seated(hall, people, "high", 10)
    await stand_all(hall, people, first)
    tables = [await hall.tables.seat(each, first) for each in people]
    (second,) = set(await asyncio.gather(*(play_again(hall, table) for table in tables)))
    assert hall.query("SELECT id FROM rounds WHERE state IN ('offered', 'open')") == [(second,)]
    assert await states(hall, second) == ["taken"] * count
    assert [staked for _, staked in await worths(hall, people)] == [10] * count


async def test_the_next_round_waits_for_no_open_seat_and_for_nobody_who_declines(hall, three):
    ann, bob, cy = three
    first = await friends.open_table(hall, ann, "high", seats=6)
    for caller in (bob, cy):
        await friends.sit(hall, caller, first)
    await act(hall, sitting.start_early, ann, first)
    await stand_all(hall, three, first)
    for caller in (cy, ann):
        second = await play_again(hall, await hall.tables.seat(caller, first))
    assert await states(hall, second) == ["taken", "taken", "reserved", "open", "open", "open"]
    await act(hall, sitting.leave, bob, second)
    assert (await friends.row_of(hall, second)).state == "open"


async def test_nobody_is_seated_at_a_game_that_they_did_not_choose(hall, three):
    first = await friends.seated(hall, three, "high", 10)
    await stand_all(hall, three, first)
    party = (await friends.row_of(hall, first)).party
    with pytest.raises(Refused, match="too few seats at Liar Dice"):
        await act(hall, offers.play_again, three[0], party, offers.Terms("liar", stake=10))
    await act(hall, offers.play_again, three[0], party, offers.Terms("poker", stake=10))
    second = await play_again(hall, await hall.tables.seat(three[1], first))
    assert await states(hall, second) == ["taken", "reserved", "reserved"]


async def test_a_latecomer_has_a_characters_seat_in_the_next_round(hall, three):
    ann, bob, cy = three
    first = await friends.seated(hall, [ann, bob], "high", characters=[0])
    party = (await friends.row_of(hall, first)).party
    await hall.store.write(parties.set_waiting, party, cy.player, True)
    await stand_all(hall, three, first)
    second = await play_again(hall, await hall.tables.seat(ann, first))
    assert (await friends.row_of(hall, second)).players == tuple(each.player for each in three)


async def test_the_scoreboard_adds_up_the_night(hall, three):
    hall.dice.line_up(TWO_TIE + "611 11111 66666 22222" + "611 33333 33333 33333")
    round_id = await friends.seated(hall, three, "high", 5)
    for is_last in (False, False, True):
        await stand_all(hall, three, round_id)
        tables = [] if is_last else [await hall.tables.seat(each, round_id) for each in three]
        for table in tables:
            round_id = await play_again(hall, table)
    standings = await hall.store.read(scoreboard.of_party, 1, round_id)
    told = [(each.name, each.rounds, each.wins, each.net) for each in standings]
    assert told == [("Bob", 3, 2, 12), ("Ann", 3, 1, -2), ("Cy", 3, 0, -10)]


async def test_a_code_lasts_a_week_after_the_last_round(hall, three):
    round_id = await friends.seated(hall, three, "high")
    code = await friends.code_of(hall, round_id)
    assert len(code) == parties.CODE_LENGTH and set(code) <= set(parties.CODE_LETTERS)
    await stand_all(hall, three, round_id)
    await hall.pass_days(6)
    assert await hall.store.read(parties.find, code)
    await hall.pass_days(2)
    assert await hall.store.read(parties.find, code) is None


async def test_one_whom_the_host_has_blocked_cannot_ask_for_a_seat(hall, three):
    ann, bob, cy = three
    party = (await friends.row_of(hall, await friends.seated(hall, [ann, bob], "high"))).party
    await hall.store.write(blocks.add, ann.player, cy.player)
    with pytest.raises(Refused):
        await hall.store.write(sitting.ask_for_seat, cy.player, party)
    assert await hall.store.read(parties.waiting, party) == []
