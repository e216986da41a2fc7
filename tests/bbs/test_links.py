"""What a door learns from its host: the window, BBSDEV.DRP, and where to connect."""

import asyncio
import os
import signal
import socket
import subprocess
import termios

import pytest

from tests.support.caller import Caller
from tests.support.dropfiles import write_bbsdev


async def call(installed, path):
    door = await installed.on_pipes(installed.door(path=path))
    await door.caller.come_in()
    door.cut()
    assert await door.status() == 0


@pytest.mark.parametrize(
    ("size", "env", "columns"),
    [((24, 40), {}, "80"), ((0, 0), {"COLUMNS": "40"}, "80"), ((24, 80), {}, "40")],
    ids=["pty", "variable", "drop file"],
)
async def test_a_narrow_window_gets_narrow_lines(installed, size, env, columns):
    path = write_bbsdev(installed.folder, {6: columns})
    door = await installed.on_pty(installed.door(path=path), size=size, env=env)
    await door.caller.see("Press Enter")
    await door.caller.type("\r", "Pick a game")
    assert max(len(line.rstrip()) for line in door.caller.text.splitlines()) < 40


async def test_a_resized_pty_is_followed(installed):
    door = await installed.on_pty(installed.door(), size=(23, 80), env={"LINES": "junk"})
    await door.caller.come_in()
    assert "╔" in door.caller.text
    termios.tcsetwinsize(door.terminal, (24, 40))
    door.process.send_signal(signal.SIGWINCH)
    await door.caller.until(lambda: "╔" not in door.caller.text)


async def test_with_no_path_bbsdev_gives_the_socket_and_the_encoding(installed):
    ours, theirs = socket.socketpair()
    with theirs:
        path = write_bbsdev(installed.folder, {2: "socket", 3: str(theirs.fileno()), 12: "UTF-8"})
        env = os.environ | {"BBSDEV_DRP": str(path)}
        await installed.start(installed.command("door"), env=env, pass_fds=[theirs.fileno()])
    caller = installed.keep(Caller(*await asyncio.open_connection(sock=ours), charset="utf-8"))
    await caller.come_in()
    assert "╔" in caller.text and "Zoë" in caller.text


async def test_the_key_alone_says_who_the_caller_is(installed):
    folder = installed.folder / "node2"
    await call(installed, installed.drop_file)
    installed.sysop("adjust", "Pip", "+500", "a prize")
    await call(installed, write_bbsdev(folder, {4: "Pip", 5: "a"}))
    await call(installed, installed.drop_file)
    assert installed.bankrolls() == {"Pip": 1500}
    await call(installed, write_bbsdev(folder, {4: "Pip", 5: "A"}))
    assert installed.bankrolls() == {"Pip": 1500, "Pip (BBS)": 1000}
    await call(installed, write_bbsdev(folder, {4: "Tess", 5: "a"}))
    assert installed.bankrolls() == {"Tess": 1500, "Pip (BBS)": 1000}


async def test_a_unix_socket_is_dialled(installed, tmp_path_factory):
    path = tmp_path_factory.mktemp("u") / "wwiv.sock"
    callers = asyncio.Queue()
    async with await asyncio.start_unix_server(lambda *ends: callers.put_nowait(ends), path):
        door = await installed.start(installed.door("--connect", path))
        caller = installed.keep(Caller(*await asyncio.wait_for(callers.get(), 60)))
        await caller.come_in()
        await caller.hang_up()
        assert await door.wait() == 0


@pytest.mark.parametrize(
    ("arguments", "logged"),
    [
        (["--node", "%N"], "'%N' is not a valid"),
        (["--sockit", "5"], "--sockit"),
        (["Varga"], "extra argument"),
        (["--connect", "70000"], "70000 is not in the range"),
        (["--connect", "absent.sock"], "no socket answers"),
        (["--socket", "1", "--connect", "2"], "not both"),
    ],
)
async def test_a_wrong_argument_is_logged(installed, arguments, logged):
    door = await installed.start(installed.door(*arguments), stderr=subprocess.PIPE)
    assert logged in (await door.communicate())[1].decode()
    assert door.returncode == 2
    assert logged in installed.log


async def test_a_name_that_the_sysops_terminal_lacks_is_still_shown(installed):
    command = installed.command("dropfile", write_bbsdev(installed.folder))
    shown = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp866"})
    assert b"Zo\\xeb" in shown
