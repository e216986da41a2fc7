"""Windows, limits, and all that SSH could do but the hall does not."""

import asyncio
import signal
import termios

import pytest

from door.server.ssh import asyncssh
from tests.support.links import until
from tests.support.ssh import PASSWORD
from tests.support.terminal import PATIENCE


@pytest.fixture
async def connection(ssh, account):
    return await ssh.connect("Pip", PASSWORD)


async def is_dropped(connection):
    await asyncio.wait_for(connection.wait_closed(), PATIENCE)
    return connection.is_closed()


def is_on(hall):
    return bool(hall.query("SELECT * FROM calls"))


@pytest.mark.parametrize("client", ["openssh", "plink"])
async def test_a_window_is_followed(ssh, client):
    caller = await getattr(ssh, client)()

    def resize(columns, rows):
        caller.screen.resize(rows, columns)
        termios.tcsetwinsize(caller.child.terminal, (rows, columns))
        caller.child.process.send_signal(signal.SIGWINCH)

    await caller.see("Press Enter")
    await caller.type("\r", "╔")
    resize(40, 24)
    await caller.until(lambda: "╔" not in caller.text and "Your name" in caller.text)
    resize(100, 30)
    await caller.see("(?s)╔.*Your name")


@pytest.mark.parametrize("size", [(0, 0), (80, 0), (2**32 - 1, 2**32 - 1)])
async def test_a_window_of_no_size_or_any(ssh, connection, size):
    caller = await ssh.shell(connection, size=size)
    await caller.see("(?s)╔.*Pick a game")
    caller.channel.change_terminal_size(*size)
    await caller.type("o", "(?s)╔.*Change which")


async def test_with_no_terminal_it_is_plain_lines(ssh):
    caller = await ssh.openssh("-T")
    await caller.see("Press Enter")
    await caller.type("\r", "Your name")
    await caller.type("Pip\r", "Sign up")
    await caller.type("y\r", "your terminal shows it")


async def test_the_end_of_input_ends_the_call(ssh):
    status, printed = await ssh.run("ssh", "-T", "127.0.0.1")
    assert status == 0 and "Welcome to Dice Hall" in printed


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        (("ssh", "127.0.0.1", "echo hello"), "runs no commands"),
        (("ssh", "-s", "127.0.0.1", "sftp"), "moves no files"),
        (("sftp", "127.0.0.1"), "moves no files"),
        (("scp", "-O", "127.0.0.1:config.toml", "{folder}/taken"), "runs no commands"),
        (("ssh", "-W", "127.0.0.1:{telnet}", "127.0.0.1"), "forwards nothing"),
        (
            ("ssh", "-oExitOnForwardFailure=yes", "-R{folder}/s:{folder}/t", "127.0.0.1"),
            "forwarding failed",
        ),
    ],
)
async def test_nothing_but_the_hall(ssh, hall, tmp_path, command, complaint):
    words = [word.format(folder=tmp_path, telnet=hall.telnet_port) for word in command]
    status, printed = await ssh.run(*words)
    assert status and complaint in printed


@pytest.mark.parametrize("command", ["exec $SHELL -l", "touch {}"])
async def test_a_command_with_a_terminal_gets_the_hall_and_is_not_run(ssh, tmp_path, command):
    words = command.format(tmp_path / "made")
    status, printed = await ssh.run("ssh", "-tt", "127.0.0.1", words)
    assert status == 0 and "Welcome to Dice Hall" in printed
    assert not (tmp_path / "made").exists()


async def test_one_call_to_a_connection_and_refusals_do_not_end_it(ssh, connection):
    assert (await connection.run("uname")).exit_status == 1
    caller = await ssh.shell(connection)
    await caller.see("Pick a game")
    with pytest.raises(asyncssh.ChannelOpenError, match="one call"):
        await ssh.shell(connection)
    with pytest.raises(asyncssh.ChannelListenError):
        await connection.forward_remote_port("127.0.0.1", 0, "127.0.0.1", ssh.port)
    await caller.type("o", "Change which")


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ("limits.connections = 1", "The hall is full"),
        ("limits.connections_per_address = 1", "Too many connections from your address"),
    ],
)
async def test_the_limits_come_before_the_handshake_and_say_why(ssh, hall, reason):
    first = await hall.dial()
    await first.see("Press Enter")
    status, printed = await ssh.run("ssh", "-v", "127.0.0.1")
    assert status and reason in printed and "Server host key" not in printed
    await (await ssh.plink()).see(reason)


@pytest.mark.parametrize("settings", ["limits.login_seconds = 1"])
async def test_a_connection_that_never_asks_for_a_shell_is_dropped(ssh):
    reader, writer = await asyncio.open_connection("127.0.0.1", ssh.port)
    assert "No call was begun" in (await ssh.run("ssh", "-N", "127.0.0.1"))[1]
    assert (await asyncio.wait_for(reader.read(), PATIENCE)).startswith(b"SSH-2.0-DiceHall")
    writer.close()


@pytest.mark.parametrize("settings", ["limits.connections_per_address = 1"])
@pytest.mark.parametrize(
    "sent", [b"GET / HTTP/1.0\r\n\r\n", b"SSH-2.0-\xff\r\n", b"SSH-2.0-x\r\n" + b"\xff" * 99]
)
async def test_what_is_not_ssh_is_dropped_and_frees_its_place(ssh, caplog, sent):
    reader, writer = await asyncio.open_connection("127.0.0.1", ssh.port)
    writer.write(sent)
    await asyncio.wait_for(reader.read(), PATIENCE)
    writer.close()
    await (await ssh.openssh()).see("Press Enter")
    assert not caplog.text


async def test_a_flood_of_keys_is_told_so(ssh, connection):
    caller = await ssh.shell(connection)
    await caller.see("Pick a game")
    caller.send(b"\0" * 90_000)
    await caller.until(lambda: b"Too much input" in caller.raw)
    assert await is_dropped(connection)


async def test_a_flood_of_packets_that_hold_no_key(connection):
    for _ in range(200):
        connection.send_debug("x" * 1000)
    assert await is_dropped(connection)


@pytest.mark.parametrize("settings", ["limits.unsent_bytes = 16384"])
@pytest.mark.parametrize("unread", ["channel", "socket"])
async def test_a_caller_who_never_reads_is_dropped(ssh, hall, connection, caplog, unread):
    caplog.set_level("INFO", "door")
    channel, _ = await connection.create_session(
        asyncssh.SSHClientSession,
        term_type="xterm",
        encoding=None,
        window=1024 if unread == "channel" else 2**31,
    )
    await until(lambda: is_on(hall))
    (channel if unread == "channel" else connection._transport).pause_reading()
    async with asyncio.timeout(PATIENCE):
        while is_on(hall):
            if not channel.is_closing():
                channel.write(b"\x0c")
            await asyncio.sleep(0.02)
    assert "not taking their output" in caplog.text


@pytest.mark.parametrize("settings", ["[time]\nidle_seconds = 4\nidle_warning_seconds = 2"])
async def test_a_peer_that_has_stopped_is_dropped_as_idle(hall, remembered):
    remembered.child.process.send_signal(signal.SIGSTOP)
    await until(lambda: not is_on(hall))
    remembered.child.process.send_signal(signal.SIGCONT)
    await remembered.until(lambda: b"Still there" in remembered.raw)
    await remembered.see("idle too long")
