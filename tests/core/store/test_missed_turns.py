"""At a live table of three or more, nobody holds up the rest."""

import pytest

from door.core import arrivals
from door.core.rounds import clock_tending, seats, turn_clock
from engine.opponents import moves
from engine.record import parse_record
from engine.round import restore
from tests.support import parties as friends
from tests.support.live import pass_time


@pytest.fixture
def settings():
    return "tables.live_turn_seconds = 10"


@pytest.fixture
async def three(hall):
    yield await friends.callers(hall, 3)
    hall.sysop.ok("check")


async def missed(hall, round_id):
    return [seat.missed for seat in (await friends.row_of(hall, round_id)).seats]


async def fill_boxes(hall, people, round_id, box):
    for _ in people:
        await friends.move(hall, people, round_id, f"score {box}")


async def test_a_missed_turn_is_played_whole_by_puddles_rule_and_noted(hall, three):
    round_id = await friends.seated(hall, three, "yahtsee", 10, live=True)
    await pass_time(hall, 10)
    assert await missed(hall, round_id) == [0, 0, 0]
    await pass_time(hall, 2)
    row = await friends.row_of(hall, round_id)
    assert (row.turn, await missed(hall, round_id)) == (1, [1, 0, 0])
    record, allowed = parse_record(row.record), []
    restore(record, lambda at: at.moves and at.turn == 0 and allowed.append(moves(0, at.view(0))))
    assert all(move in mix for move, mix in zip(record.moves[1:], allowed, strict=True))
    assert await hall.store.read(seats.unchosen, round_id, 0) == list(range(1, len(record.moves)))


async def test_the_third_in_a_row_gives_up_the_seat_and_a_move_starts_the_count_again(hall, three):
    round_id = await friends.seated(hall, three, "yahtsee", 10, live=True)
    for box in "ot":
        await pass_time(hall, 12)
        await fill_boxes(hall, three[1:], round_id, box)
    assert await missed(hall, round_id) == [2, 0, 0]
    await friends.move(hall, three, round_id, "reroll 1")
    assert await missed(hall, round_id) == [0, 0, 0]
    for box in "hf":
        await pass_time(hall, 12)
        await fill_boxes(hall, three[1:], round_id, box)
    await pass_time(hall, 12)
    row = await friends.row_of(hall, round_id)
    assert (row.state, row.seats[0].state, row.seats[0].left_by) == ("open", "left", "missed")
    assert await hall.tables.worth(three[0]) == (990, 0)


@pytest.mark.parametrize(("count", "live"), [(3, False), (2, True)])
async def test_at_leisure_or_between_two_nothing_is_played_for_anyone(hall, three, count, live):
    round_id = await friends.seated(hall, three[:count], "yahtsee", live=live)
    await pass_time(hall, 30)
    assert (await friends.row_of(hall, round_id)).turn == 0


async def test_with_nobody_waiting_the_clock_stands_still_until_somebody_sits_down(hall, three):
    round_id = await friends.seated(hall, three, "yahtsee", live=True)
    await hall.tables.hang_up(*three)
    await pass_time(hall, 60)
    assert await missed(hall, round_id) == [0, 0, 0]
    assert not await hall.store.read(turn_clock.any_running)
    (await hall.tables.seat(await hall.tables.caller("Bob"), round_id)).wake_clock()
    await pass_time(hall, 14)
    assert await missed(hall, round_id) == [1, 0, 0]


async def test_one_callers_ending_stops_no_clock_and_they_come_back_to_the_table(hall, three):
    round_id = await friends.seated(hall, three, "yahtsee", live=True)
    await hall.store.write(arrivals.end_for, three[0].player, "Kicked")
    await pass_time(hall, 12)
    assert await missed(hall, round_id) == [1, 0, 0]
    assert (await hall.tables.arrive("Ann")).on_clock == round_id


async def test_time_for_which_the_hall_was_down_is_nobodys_miss(hall, three):
    round_id = await friends.seated(hall, three, "yahtsee", live=True)
    hall.clock.advance(seconds=600)
    await hall.store.write(clock_tending.tend)
    await pass_time(hall, 8)
    assert await missed(hall, round_id) == [0, 0, 0]


async def test_anothers_resigning_gives_the_mover_no_more_time(hall):
    four = await friends.callers(hall, 4)
    round_id = await friends.seated(hall, four, "yahtsee", live=True)
    await pass_time(hall, 8)
    await (await hall.tables.seat(four[2], round_id)).resign()
    await pass_time(hall, 4)
    assert await missed(hall, round_id) == [1, 0, 0, 0]


async def test_unless_it_has_the_hand_dealt_again(hall):
    four = await friends.callers(hall, 4)
    hall.dice.line_up("6111")
    round_id = await friends.seated(hall, four, "dudo", live=True)
    await pass_time(hall, 8)
    await (await hall.tables.seat(four[2], round_id)).resign()
    await pass_time(hall, 4)
    assert await missed(hall, round_id) == [0, 0, 0, 0]


async def test_the_time_that_characters_take_to_show_is_added(hall, three):
    round_id = await friends.seated(hall, three[:2], "yahtsee", characters=[0, 1], live=True)
    left = []
    for _ in range(2):
        await friends.move(hall, three, round_id, "score c")
        left.append((await hall.tables.seat(three[0], round_id)).seating.clock.due - hall.clock())
    assert left == pytest.approx([10, 20], abs=2)
