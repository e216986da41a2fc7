"""Limits on rounds that cost nothing: they refuse new ones, and delete none."""

import pytest

from door.base.errors import Refused
from door.core.rounds import free, sitting

THREE = pytest.mark.parametrize("settings", ["limits.free_rounds_per_day = 3"])
USED_UP = "You have had today's 3 free rounds"


async def free_round(hall, caller):
    await hall.tables.finish(await hall.tables.play(caller, "poker", "", "bet 0"))


async def guest(hall):
    caller = await hall.dial()
    await caller.see("Press Enter")
    await caller.type("\rguest\r", "Pick a game")
    await caller.no_delay()
    return caller


@THREE
async def test_only_new_free_rounds_are_refused_and_only_until_tomorrow(hall):
    pip, bo = await hall.tables.caller("Pip"), await hall.tables.caller("Bo")
    left_open = await hall.tables.leave_open(pip, "yahtsee")
    await free_round(hall, pip)
    await free_round(hall, pip)
    before = hall.contents()
    for game, move in (("poker", "bet 0"), ("liar", "bet 0"), ("craps", "roll")):
        with pytest.raises(Refused, match=USED_UP):
            await hall.tables.play(pip, game, "", move)
    with pytest.raises(Refused, match=USED_UP):
        await (await hall.tables.match(pip, "poker")).deal()
    with pytest.raises(Refused, match=USED_UP):
        await hall.tables.offer(pip, bo, stake=0)
    assert hall.contents() == before

    await hall.tables.finish(left_open)
    await hall.tables.finish(await hall.tables.play(pip, "poker", "", "bet 5"))
    await hall.tables.play_round(pip, "daily")
    await hall.tables.offer(pip, bo, stake=5)
    await free_round(hall, bo)
    await hall.pass_days(1)
    await free_round(hall, pip)


@pytest.mark.parametrize(
    ("settings", "stake"),
    [
        ("limits.free_rounds_per_day = 3", 0),
        ("limits.free_rounds_per_day = 3\nmoney.rounds_per_day = 0", 5),
    ],
)
async def test_challenges_that_are_withdrawn_count(hall, stake):
    pip = await hall.tables.caller()
    for _ in range(3):
        offer = await hall.tables.offer(pip, None, stake=stake)
        await hall.store.write(sitting.leave, pip, offer, hall.dice)
    with pytest.raises(Refused, match=USED_UP):
        await hall.tables.offer(pip, None, stake=stake)


@pytest.mark.parametrize("settings", ["limits.free_rounds_per_day = 1"])
async def test_a_match_on_the_ladder_can_be_finished(hall):
    pip = await hall.tables.caller()
    table = await hall.tables.match(pip, "poker")
    while True:
        await table.deal()
        await hall.tables.finish(table)
        if (await table.match_now()).state != "open":
            break
        await table.reload()
    assert hall.query("SELECT count(*) FROM rounds")[0][0] > 1


@THREE
async def test_a_round_that_is_drawn_out_counts_as_several(hall):
    pip, bo = seats = await hall.tables.caller("Pip"), await hall.tables.caller("Bo")
    round_id = await hall.tables.sit_down(pip, bo, "liar", 0)
    table = await hall.tables.seat(pip, round_id)
    while len(table.row.record) < 4096:
        table = await hall.tables.seat(seats[table.played.turn], round_id)
        await table.play("redeal")
    await hall.tables.play_out(pip, bo, round_id)
    with pytest.raises(Refused, match=USED_UP):
        await free_round(hall, pip)


@pytest.mark.parametrize("settings", ["limits.guest_free_rounds_per_address = 1"])
async def test_a_guest_gains_nothing_by_calling_again(hall):
    first = await guest(hall)
    await first.open("yahtsee")
    await first.start_turn("Roll which dice")
    await first.hang_up()
    second = await guest(hall)
    await second.open("yahtsee")
    await second.start_turn("Guests at your address have had today's free rounds")
    await second.to_menu()
    await second.open("poker")
    await second.bet(5, then="Roll which dice")
    await second.to_menu()
    hall.clock.advance(1)
    await second.open("yahtsee")
    await second.start_turn("Roll which dice")


@pytest.mark.parametrize("settings", ["limits.guest_store_bytes = 1048576"])
async def test_a_full_store_refuses_guests_new_rounds_until_there_is_room(hall):
    caller = await guest(hall)
    await caller.open("yahtsee")
    await caller.start_turn("Roll which dice")
    await hall.store.write(free.count_guest_bytes, [1], 1048576)
    await caller.score("c")
    await caller.start_turn("Roll which dice")
    await caller.to_menu()
    await caller.open("poker")
    await caller.bet(5, then="no room for more guests' rounds")
    await hall.store.write(free.count_guest_bytes, [1], -1048576)
    await caller.bet(5, then="Roll which dice")
