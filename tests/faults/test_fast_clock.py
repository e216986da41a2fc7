"""A clock that is fast for a while, and is then put right."""

import pytest

from door.features.daily.store import daily
from tests.support.clock import MARCH_10_2030, Clock
from tests.support.installed import bet

CALENDAR = (
    "SELECT day, season FROM hall",
    "SELECT id, month, ended FROM seasons",
    "SELECT * FROM fame",
    "SELECT * FROM dailies",
    "SELECT id, state, record, turn, held, net FROM rounds",
    "SELECT * FROM stats WHERE rounds > 0",
    "SELECT id, bankroll, last_day FROM players",
)


@pytest.fixture
def start_time():
    return MARCH_10_2030


@pytest.fixture
def mended(hall):
    """Runs the command, with `check` before and after."""

    def mend():
        assert "fix-clock" in hall.sysop.run("check").out
        hall.sysop.ok("fix-clock", "--yes")
        hall.sysop.ok("check")

    return mend


@pytest.fixture
def clock():
    return Clock(MARCH_10_2030, stopped=True)


@pytest.mark.parametrize("settings", ["", "money.reset_each_season = true"])
@pytest.mark.parametrize("leaps", [[1], [8], [30], [365], [3650], [3, 3, 3, 40, 40]], ids=str)
async def test_all_that_the_calendar_did_is_undone(hall, mended, leaps):
    tables = hall.tables
    pip, zed = await tables.caller("Pip"), await tables.caller("Zed")
    await tables.play(pip, "underover", "23", "bet 100 under")
    await tables.leave_open(pip, "poker", "bet 70")
    await tables.leave_open(zed, "daily")
    live = await tables.sit_down(pip, zed)
    before = [hall.query(sql) for sql in CALENDAR]
    for days in leaps:
        await hall.pass_days(days)
        await tables.arrive("Pip")
    hall.clock.advance(-sum(leaps))
    assert [hall.query(sql) for sql in CALENDAR] != before
    mended()
    assert [hall.query(sql) for sql in CALENDAR] == before
    await tables.play_out(await tables.caller("Pip"), zed, live)
    hall.sysop.ok("check")


async def test_what_was_played_meanwhile_is_kept_and_no_dice_come_twice(hall, mended):
    pip = await hall.tables.caller()
    await hall.tables.play(pip, "underover", "23", "bet 10 under")
    await hall.pass_days(40)
    await hall.tables.play(pip, "underover", "23", "bet 200 under")
    await hall.tables.play_round(pip, "daily")
    seen = await hall.store.read(daily.current)
    hall.clock.advance(-40)
    mended()
    assert await hall.bankroll() == 1210
    assert hall.query("SELECT season, rounds, net FROM stats") == [(1, 2, 210)]
    assert hall.query("SELECT season, value FROM bests WHERE kind = 'win'") == [(1, 200)]
    await hall.pass_days(40)
    again = await hall.store.read(daily.current)
    assert again.day == seen.day and again.seed != seen.seed
    await hall.tables.play_round(pip, "daily")


async def test_a_winner_who_has_spent_the_forfeit_owes_nothing(hall, mended):
    pip, zed = await hall.tables.caller("Pip"), await hall.tables.caller("Zed")
    await hall.tables.sit_down(pip, zed, stake=400)
    await hall.pass_days(8)
    for name in ("Pip", "Zed"):
        await hall.set_bankroll(name, 0)
    hall.clock.advance(-8)
    mended()
    assert hall.sysop.money() == {"Pip": (0, 400), "Zed": (0, 400)}


async def test_a_lapsed_round_whose_place_is_taken_is_refunded(hall, mended):
    hall.reopen("[money]\nreset_each_season = true")
    pip = await hall.tables.caller()
    await hall.tables.leave_open(pip, "poker", "bet 70")
    await hall.pass_days(40)
    await hall.tables.leave_open(pip, "poker", "bet 5")
    hall.clock.advance(-40)
    mended()
    assert hall.sysop.money() == {"Pip": (995, 5)}


async def test_a_new_time_zone_is_no_fault_and_nothing_is_mended(hall, mended):
    hall.reopen(zone="Pacific/Kiritimati")
    await hall.tables.arrive()
    hall.reopen(zone="UTC")
    assert hall.query("SELECT day FROM hall") == [("2030-03-11",)]
    hall.sysop.ok("check")
    assert "Nothing was changed" in hall.sysop.ok("fix-clock", "--yes")


async def test_a_hall_founded_a_year_ahead_is_mended_under_its_server(installed):
    installed.advance(365)
    server = await installed.serve()
    await bet(await installed.at_the_menu(server))
    installed.advance(-365)
    await installed.at_the_menu(server)
    await installed.logged("The clock says 2030-03-10, but the hall has already seen 2031-03-10")
    status, found, _ = await installed.run("sysop", "check")
    assert status == 1 and "sysop fix-clock" in found
    assert (await installed.run("sysop", "fix-clock"))[0] == 2  # it asks first
    installed.sysop("fix-clock", "--yes")
    installed.sysop("adjust", "Pip", str(1 - installed.bankrolls()["Pip"]), "a bad night")
    installed.advance(22)
    await (await installed.at_the_menu(server)).see(r"the house stakes you \$99")
    assert installed.query("SELECT month FROM seasons") == [("2030-03",), ("2030-04",)]
    installed.sysop("check")
