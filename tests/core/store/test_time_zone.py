"""The hall has one time zone, whichever process opens it."""

import pytest

from tests.support.clock import DAY, MARCH_10_2027
from tests.support.installed import install_hall
from tests.support.releases import unpack_sample

AHEAD = ("env", "TZ=Pacific/Kiritimati")  # where noon in London is tomorrow
CALENDAR = "SELECT day, season, (SELECT max(day) FROM dailies) FROM hall"


@pytest.fixture
def start_time():
    return MARCH_10_2027 + 21 * DAY  # the last day of the month


async def call(installed, name="Pip"):
    door = await installed.by_door(name)
    door.cut()
    await door.status()


@pytest.mark.parametrize("settings", ["", 'hall.timezone = "Europe/London"'])
async def test_a_shell_that_is_already_in_tomorrow_turns_nothing(installed, settings):
    installed.configure(settings)
    installed.run_by = ("env", "TZ=Europe/London")
    await call(installed)
    installed.configure("")
    installed.run_by = AHEAD
    assert (await installed.run("bulletins"))[0] == 0
    installed.sysop("adjust", "Pip", "5", "why")
    await call(installed, "Zed")
    assert installed.query(CALENDAR) == [("2027-03-31", 1, "2027-03-31")]
    assert b"2027-03-31 13:0" in installed.sysop("players")
    assert b"Europe/London" in installed.sysop("stats")


async def test_the_config_changes_it_for_every_process(hall):
    hall.reopen(zone="Pacific/Kiritimati")
    hall.config_file.write_text('hall.data = "data"')
    assert "Pacific/Kiritimati" in hall.sysop.ok("stats")


async def test_an_upgraded_hall_takes_the_zone_of_its_first_call(tmp_path):
    then = unpack_sample("1.1.0", tmp_path / "data")["at"]
    async with install_hall(tmp_path, then) as hall:
        before, hall.run_by = hall.query(CALENDAR), AHEAD
        assert (await hall.run("bulletins"))[0] == 0
        hall.run_by = ("env", "TZ=America/Chicago")
        await call(hall)
        assert hall.query(CALENDAR) == before and b"America/Chicago" in hall.sysop("stats")


@pytest.mark.parametrize(
    ("variable", "shown"),
    [
        ("EST5EDT", "08:0"),
        ("CET-1CEST,M3.5.0,M10.5.0/3", "14:0"),
        ("UTC+8", "04:0"),
        (":America/Chicago", "07:0"),
    ],
)
async def test_however_tz_is_written_the_hall_keeps_that_time(installed, variable, shown):
    installed.run_by = ("env", f"TZ={variable}")
    await call(installed)
    installed.run_by = AHEAD
    assert f"2027-03-31 {shown}".encode() in installed.sysop("players")


async def test_a_command_without_the_config_leaves_a_leagues_daily_alone(installed):
    league = '[league]\nbroker = "mqtt://127.0.0.1"\nname = "n"\nboard = "b"\n'
    league += 'secret = "a long phrase"'
    installed.configure(f'hall.timezone = "Pacific/Kiritimati"\n{league}')
    await call(installed)
    installed.query("INSERT INTO league_sent VALUES (1)")
    installed.advance(0.1)
    installed.options = ("--data", installed.data)
    assert (await installed.run("bulletins"))[0] == 0
    assert installed.query("SELECT day, is_over FROM dailies") == [("2027-03-31", 0)]
