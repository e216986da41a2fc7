import signal
import subprocess
import termios

import pytest

from tests.support.installed import bet

ME = {"LOGNAME": "tess", "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}


async def test_the_hall_at_this_terminal(installed):
    play = await installed.on_pty(installed.command("play", "s*"), env=ME, charset="utf-8")
    await play.caller.see("Pick a game")
    await play.caller.see("Sound on")
    assert "╔" in play.caller.text
    bankroll = await bet(play.caller)
    await play.caller.leave()
    assert await play.status() == 0
    assert play.is_as_found()
    assert installed.bankrolls() == {"tess": bankroll}


async def test_a_resize_redraws_and_a_signal_restores_the_terminal(installed):
    play = await installed.on_pty(installed.command("play", "*"), env={**ME, "LC_ALL": "C"})
    await play.caller.see("Pick a game")
    play.caller.screen.resize(30, 100)
    termios.tcsetwinsize(play.terminal, (30, 100))
    await play.caller.until(lambda: play.caller.raw.count(b"Pick a game") == 2)
    assert play.caller.text.isascii() and play.caller.lines[24].index("Pick a game") == 11
    play.process.send_signal(signal.SIGTERM)
    assert await play.status() == 0
    assert play.is_as_found()


async def test_a_script_of_keys_is_played_to_its_end(installed):
    keys = b"0" + b"1 u\r" * 5
    done = subprocess.run(installed.command("play", "*"), input=keys, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.count(b"The dice show") == 5


@pytest.mark.parametrize("word", ["MX", "README.md"])
async def test_other_letters_are_refused(installed, word):
    done = subprocess.run(installed.command("play", word), capture_output=True, text=True)
    assert done.returncode == 2
    assert f"{word!r} is not made of start-up letters: S sound off" in done.stderr
