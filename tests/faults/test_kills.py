import os

import pytest

from tests.support.kills.books import check_books
from tests.support.kills.run import Plan, run_kills
from tests.support.kills.sights import sights
from tests.support.kills.tally import Tally
from tests.support.kills.upgrade import UpgradeRun
from tests.support.kills.victims import open_launcher

pytestmark = pytest.mark.skipif(not hasattr(os, "pidfd_open"), reason="this Python has no pidfds")


@pytest.fixture
async def launcher():
    async with open_launcher() as opened:
        yield opened


@pytest.mark.parametrize(
    ("plan", "kills", "victim"),
    [
        (Plan("calendar", resets=True), 70, "the server"),
        (Plan("sysop", resets=False, workers=True), 1, "a server's worker"),
        (Plan("calendar", resets=False, friends=True), 30, "the server"),
    ],
)
async def test_kills_lose_nothing(launcher, tmp_path, plan, kills, victim):
    tally = (await run_kills(launcher, tmp_path, 1, plan, kills)).tally
    assert tally.faults == []
    assert victim in tally.by("process")
    assert tally.found["shown, and in the books: bankroll"]


async def test_a_killed_upgrade_is_whole_or_undone(launcher, tmp_path):
    run = UpgradeRun(launcher, None, tmp_path, 1)
    await run.play(15)
    assert run.tally.faults == []
    ((kills, writing),) = run.tally.by("activity").values()
    assert kills == 15 and writing and run.tally.found["upgrades undone"]


async def test_checking_the_books_finds_what_the_halls_own_audit_cannot(launcher, tmp_path):
    run = await run_kills(launcher, tmp_path, 2, Plan("calendar", resets=False), 0)
    hall, ash = run.hall, run.callers["Ash"]

    async def faults():
        await check_books(launcher, hall, [ash], False, tally := Tally())
        return "\n".join(tally.faults)

    # A commit that was lost whole, after its result had been shown.
    await run.call_and_leave(ash, "0777 u\r")
    ((net,),) = hall.query("SELECT net FROM rounds")
    assert abs(net) == 777 and not await faults()
    for table in ("ledger WHERE round", "news", "bests", "badges", "tallies", "stats", "rounds"):
        hall.query(f"DELETE FROM {table}")
    hall.query("UPDATE players SET bankroll = bankroll - ?", net)
    found = await faults()
    assert f"Ash saw ('result', 'underover', {net})" in found and "sysop check" not in found

    hall.query("INSERT INTO ledger (player, amount, kind, note, at) VALUES (1, 5, 'sysop', '?', 0)")
    found = await faults()
    assert "Ash is worth" in found and "sysop check" not in found

    hall.query("INSERT INTO ledger (player, amount, kind, at) VALUES (1, 101, 'prize', 0)")
    found = await faults()
    assert "Paid and not won: [(1, 101)]" in found and "sysop check" in found


def test_a_missed_result_that_is_told_at_another_table_names_only_its_own_game():
    transcript = "High Dice.\r\nYour last round of Barbudi: You lose $5.\r\nYou win $7.\r\n"
    assert list(sights(transcript)) == [("result", "barbudi", -5), ("result", "high", 7)]


def test_a_result_that_comes_before_its_title_is_that_of_the_table_chosen_in_the_lobby():
    lobby = "Lobby.\r\n1, Barbudi with Gus for $5.\r\n2, Dice 21 with Hal for $7.\r\n"
    transcript = f"High Dice.\r\n{lobby}Your choice: 2\r\nYou win $7.\r\n"
    assert list(sights(transcript)) == [("result", "dice21", 7)]
