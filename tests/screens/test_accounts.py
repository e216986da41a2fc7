import asyncio
import os
import pty
import shutil
import sys
import termios

import pytest

from door.core import ledger
from door.features.scores.catalogue import gather
from tests.support.caller import F1, Caller
from tests.support.hall import open_hall
from tests.support.menu import QUIT_AT_MENU
from tests.support.tour import step


async def test_an_account_keeps_its_money_and_its_password_is_never_shown_or_kept(hall, tmp_path):
    pip = await hall.dial()
    await pip.sign_up("Pip", "/open sesame")
    hall.dice.line_up("65")
    await pip.open("underover")
    await pip.bet(400, "u", r"\$600")
    await pip.hang_up()
    again = await hall.dial()
    await again.sign_in("pIP", "/open sesame")
    assert "$600" in again.lines[0]
    kept = b"".join(file.read_bytes() for file in (tmp_path / "data").glob("dicehall.*"))
    assert b"$argon2id$" in kept
    assert b"sesame" not in kept + pip.raw + again.raw


async def test_signing_up_says_what_is_wrong(hall):
    pip = await hall.dial()
    await pip.see("Press Enter")
    await pip.type("\r" + "W" * 31 + "\r", "30 characters at most")
    await pip.type("Pip (BBS)\r", "cannot have brackets")
    await pip.type("...\r", "needs a letter")
    await pip.type("Zed\ry\x1b")
    await pip.settle("Your name")
    await pip.type("Pip\ryabc\r", "6 characters or more")
    await pip.type("abcdef\rabcdeg\r", "not the same")
    await pip.type("abcdef\rabcdef\r", "Pick a game")


async def test_wrong_passwords_and_sign_ups_are_limited_by_address(tmp_path):
    limits = "[limits]\nwrong_passwords_per_address = 1\nsign_ups_per_address = 1"
    async with open_hall(tmp_path, limits) as hall:
        await (await hall.dial()).sign_up()
        thief = await hall.dial()
        await thief.see("Press Enter")
        await thief.type("\rPip\rguess\r", "password is wrong")
        await thief.type("open sesame\r", "Too many wrong passwords")
        await thief.type("\x1bzed\r", "Too many sign-ups")


async def test_signing_in_has_a_time_limit(tmp_path):
    async with open_hall(tmp_path, "[limits]\nlogin_seconds = 3") as hall:
        caller = await hall.dial()
        await caller.see("Please sign in within")
        await caller.see("time to sign in is up")


async def test_a_guest_plays_and_leaves_no_trace(hall):
    guest = await hall.dial()
    await guest.see("Press Enter")
    hall.dice.line_up("444")
    await guest.type("\rGuest\r", "Pick a game")
    await guest.open("chuck")
    await guest.bet(500, 4, r"Guest .*\$2,500")
    await guest.leave()
    await guest.dropped()
    assert not any(found.lines for found in (await hall.store.read(gather)).lists)
    await hall.store.written()
    assert hall.query("SELECT id FROM players UNION SELECT id FROM rounds") == []


async def test_the_newer_call_takes_over_and_the_older_is_told(hall):
    older = await hall.call()
    hall.dice.line_up("65")
    await older.open("underover")
    await older.bet(300, "u", r"\$700")
    newer = await hall.call()
    await older.see("called again from somewhere else")
    await older.dropped()
    assert "$700" in newer.lines[0]


async def test_a_new_day_tops_up_and_renews_the_minutes(tmp_path):
    async with open_hall(tmp_path, "[time]\nminutes_per_day = 3") as hall:
        pip = await hall.call()
        assert "3 min" in pip.lines[0]
        await hall.set_bankroll("Pip", 7)
        await hall.store.write(ledger.use, await hall.player(), "seconds", 178)
        pip = await hall.rlogin("Pip", "xtrn=craps")
        await pip.see("time is up|today's 3 minutes")
        await pip.dropped()
        await (await hall.rlogin("Pip")).see("today's 3 minutes")
        hall.clock.advance(1)
        pip = await hall.call(quick=False)
        assert "the house stakes you $93" in pip.text and "3 min" in pip.lines[0]


async def test_the_two_minute_warning(tmp_path):
    async with open_hall(tmp_path, "[time]\nminutes_per_day = 2") as hall:
        await (await hall.rlogin("Pip")).see("Two minutes left")


@pytest.mark.parametrize(
    "name", ["|04Zed", "@X0CZed", "Zed\x1b[2J", "\x01rZed", "<b>Zed", "{Zed}", "$5 Zed"]
)
async def test_a_name_is_only_text(hall, name):
    zed = await hall.call(name)
    shown = name.replace("\x1b", "").replace("\x01", "")
    await zed.type("s", "1 Richest")
    assert shown in zed.lines[0] and shown in zed.lines[5]
    await zed.type("1", "RICHEST")
    assert any(shown in line for line in zed.lines[2:19])


@pytest.mark.parametrize(
    ("terminal", "expected"),
    [
        ({"terminal": "xterm", "charset": "utf-8"}, "▄█████▄"),
        ({"terminal": None, "charset": "cp437"}, "▄█████▄"),
        ({"terminal": "pcansi", "answers": False}, "▄█████▄"),
        ({"terminal": None, "answers": False}, "Commands start with a slash"),
    ],
    ids=["utf-8", "answers-only", "type-only", "silent"],
)
async def test_the_terminal_is_worked_out(hall, terminal, expected):
    caller = await hall.dial(**terminal)
    await caller.see(expected)
    assert caller.raw.startswith(b"\r\nWelcome to Dice Hall.")


async def test_the_real_telnet_client(hall):
    if not shutil.which("telnet"):
        assert not os.environ.get("CI"), "CI must have a telnet client"
        pytest.skip("no telnet client is installed")
    await hall.serve()
    pip, client = await on_a_pty("telnet", "127.0.0.1", str(hall.telnet_port))
    try:
        await pip.sign_up()
        hall.dice.line_up("12")
        await pip.open("underover")
        await pip.bet(25, "u", r"You win \$25")
        await step(pip, "q", "Pick a game")
        assert "╔═" in pip.text and "$1,025" in pip.text and b"sesame" not in pip.raw
        await pip.leave(QUIT_AT_MENU, linger=True)
        await pip.see("Connection closed")
    finally:
        await stop(pip, client)


async def test_play_takes_the_start_up_letters(tmp_path):
    command = (sys.executable, "-m", "door", "play", "ms*", "--data", str(tmp_path))
    pip, child = await on_a_pty(*command)
    try:
        await pip.asked("Pick a game")
        assert "F1 Sound on" in pip.text and "F10" not in pip.text
        assert b"Press Enter" not in pip.raw
        await pip.leave(QUIT_AT_MENU, linger=True)
        assert await child.wait() == 0
    finally:
        await stop(pip, child)


async def on_a_pty(*command):
    master, slave = pty.openpty()
    termios.tcsetwinsize(slave, (24, 80))
    environment = {**os.environ, "TERM": "xterm", "LC_ALL": "C.UTF-8"}
    child = await asyncio.create_subprocess_exec(
        *command, stdin=slave, stdout=slave, stderr=slave, env=environment
    )
    os.close(slave)
    loop, reader = asyncio.get_running_loop(), asyncio.StreamReader()
    await loop.connect_read_pipe(
        lambda: asyncio.StreamReaderProtocol(reader), os.fdopen(master, "rb", 0)
    )
    writer, _ = await loop.connect_write_pipe(asyncio.Protocol, os.fdopen(os.dup(master), "wb", 0))
    return Caller(reader, writer, charset="utf-8"), child


async def stop(caller, child):
    await caller.hang_up()
    if child.returncode is None:
        child.kill()
    await child.wait()


@pytest.mark.parametrize("settings", ["limits.wrong_passwords_per_address = 1"])
async def test_a_right_password_does_not_count_against_its_address(hall):
    await (await hall.dial()).sign_up()
    for _ in range(2):
        pip = await hall.dial()
        await pip.sign_in()
        assert "Pip" in pip.lines[0]


async def test_a_password_is_not_shown_while_it_is_being_typed(hall):
    pip = await hall.dial()
    await pip.see("Press Enter")
    await step(pip, "\rPip\ry", "(?i)password")
    await pip.type("sesame" + F1, "F1 Sound on")  # a reply, to show that the letters were read
    await pip.settle("(?i)password")
    assert b"sesame" not in pip.raw
