"""A day on which nobody called counts towards no forfeit."""

import pytest

from door.base.errors import Stale, TurnedAway
from door.core import deadlines
from tests.support.clock import MARCH_10_2027, Clock
from tests.support.live import DEAL

OPEN = {"Pip": (550, 450), "Zed": (600, 400)}
SETTLED = {"Pip": (600, 0), "Zed": (1400, 0)}


@pytest.fixture
def clock():
    return Clock(MARCH_10_2027, stopped=True)


@pytest.fixture
def settings():
    return '[hall]\ntimezone = "UTC"'


@pytest.fixture
async def table(hall):
    """Pip is to move for $400, and has a challenge out for $50."""
    await call(hall, "Zed")
    pip, zed = await hall.tables.caller("Pip"), await hall.tables.caller("Zed")
    hall.dice.line_up(DEAL)
    table = await hall.tables.sit_down(pip, zed, "dice21", 400)
    await hall.tables.offer(pip, None, stake=50)
    await hall.tables.hang_up(pip, zed)
    return table


async def call(hall, name="Zed"):
    await hall.tables.hang_up(await hall.tables.caller(name))


async def call_daily(hall, days):
    for _ in range(days):
        hall.clock.advance(1)
        await call(hall)


@pytest.mark.parametrize("days_down", [1, 8, 400])
@pytest.mark.parametrize("is_server_up", [False, True])
async def test_the_seven_days_go_on_from_where_they_were(hall, table, days_down, is_server_up):
    await call_daily(hall, 3)
    hall.clock.advance(days_down)
    if is_server_up:
        await hall.pass_days(0, called=False)
    await call_daily(hall, 3)
    hall.clock.advance(1, seconds=-60)
    await call(hall)
    assert hall.sysop.money() == OPEN
    hall.clock.advance(seconds=60)
    await call(hall)
    assert hall.sysop.money() == SETTLED


async def test_the_first_caller_back_has_the_rest_of_that_day(hall, table):
    await call_daily(hall, 6)
    hall.clock.advance(9, seconds=6 * 3600)
    seat = await hall.tables.seat(await hall.tables.caller("Pip"), table)
    assert hall.sysop.money() == OPEN
    (told,) = await hall.store.read(deadlines.of_player, seat.caller.player)
    assert told.seconds == 6 * 3600 and told.warning.endswith("or forfeit $400.")
    await seat.play("stand")


async def test_a_hall_that_is_called_every_other_day_still_gets_there(hall, table):
    for _ in range(7):
        hall.clock.advance(2)
        await call(hall)
    assert hall.sysop.money() == OPEN
    hall.clock.advance(2)
    await call(hall)
    assert hall.sysop.money() == SETTLED


async def test_too_late_is_still_too_late(hall, table):
    await call_daily(hall, 6)
    hall.clock.advance(1, seconds=-1)
    seat = await hall.tables.seat(await hall.tables.caller("Pip"), table)
    hall.clock.advance(seconds=2)
    with pytest.raises(Stale):
        await seat.play("stand")


async def test_a_caller_who_is_turned_away_has_not_called(hall, table):
    hall.sysop.ok("ban", "Zed")
    for _ in range(9):
        hall.clock.advance(1)
        with pytest.raises(TurnedAway):
            await call(hall)
    await call(hall, "Pip")
    assert hall.sysop.money() == OPEN


async def test_nor_does_the_rest_of_the_day_on_which_the_hall_went_down(hall, table):
    await call_daily(hall, 6)
    hall.clock.advance(seconds=13 * 3600)  # one in the morning, with eleven hours left
    await call(hall)
    hall.clock.advance(8)
    await call(hall, "Pip")
    assert hall.sysop.money() == OPEN


@pytest.mark.parametrize("days_later", [0.6, 1, 8])
async def test_after_a_restore_a_move_has_its_seven_days_again(hall, table, tmp_path, days_later):
    await call_daily(hall, 6)
    hall.clock.advance(seconds=13 * 3600)
    await call(hall)
    hall.sysop.ok("backup", tmp_path / "saved.db")
    hall.clock.advance(days_later)
    hall.sysop.ok("restore", tmp_path / "saved.db", "--yes")
    await call(hall)
    await call_daily(hall, 6)
    assert hall.sysop.money() == OPEN
    await call_daily(hall, 1)
    assert hall.sysop.money() == SETTLED
