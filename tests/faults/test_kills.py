import apsw
import pytest

from tests.support.faults.books import check_books
from tests.support.faults.kills import SEASON_ENDINGS, START, run_kills
from tests.support.menu import QUIT


@pytest.mark.parametrize(("turner", "resets"), [SEASON_ENDINGS[0], SEASON_ENDINGS[-1]])
async def test_a_handful_of_kills_lose_nothing(tmp_path, turner, resets):
    run = await run_kills(tmp_path, 1, 8, turner, resets)
    assert run.faults == []
    assert run.counts["bankrolls"] > 0


async def test_checking_the_books_finds_what_the_halls_own_audit_cannot(tmp_path):
    run = await run_kills(tmp_path, 2, 2, "calendar", False)
    installed = run.installed

    async def faults():
        return "\n".join((await check_books(installed, run.callers, START, resets=False))[0])

    # A commit that was lost whole, after its result had been shown.
    process, line = await installed.plain_door("Ash")
    line.send(f"\r0777 u\r{QUIT}".encode())
    await run.callers[0].hear_out(line)
    await process.wait()
    db = apsw.Connection(str(installed.database))
    last, net = db.execute("SELECT id, net FROM rounds ORDER BY id DESC LIMIT 1").get
    assert abs(net) == 777 and not await faults()
    for table, column in (("ledger", "round"), ("bests", "round"), ("rounds", "id")):
        db.execute(f"DELETE FROM {table} WHERE {column} = ?", (last,))
    db.execute("UPDATE players SET bankroll = bankroll - ? WHERE name = 'Ash'", (net,))
    found = await faults()
    assert f"Ash saw ('underover', {net})" in found and "sysop check" not in found

    db.execute("INSERT INTO ledger (player, amount, kind, at) VALUES (1, 5, 'start', 0)")
    found = await faults()
    assert "Ash is worth" in found and "sysop check" not in found

    db.execute("UPDATE players SET bankroll = bankroll + 1")
    assert "sysop check" in await faults()
