from door.core import arrivals


async def test_only_the_part_of_a_call_since_midnight_uses_todays_minutes(hall):
    hall.clock.advance(seconds=12 * 3600 - 100)  # from noon
    pip = await hall.tables.caller()
    hall.clock.advance(seconds=160)
    await hall.store.write(arrivals.end, pip)
    assert 60 <= (await hall.tables.arrive()).seconds_used < 160
