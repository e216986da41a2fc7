"""`dicehall door` under each kind of link that a host gives it, and each way that it hangs up."""

import asyncio
import os
import signal
import socket
import subprocess

import apsw
import pytest

from tests.support.dropfiles import CASES, write_door32
from tests.support.installed import InstalledHall, bet
from tests.support.menu import QUIT_AT_MENU

COMMANDS = b"\xff\xfd\x03\xff\xfa\x1f\x00P\x00\x31\xff\xf0\xff\xfb\x31"  # "1" is Liar Dice
PTY, SOCKET, DIAL = InstalledHall.on_pty, InstalledHall.on_socket, InstalledHall.dialled_back
CLOSES = None

# The link, the drop file, and the signal that marks a hang-up.
HOSTS = {
    "Synchronet stdio": (PTY, "synchronet-stdio", signal.SIGHUP),
    "Synchronet's second signal": (PTY, "synchronet-native-lf", signal.SIGTERM),
    "Synchronet socket": (SOCKET, "synchronet-socket", CLOSES),
    "ENiGMA stdio": (PTY, "enigma-handle-minus1", signal.SIGHUP),
    "ENiGMA socket": (DIAL, "enigma-accents", CLOSES),
    "WWIV stdio": (PTY, "wwiv-mixed-eol", CLOSES),
    "WWIV socket": (SOCKET, "wwiv-seconds-in-minutes", CLOSES),
    "WWIV dial-back": (DIAL, "wwiv-seconds-in-minutes", signal.SIGKILL),
    "GameSrv socket": (SOCKET, "gamesrv-ascii-no-final-eol", CLOSES),
    "Mystic stdio": (PTY, "mystic-handle-zero", CLOSES),
    "pipes": (InstalledHall.on_pipes, "x84-node12", CLOSES),
}


@pytest.mark.parametrize("host", HOSTS)
async def test_a_caller_plays_and_hangs_up_and_the_result_stands(installed, host):
    link, case, hang_up = HOSTS[host]
    door = await link(installed, installed.door(path=CASES / case))
    await door.caller.come_in()
    door.caller.send(COMMANDS)
    bankroll = await bet(door.caller)
    assert "╔" in door.caller.text
    assert door.caller.raw.count(b"UNDER/OVER") == 1
    if hang_up is CLOSES:
        door.cut()
    else:
        door.process.send_signal(hang_up)
    assert await door.status() == (-hang_up if hang_up == signal.SIGKILL else 0)
    if (link, hang_up) != (PTY, CLOSES):  # a closed pty has no modes left to ask about
        assert door.is_as_found()
    assert list(installed.bankrolls().values()) == [bankroll]
    assert "ERROR" not in installed.log
    assert "FAKEPASS" not in installed.log
    assert not any(b"FAKEPASS" in file.read_bytes() for file in installed.data.glob("*.db*"))


async def test_x84_gets_utf8(installed):
    installed.configure('[door]\ncharset = "utf-8"')
    door = await installed.on_pty(installed.door(path=CASES / "x84-node12"), charset="utf-8")
    await door.caller.come_in()
    assert "╔" in door.caller.text


async def test_with_a_socket_stdio_is_untouched_and_the_line_is_given_back(installed):
    (installed.folder / "keys").write_text("1" * 100)
    with (installed.folder / "keys").open() as stdin:
        outputs = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        door = await installed.on_socket(installed.door(), stdin=stdin, **outputs)
        await door.caller.come_in()
        await door.caller.leave(QUIT_AT_MENU)
        assert await door.status() == 0
        assert os.lseek(stdin.fileno(), 0, os.SEEK_CUR) == 0
    assert await door.process.stdout.read() == b""
    assert door.is_as_found()
    os.write(door.handle, b"Back at the board")
    await door.caller.see("Back at the board")


async def test_a_caller_without_ansi_gets_plain_text_and_no_telnet(installed):
    door = await installed.start(
        installed.door(path=CASES / "wwiv-noansi-zero-time"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
    shown, _ = await door.communicate(COMMANDS + f"\r{QUIT_AT_MENU}".encode())
    assert b"Pick a game" in shown
    assert b"Come again, SNAKE EYES" in shown
    assert shown.isascii()
    assert b"\x1b" not in shown


@pytest.mark.parametrize(("minutes", "shown"), [(30, 30), (0, 1), (35791394, 240), (-1, 240)])
async def test_the_sooner_of_the_boards_time_and_the_halls_holds(installed, minutes, shown):
    write_door32(installed.drop_file.parent, minutes=minutes)
    door = await installed.on_pipes(installed.door())
    await door.caller.come_in()
    await door.caller.see(f" {shown} min")


async def test_ctrl_c_and_its_like_are_only_keys(installed):
    door = await installed.on_pty(installed.door())
    await door.caller.come_in()
    door.caller.send("\x1c\x1a\x13")
    await door.caller.type("\x03", "(?i)quit.*\\?|leave.*\\?")
    await door.caller.type("n", "Pick a game")
    await door.caller.leave()
    assert await door.status() == 0
    assert door.is_as_found()


@pytest.mark.parametrize(
    ("keys", "place"),
    [("", "Press Enter"), ("\r", "Pick a game"), ("\ry", "YAHTSEE"), ("\r/", "Command")],
)
async def test_a_hang_up_at_any_prompt_leaves_no_orphan(installed, keys, place):
    door = await installed.on_socket(installed.door())
    door.caller.send(keys)
    await door.caller.see(place)
    door.cut()
    assert await door.status() == 0


@pytest.mark.parametrize("locked", ["before the call", "during it"])
async def test_a_locked_database_does_not_keep_a_door_from_leaving(installed, locked):
    first = await installed.on_pty(installed.door())
    await first.caller.come_in()
    database = apsw.Connection(str(installed.data / "dicehall.db"))
    database.set_busy_timeout(30_000)
    database.execute("BEGIN IMMEDIATE")
    if locked == "during it":
        door = first
        await door.caller.type("0", "Your bet")
        await door.caller.type("25 u")
        door.caller.send("\r")
        await asyncio.sleep(0.2)  # for the bet to reach the lock
    else:
        door = await installed.on_pty(installed.door())
        await door.caller.until(lambda: door.caller.raw)
    door.process.send_signal(signal.SIGHUP)
    assert await door.status() == 0
    assert door.is_as_found()
    assert "is locked" not in installed.log  # as it would say, had it sat out the wait
    database.close()


def damage(installed, fault):
    if fault == "drop file":
        installed.drop_file.write_text("2\n0\n")
        return "door32.sys, line 3"
    if fault == "config":
        installed.configure("[money]\nstart = -1")
        return "money.start must be"
    installed.data.mkdir()
    (installed.data / "dicehall.db").write_bytes(b"not a database" * 500)
    return "dicehall.db"


@pytest.mark.parametrize("fault", ["drop file", "config", "database"])
async def test_the_caller_gets_an_apology_and_the_sysop_gets_the_reason(installed, fault):
    reason = damage(installed, fault)
    door = await installed.on_pty(installed.door())
    await door.caller.see("Sorry")
    assert await door.status() == 2
    assert reason not in door.caller.text
    assert reason in installed.log
    assert door.is_as_found()

    door = await installed.on_pipes(installed.door(), stderr=subprocess.PIPE)
    await door.caller.see("Sorry")
    [told] = (await door.process.stderr.read()).decode().splitlines()
    assert reason in told


@pytest.mark.parametrize("handle", ["-1", "0", "77"])
async def test_a_socket_that_is_none_is_one_clear_line(installed, handle):
    door = await installed.start(installed.door("--socket", handle), stderr=subprocess.PIPE)
    [told] = (await door.communicate())[1].decode().splitlines()
    assert door.returncode == 2
    assert f"--socket {handle} is not an open socket" in told


async def test_a_port_that_does_not_answer_is_one_clear_line(installed):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        command = installed.door("--connect", silent.getsockname()[1])
        door = await installed.start(command, stderr=subprocess.PIPE)
        assert b"nothing on this machine answers" in (await door.communicate())[1]
    assert door.returncode == 2
    assert "nothing on this machine answers" in installed.log


async def test_any_user_name_is_only_a_name(installed):
    for user in ("--help", "", os.fsdecode("Renée".encode("cp437")), "renée"):
        door = await installed.on_pipes(installed.door("--user", user))
        await door.caller.come_in()
        door.cut()
        assert await door.status() == 0
    assert set(installed.bankrolls()) == {"--help", "Pip", "Renée"}


async def test_thirty_nodes_play_at_once_on_a_new_database(installed, monkeypatch):
    monkeypatch.setattr("tests.support.terminal.PATIENCE", 120)
    files = [
        write_door32(
            installed.folder / f"node{n}", f"Pip{n}", name=f"Pip {n}", number=n, ansi=False
        )
        for n in range(1, 31)
    ]
    doors = [await installed.on_pipes(installed.door(path=file)) for file in files]
    await asyncio.gather(*(door.caller.come_in() for door in doors))
    results = await asyncio.gather(
        *(
            door.caller.type("025 u\r", r"(?s)You (win|lose).*Bankroll \$([\d,]*\d)")
            for door in doors
        )
    )
    for door in doors:
        door.cut()
    assert [await door.status() for door in doors] == [0] * 30
    seen = {f"Pip{n}": int(found[2].replace(",", "")) for n, found in enumerate(results, 1)}
    assert installed.bankrolls() == seen
    assert "ERROR" not in installed.log
    installed.sysop("check")
