"""A full server hands calls to worker processes, and is still one hall."""

import asyncio
import os
import signal
import sys
from pathlib import Path

import pytest

from tests.support.caller import Caller
from tests.support.hall_parts.processes import PATIENCE
from tests.support.installed import bet
from tests.support.links import until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="workers need Linux")

FULL_AT_ONCE = "server.processes = 2\nserver.callers_per_process = 1\n"


async def serve_with_worker(installed, settings=""):
    """Two callers are on the first process, so the worker gets the next two."""
    installed.configure(FULL_AT_ONCE + settings)
    server = await installed.serve()
    server.first = await installed.at_the_menu(server, "First")
    await installed.at_the_menu(server, "Second")
    await installed.logged("A worker process has started")
    [server.worker] = children(server.pid)
    return server


def children(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for each in lists for child in each.read_text().split()]


def process_of(installed, name):
    sql = "SELECT process FROM calls JOIN players ON players.id = player WHERE name = ?"
    return int(installed.query(sql, name)[0][0].split("-")[1])


def has_ended(pid):
    status = Path(f"/proc/{pid}/status")
    return not status.exists() or "zombie" in status.read_text()


async def test_a_small_hall_has_no_worker(installed):
    server = await installed.serve()
    for name in ("Ann", "Bob"):
        await installed.at_the_menu(server, name)
    assert children(server.pid) == []


async def test_a_worker_takes_a_call_and_its_money_is_kept(installed):
    server = await serve_with_worker(installed)
    pip = await installed.at_the_menu(server)
    assert process_of(installed, "Pip") == server.worker
    bankroll = await bet(pip)
    await pip.leave()
    assert installed.bankrolls()["Pip"] == bankroll


async def test_a_worker_s_callers_count_under_the_limits_until_they_leave(installed):
    server = await serve_with_worker(installed, "limits.connections = 3")
    pip = await installed.at_the_menu(server)
    assert process_of(installed, "Pip") == server.worker
    late = installed.keep(await Caller.dial(server.telnet))
    await late.see("The hall is full")
    await pip.hang_up()
    async with asyncio.timeout(PATIENCE):
        while True:
            late = installed.keep(await Caller.dial(server.telnet))
            if (await late.see("hall is full|Welcome|F7"))[0] != "hall is full":
                break


async def test_sign_ups_are_counted_for_the_whole_hall(installed):
    server = await serve_with_worker(installed, "limits.sign_ups_per_address = 1")
    wren = installed.keep(await Caller.dial(server.telnet))
    await wren.sign_up("Wren")
    assert process_of(installed, "Wren") == server.worker
    await installed.at_the_menu(server, "Cy")  # which evens the two up, so the first is next
    late = installed.keep(await Caller.dial(server.telnet))
    await late.see("F7")
    await late.type("\r", "Your name")
    await late.type("Zed\r", "Too many sign-ups")


async def test_a_second_call_takes_over_one_in_another_process(installed):
    server = await serve_with_worker(installed)
    await installed.at_the_menu(server, "First")
    assert process_of(installed, "First") == server.worker
    await server.first.see("called again from somewhere else")


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
async def test_a_worker_closes_with_the_server(installed, how):
    server = await serve_with_worker(installed)
    pip = await installed.at_the_menu(server)
    server.send_signal(how)
    await pip.see("The hall is closing now")
    await pip.hang_up()
    await until(lambda: has_ended(server.worker))
    assert await server.wait() == (0 if how == signal.SIGTERM else -how)


async def test_a_killed_worker_ends_only_its_own_calls(installed):
    server = await serve_with_worker(installed, "limits.connections = 3")
    pip = await installed.at_the_menu(server)
    bankroll = await bet(pip)
    os.kill(server.worker, signal.SIGKILL)
    await installed.logged("A worker process ended")
    await bet(server.first)
    pip = await installed.at_the_menu(server)
    assert process_of(installed, "Pip") == server.pid
    await pip.see(rf"\${bankroll:,}")
