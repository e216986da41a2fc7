import os
import pty
import socket
import termios
from contextlib import ExitStack

import pytest

from door.base.config import Limits
from door.transports.hosted import HostedLink
from tests.support.links import Heard, until


@pytest.fixture
def owned():
    """Wraps descriptors as files, which are closed after the test if not before."""
    with ExitStack() as stack:
        yield lambda pair, modes: [
            stack.enter_context(os.fdopen(each, mode, buffering=0))
            for each, mode in zip(pair, modes, strict=True)
        ]


async def test_a_pty_is_raw_for_the_call_and_then_as_it_was(owned):
    host, door = owned(pty.openpty(), ["r+b", "r+b"])
    before = termios.tcgetattr(door)
    link = HostedLink(Limits(), door.fileno(), door.fileno())
    heard = Heard(link)
    host.write(b"\x03\x13\r\x04\xe9")
    await until(lambda: heard.keys == b"\x03\x13\r\x04\xe9")
    link.write(b"one\n")
    await link.close()
    assert host.read(100) == b"one\n"
    assert termios.tcgetattr(door) == before
    assert os.get_blocking(door.fileno())


async def test_a_pty_that_closes_is_a_hang_up(owned):
    host, door = owned(pty.openpty(), ["r+b", "r+b"])
    link = HostedLink(Limits(), door.fileno(), door.fileno())
    heard = Heard(link)
    host.close()
    await until(lambda: heard.hang_ups)
    link.write(b"nobody")
    await link.close()
    assert heard.hang_ups == 1


async def test_on_pipes_every_key_comes_before_the_hang_up(owned):
    (source, keyboard), (screen, sink) = (owned(os.pipe(), ["rb", "wb"]) for _ in "io")
    keyboard.write(b"k" * 20_000)
    keyboard.close()
    link = HostedLink(Limits(), source.fileno(), sink.fileno())
    heard = Heard(link)
    await until(lambda: heard.hang_ups)
    link.write(b"farewell")
    await link.close()
    assert (heard.keys, screen.read(100)) == (b"k" * 20_000, b"farewell")


async def test_losing_the_output_pipe_alone_is_a_hang_up(owned):
    (source, _), (screen, sink) = (owned(os.pipe(), ["rb", "wb"]) for _ in "io")
    link = HostedLink(Limits(), source.fileno(), sink.fileno())
    heard = Heard(link)
    screen.close()
    await until(lambda: heard.hang_ups)
    await link.close()
    assert heard.hang_ups == 1


async def test_plain_files_will_do(tmp_path):
    (tmp_path / "keys").write_bytes(b"abc")
    with (tmp_path / "keys").open("rb") as source, (tmp_path / "screen").open("wb") as sink:
        link = HostedLink(Limits(), source.fileno(), sink.fileno())
        heard = Heard(link)
        await until(lambda: heard.hang_ups)
        link.write(b"shown")
        await link.close()
    assert (heard.keys, (tmp_path / "screen").read_bytes()) == (b"abc", b"shown")


@pytest.mark.parametrize("blocking", [True, False])
async def test_a_socket_that_is_never_read_is_given_back_open(blocking):
    host, door = socket.socketpair()
    with host, door:
        door.setblocking(blocking)
        link = HostedLink(Limits(), door.fileno(), door.fileno())
        heard = Heard(link)
        link.write(b"x" * 5_000_000)
        await until(lambda: heard.hang_ups)
        await link.close()
        assert os.get_blocking(door.fileno()) == blocking
        host.send(b"back at the board")
        assert door.recv(100) == b"back at the board"


async def test_a_door_answers_a_timing_mark_and_leaves_the_socket_as_found():
    door, caller = socket.socketpair()
    with door, caller:
        link = HostedLink(Limits(), door.fileno(), door.fileno())
        heard = Heard(link)
        caller.send(b"\xff\xf4\xff\xfd\x06")
        await until(lambda: heard.keys)
        link.close_now()
        assert (heard.keys, caller.recv(9)) == (b"\x03", b"\xff\xfc\x06")
        assert not door.getsockopt(socket.SOL_SOCKET, socket.SO_OOBINLINE)
