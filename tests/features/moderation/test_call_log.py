import gzip
import re
from pathlib import Path

from door.core.accounts import call_totals
from tests.support.caller import Caller
from tests.support.hall import open_hall
from tests.support.hall_parts.database import query
from tests.support.installed import bet


async def test_each_call_leaves_one_line_and_no_password(installed):
    server = await installed.serve()
    pip = await installed.at_the_menu(server)
    bankroll = await bet(pip)
    await pip.to_menu()
    await pip.leave()
    await installed.logged("Call ended: Pip")
    await (await installed.by_door("Zed")).caller.hang_up()
    await installed.logged("Call ended: Zed")
    stranger = installed.keep(await Caller.dial(server.telnet))
    await stranger.see("Press Enter")
    await stranger.type("\rmy secret\r", "is new here")
    await stranger.hang_up()
    await installed.logged("never came in")
    await installed.run("sysop", "ban", "Pip", "spam")
    installed.keep(await Caller.rlogin(server.rlogin, "Pip"))
    await installed.logged("Call refused")
    lines = re.findall("INFO (Call .*)", re.sub(r"\dm \d\ds", "TIME", installed.log))
    result = "+$25, bankroll $1,025" if bankroll > 1000 else "-$25, bankroll $975"
    by_rlogin = "rlogin, from 127.0.0.1, board LOCAL"
    assert lines == [
        f"Call ended: Pip; {by_rlogin}; TIME; quit; 1 round, {result}",
        "Call ended: Zed; door, board BBS, node 1; TIME; hung up; 0 rounds, $0, bankroll $1,000",
        "Call ended: unnamed; telnet, from 127.0.0.1; TIME; hung up; never came in",
        f"Call refused: Pip; {by_rlogin}; The sysop has closed the hall to you. Reason: spam",
    ]
    assert "secret" not in installed.log


async def test_a_flood_of_refusals_is_counted_and_not_listed(installed):
    server = await installed.serve()
    await installed.run("sysop", "close")
    for _ in range(100):
        await installed.keep(await Caller.dial(server.telnet)).dropped()
    server.terminate()
    await server.wait()
    listed = installed.log.count("Call refused")
    assert listed <= 60  # the minute may have turned
    assert listed + sum(map(int, re.findall(r"Left out: (\d+)", installed.log))) == 100


async def test_totals_count_each_call_once_and_outlive_the_player(hall, pip):
    guests = [await hall.dial(), await hall.dial()]
    for guest in guests:
        await guest.see("Press Enter")
        await guest.type("\rguest\r", "Pick a game")
    await guests[0].open("options")
    await guests[0].type("uAnn\ryopen sesame\ropen sesame\r", "Pick a game")
    hall.clock.advance(seconds=120)
    await pip.leave()
    await pip.dropped()
    await hall.store.write(lambda tx: None)  # after the writes that nobody waits for
    hall.sysop.ok("delete", "Pip", "--yes")
    totals = await hall.store.read(call_totals.read)
    assert (totals.calls, totals.guest_calls, totals.minutes) == (3, 1, 2)


async def test_totals_start_from_the_calls_that_release_1_took(tmp_path):
    released = Path(__file__).parents[2] / "releases/1.0.0.db.gz"
    (file := tmp_path / "data/dicehall.db").parent.mkdir()
    file.write_bytes(gzip.decompress(released.read_bytes()))
    [(taken,)] = query(file, "SELECT seq FROM sqlite_sequence WHERE name = 'calls'")
    async with open_hall(tmp_path) as hall:
        assert (await hall.store.read(call_totals.read)).calls == taken > 0
