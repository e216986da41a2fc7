"""Real clients that send a line at a time, and telnet's commands, at a server and at a door."""

import socket
import termios

import pytest

from tests.support.caller import Caller
from tests.support.hall_parts.processes import Processes, require_program
from tests.support.links import until
from tests.support.terminal import DO, DONT, ECHO, IAC, SGA, WILL, WONT

PROMISE = "nothing shows"
CLIENTS = {
    "nc": lambda port: ("127.0.0.1", port),
    "plink": lambda port: ("-raw", "-P", port, "127.0.0.1"),
    "telnet": lambda port: ("127.0.0.1", port),
    "tt++": lambda port: ("-G", "-e", f"#session hall 127.0.0.1 {port}"),
}


@pytest.fixture
async def run_client(hall, tmp_path):
    processes = Processes()

    async def run(name, port=None):
        await hall.serve()
        command = (require_program(name), *CLIENTS[name](port or hall.telnet_port))
        env = {"TERM": "xterm", "HOME": str(tmp_path)}
        return await processes.on_pty(command, env=env, charset="utf-8")

    yield run
    await processes.close()


async def reach_password(caller, enter="\r"):
    await caller.see("Press Enter")
    await caller.type(enter, "Your name")
    await caller.type(f"Pip{enter}", "Sign up")
    await caller.type(f"y{enter}", "Choose a password")


async def sign_up_and_bet(caller, enter="\r"):
    await caller.type(f"sesame1{enter}", "again")
    await caller.type(f"sesame1{enter}", "Pick a game")
    await caller.type(f"0{enter}", "Your bet")
    await caller.type(f"25 u{enter}", r"You (win|lose) \$25")


@pytest.mark.parametrize("name", ["nc", "plink"])
async def test_a_terminal_left_in_line_mode_gets_plain_lines_and_no_promise(run_client, name):
    caller = (await run_client(name)).caller
    await reach_password(caller)
    assert PROMISE not in caller.text
    await sign_up_and_bet(caller)
    assert b"\x1b" not in caller.raw.partition(b"Press Enter")[2]
    assert caller.raw.count(b"25 u") - caller.raw.partition(b"Your bet")[0].count(b"25 u") == 1
    assert caller.raw.count(b"Press Enter") == 1


async def test_tintin_shows_every_line_but_a_password(run_client):
    caller = (await run_client("tt++")).caller
    await reach_password(caller)
    assert PROMISE in caller.text and "Pip" in caller.text
    await sign_up_and_bet(caller)
    await caller.type("12x", "12x")
    assert b"sesame1" not in caller.raw


async def test_telnet_switched_to_line_mode_hides_a_password(run_client):
    client = await run_client("telnet")
    caller = client.caller
    await caller.see("Press Enter")
    await caller.type("\x1d", "telnet>")
    await caller.type("mode line\r", "Commands start with a slash")
    await reach_password(caller)
    await until(lambda: not termios.tcgetattr(client.terminal)[3] & termios.ECHO)
    await sign_up_and_bet(caller)
    assert b"sesame1" not in caller.raw


async def test_telnets_own_commands(run_client, installed):
    caller = (await run_client("telnet", (await installed.serve()).telnet)).caller

    async def send(command):
        caller.send("\x1d")
        seen = caller.raw.count(b"telnet>")
        await caller.until(lambda: caller.raw.count(b"telnet>") > seen)
        caller.send(f"send {command}\r")
        await caller.type("\x0c", "F7 Quit")

    await caller.see("Press Enter")
    await caller.type("\r", "Your name")
    await caller.type("Pix", "Pix")
    await send("ec")
    await send("synch")
    await caller.type("p", "Your name.* Pip ")
    await send("ayt")
    await caller.see("the hall is here")
    await send("ip")
    await caller.see("Leave the hall")


class Mudlet(Caller):
    """It agrees to our echo, refuses single keys, and masks its input while the offer stands."""

    masks = False

    def _negotiate(self, found):
        verb, option = (*found[0][1:3], None)[:2]
        if option == ECHO and verb in (WILL, WONT):
            self.masks = verb == WILL
            self._write(bytes([IAC, DO if self.masks else DONT, ECHO]))
        elif (verb, option) == (WILL, SGA):
            self._write(bytes([IAC, DONT, SGA]))
        else:
            super()._negotiate(found)
        return b""


@pytest.mark.parametrize("terminal", ["MUDLET", "unheard-of"])
async def test_a_mud_client_is_offered_our_echo_only_at_passwords(hall, terminal):
    await hall.serve()
    hall.callers.append(caller := await Mudlet.dial(hall.telnet_port, terminal, answers=False))
    await caller.see("Press Enter")
    assert not caller.masks
    await reach_password(caller, "\r\n")
    assert caller.masks and PROMISE in caller.text
    await sign_up_and_bet(caller, "\r\n")
    assert not caller.masks


async def test_whole_lines_from_a_client_that_says_nothing_get_no_promise(hall):
    caller = await hall.dial(terminal=None, answers=False)
    await reach_password(caller, "\n")
    assert PROMISE not in caller.text


@pytest.mark.parametrize("enter", ["\r", "\r\n", "\n"])
async def test_a_raw_terminal_that_answers_at_once_keeps_its_pictures(hall, enter):
    caller = await hall.dial(terminal=None)
    await reach_password(caller, enter)
    assert PROMISE in caller.text and "╔" in caller.text


async def test_single_keys_undo_a_mistaken_line_mode(hall):
    caller = await hall.dial(terminal=None, answers=False)
    await caller.see("Press Enter")
    await caller.type("\x1b[3;4R\r\n", "Your name")
    assert "╔" not in caller.text
    while "╔" not in caller.text and len(caller.raw) < 10_000:
        caller.send("\b")
        await caller.settle()
    assert "╔" in caller.text


@pytest.fixture(params=["server", "door"])
async def at_a_bet(request, hall, installed):
    if request.param == "server":
        caller = await hall.dial()
        await caller.sign_up()
    else:
        caller = (await installed.on_socket(installed.door())).caller
        await caller.come_in()
    await caller.no_delay()
    await caller.open("underover", "Your bet")
    return caller


async def test_commands_and_reports_in_the_middle_of_a_bet(at_a_bet):
    caller = at_a_bet
    await caller.type(b"99\xff\xf8" + b"5\x14" + b"7\xff\xf7" + b"\x1b[M 55" + b"2")
    with socket.socket(fileno=socket.dup(caller.writer.get_extra_info("socket").fileno())) as line:
        line.send(b"\xff", socket.MSG_OOB)  # a Synch, as BSD's telnet sends it
    await caller.type(b"\xf2\xff\xf6", "the hall is here")
    await caller.type(b"\x1b[200~5 u\x1b[201~\r", r"You (win|lose) \$25")
    await caller.type(b"\xff\xf4", "Leave the hall")
