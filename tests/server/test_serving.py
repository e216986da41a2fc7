"""`dicehall serve` as a process: real clients, every way in, its limits and its end."""

import asyncio
import signal
import socket
import subprocess
import zlib
from contextlib import suppress
from itertools import cycle

import pytest

from tests.support.caller import Caller
from tests.support.dropfiles import write_door32
from tests.support.hall_parts.processes import require_program
from tests.support.installed import DICEHALL, bet
from tests.support.releases import release_command


@pytest.mark.parametrize("client", ["plink", "rsh-redone-rlogin"])
async def test_a_real_rlogin_client(installed, client):
    server = await installed.serve()
    program, where = require_program(client), (server.rlogin, "-l", "[ATTIC]Pip", "127.0.0.1")
    if client == "plink":  # which would leave a terminal in line mode
        line = await installed.on_pipes((program, "-rlogin", "-P", *where), charset="utf-8")
    else:
        line = await installed.on_pty((program, "-p", *where), env={"TERM": "xterm"})
    await line.caller.come_in()
    bankroll = await bet(line.caller)
    await line.caller.leave()
    await line.status()
    assert installed.bankrolls() == {"Pip": bankroll}


async def test_rlogin_can_go_straight_to_a_game(installed):
    server = await installed.serve()
    caller = installed.keep(await Caller.rlogin(server.rlogin, "Pip", "xtrn=craps"))
    await caller.see("CRAPS")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


async def test_one_player_by_every_way_in_and_namesakes_apart(installed):
    port = free_port()
    installed.configure(
        f'[[nodes]]\nport = {port}\nfolder = "node1"\n'
        '[[boards]]\ntag = "BBS"\naddresses = ["127.0.0.1"]\n'
    )
    server = await installed.serve()
    door = await installed.on_pty(installed.door("--user", "Pip"))
    await door.caller.come_in()
    bankroll = await bet(door.caller)

    write_door32(installed.drop_file.parent)
    by_node = installed.keep(await Caller.dial(port))
    await by_node.come_in()
    assert await door.status() == 0  # the newer call has taken over
    bankroll = await bet(by_node, bankroll)
    await installed.keep(await Caller.dial(port)).see("Sorry")

    bankroll = await bet(await installed.at_the_menu(server, "pip"), bankroll)
    await by_node.dropped()

    await installed.at_the_menu(server, "[ELSEWHERE]Pip")
    await installed.keep(await Caller.dial(server.telnet)).sign_up("Pip")
    assert sorted(installed.bankrolls().values()) == sorted([bankroll, 1000, 1000])


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_tells_the_callers_and_ends_the_server(installed, number):
    server = await installed.serve()
    playing = await installed.at_the_menu(server)
    bankroll = await bet(playing)
    arriving = installed.keep(await Caller.dial(server.telnet))
    await arriving.see("Press Enter")
    server.send_signal(number)
    for caller in (playing, arriving):
        await caller.see("The hall is closing")
    assert await server.communicate() == (b"", None)
    assert server.returncode == 0
    assert installed.bankrolls() == {"Pip": bankroll}


async def test_the_entry_that_serve_prints_keeps_the_players_of_an_unlisted_board(
    installed, tmp_path
):
    names = ("Pip", "[ATTIC]Pip", "[LOCAL]Tess")
    installed.program = release_command("1.1.0")
    (tmp_path / "config.toml").write_text("")  # with no setting that it does not know
    server = await installed.serve(lists_loopback=False)
    money = {name: await bet(await installed.at_the_menu(server, name)) for name in names}
    server.terminate()
    await server.wait()

    installed.program = DICEHALL
    server = await installed.serve(lists_loopback=False)
    await installed.keep(await Caller.rlogin(server.rlogin, "Pip")).see("does not admit")
    await installed.keep(await Caller.dial(server.telnet)).see("Press Enter")
    server.terminate()
    printed = (await server.communicate())[0].decode()
    assert "no board is listed" in printed and "[[boards]]" in installed.log

    installed.configure(printed.split("\n\n")[1])
    server = await installed.serve(lists_loopback=False)
    for name, bankroll in money.items():
        await (await installed.at_the_menu(server, name)).see(rf"\${bankroll:,}")
    assert sorted(installed.bankrolls().values()) == sorted(money.values())


async def test_a_busy_port_is_one_plain_line(installed):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        command = installed.command("serve", "--port", str(port))
        done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == f"dicehall: Cannot listen on 127.0.0.1:{port}: Address already in use.\n"


FLOODS = {
    "keys": b"9" * 4096,
    "negotiation": b"\xff\xfb\x18\xff\xfc\x18" * 700,
    "compressed": b"\xff\xfd\x57\xff\xfa\x57\xff\xf0" + zlib.compress(b"9" * 4_000_000),
}


@pytest.mark.parametrize("flood", FLOODS)
async def test_a_flood_ends_that_call_alone(installed, flood):
    server = await installed.serve()
    playing = await installed.at_the_menu(server)
    _, writer = await asyncio.open_connection("127.0.0.1", server.telnet)

    async def pour():
        with suppress(OSError):
            while True:
                writer.write(FLOODS[flood])
                await writer.drain()
                await asyncio.sleep(0)

    await asyncio.wait_for(asyncio.gather(pour(), bet(playing)), 60)
    writer.close()
    assert "flood of input" in installed.log


async def test_a_caller_who_never_reads_is_dropped(installed):
    installed.configure("[limits]\nunsent_bytes = 16384")
    server = await installed.serve()
    playing = await installed.at_the_menu(server)
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        deaf.connect(("127.0.0.1", server.rlogin))
        deaf.send(b"\0\0Tess\0ansi\0\r")
        async with asyncio.timeout(60):
            with suppress(OSError):
                for key in cycle([b"0", b"q"]):  # a whole new screen each
                    deaf.send(key)
                    await asyncio.sleep(0.01)
    assert "not taking their output" in installed.log
    await bet(playing)


async def test_a_long_paste_costs_nothing(installed):
    caller = await installed.at_the_menu(await installed.serve())
    await caller.type("0", "Your bet")
    await caller.type("9" * 5000 + "\rq", "Pick a game")
    assert installed.bankrolls() == {"Pip": 1000}


async def test_running_out_of_descriptors_turns_away_only_new_callers(installed):
    installed.configure("[limits]\nconnections_per_address = 500")
    server = await installed.serve(before=["sh", "-c", 'ulimit -n 64; exec "$@"', "sh"])
    playing = await installed.at_the_menu(server)
    crowd = [
        installed.keep(await Caller.dial(server.telnet, None, answers=False)) for _ in range(80)
    ]
    greetings = [(await caller.see("Welcome|The hall is full"))[0] for caller in crowd]
    assert 0 < greetings.count("Welcome") < 40
    bankroll = await bet(playing)
    assert installed.bankrolls() == {"Pip": bankroll}
    assert "out of file descriptors" in installed.log
    assert "ERROR" not in installed.log
    for caller in crowd:
        await caller.hang_up()
    async with asyncio.timeout(60):
        while (
            "full"
            in (await installed.keep(await Caller.dial(server.telnet)).see("Welcome|full"))[0]
        ):
            await asyncio.sleep(0.05)


async def test_the_descriptor_limit_is_raised(installed):
    server = await installed.serve(before=["sh", "-c", 'ulimit -S -n 40; exec "$@"', "sh"])
    for _ in range(40):
        await installed.keep(await Caller.dial(server.telnet, None, answers=False)).see("Welcome")
