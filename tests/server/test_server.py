"""The server's admissions, with a call that only says who it was given."""

import asyncio
import os
import socket
import time
from contextlib import asynccontextmanager

import msgspec
import pytest
from msgspec.structs import replace

from door.base.addresses import address_block, address_of
from door.base.config import Board, Limits, Node
from door.base.config_file import load_config
from door.base.errors import Problem
from door.base.ticket import Identity, Ticket
from door.server.server import Server
from tests.support.dropfiles import CASES, write_door32
from tests.support.hall import LOOPBACK
from tests.support.links import Heard, until

HERE = ("127.0.0.1",)


async def recite(link, ticket):
    heard = Heard(link)
    link.write(b"<" + msgspec.json.encode([ticket, link.terminal]) + b">\n")
    await until(lambda: heard.hang_ups, 60)
    await link.close()


class Client:
    def __init__(self, server):
        self.ports = {port.way.purpose: port.number for port in server.ports}
        self.lines = []

    async def call(self, purpose, sent=b"", source="127.0.0.1"):
        """The ticket, or the words of the refusal. The line stays open."""
        address = ("127.0.0.1", self.ports[purpose])
        reader, writer = await asyncio.open_connection(*address, local_addr=(source, 0))
        self.lines.append(writer)
        writer.write(sent)
        self.reply = await reader.readline()
        if b"<" not in self.reply:
            return self.reply.strip(b"\0\r\n").decode()
        recited = self.reply[self.reply.index(b"<") + 1 : -2]
        ticket, self.terminal = msgspec.json.decode(recited, type=tuple[Ticket, str])
        return ticket

    async def rlogin(self, first, second, third="ansi/38400", **how):
        return await self.call("rlogin", f"\0{first}\0{second}\0{third}\0".encode("cp437"), **how)


@pytest.fixture
def serving(tmp_path):
    @asynccontextmanager
    async def serve(answer=recite, **settings):
        settings.setdefault("boards", (LOOPBACK,))
        config = replace(load_config(data=tmp_path / "data"), **settings)
        server = Server(lambda: config, answer)
        server.start("127.0.0.1", 0, rlogin_port=0)
        client = Client(server)
        try:
            async with asyncio.timeout(30):
                yield client
        finally:
            for line in client.lines:
                line.close()
            await server.stop_accepting()
            await server.finish(5)

    return serve


async def test_a_telnet_caller_has_yet_to_sign_in(serving):
    async with serving() as client:
        from_here = Ticket(way="telnet", address="127.0.0.1", is_passed_on=True)
        assert await client.call("telnet") == from_here


async def test_connections_are_limited_by_address_and_in_all(serving):
    async with serving(limits=Limits(connections=3, connections_per_address=2)) as client:
        for _ in range(2):
            assert (await client.call("telnet")).way == "telnet"
        assert "from your address" in await client.call("telnet")
        assert (await client.rlogin("", "Pip")).way == "rlogin"  # a board is not an address
        assert "full" in await client.call("telnet", source="127.0.0.2")
        client.lines[0].close()
        while isinstance(await client.call("telnet"), str):
            await asyncio.sleep(0.01)


async def test_with_no_boards_listed_rlogin_admits_nobody(serving):
    async with serving(boards=()) as client:
        assert "does not admit" in await client.rlogin("", "Pip")


def test_an_ipv6_subscriber_is_one_address():
    peers = ("2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1", "::ffff:192.0.2.7", "fe80::1%lo")
    assert [address_block(address_of(peer)) for peer in peers] == [
        *("2001:db8::/64", "2001:db8::/64", "2001:db8:0:1::/64", "192.0.2.7", "fe80::/64")
    ]


async def test_a_call_that_fails_ends_alone_and_frees_its_place(serving, caplog):
    async def broken(link, ticket):
        raise ZeroDivisionError

    async with serving(broken, limits=Limits(connections=1)) as client:
        for _ in range(2):
            reader, writer = await asyncio.open_connection("127.0.0.1", client.ports["telnet"])
            assert b"full" not in await reader.read()
            writer.close()
    assert caplog.text.count("A call from 127.0.0.1 failed") == 2


@pytest.mark.parametrize(
    ("host", "message"),
    [("127.0.0.1", r"127\.0\.0\.1:\d+: Address already in use\.$"), ("a..b", "no such address")],
)
async def test_a_port_that_cannot_be_opened_is_one_plain_line(host, message):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(Problem, match=message):
        Server(load_config, recite).start(host, taken.getsockname()[1])


@pytest.mark.parametrize(
    ("name", "board", "user", "prefix"),
    [
        ("Pip", "LOCAL", "Pip", ""),
        ("[ATTIC]Renée ", "LOCAL/ATTIC", "Renée", "[ATTIC]"),
        ("[local] Pip", "LOCAL", "Pip", "[local] "),
        ("[]Pip", "LOCAL", "Pip", "[]"),
        ("[Pip]", "LOCAL", "[Pip]", ""),
    ],
)
async def test_a_tag_before_the_name_divides_the_board(serving, name, board, user, prefix):
    async with serving() as client:
        ticket = await client.rlogin("hunter2", name)
        assert ticket == Ticket("rlogin", Identity(board, user, prefix=prefix), "127.0.0.1")
        assert client.reply.startswith(b"\0<")


@pytest.mark.parametrize(
    ("field", "terminal", "game"),
    [
        ("SyncTERM/115200", "syncterm", None),
        ("", "", None),
        ("xtrn=CRAPS", "", "craps"),
        ("xtrn=dice21/38400", "", "dice21"),
        ("xtrn=dicehall", "", None),
    ],
)
async def test_the_third_field_is_a_terminal_or_a_game(serving, field, terminal, game):
    async with serving() as client:
        ticket = await client.rlogin("", "Pip", field)
        assert (client.terminal, ticket.game) == (terminal, game)


BOARDS = (
    Board("ATTIC", HERE, password="sesame"),
    Board("SYNC", ("127.0.0.0/30",), password="alohomora", name_field=1),
    Board("OPEN", ("127.0.0.9",), callers=1),
)


async def test_the_entry_that_admits_a_connection_decides_its_board(serving, caplog):
    async with serving(boards=BOARDS) as client:
        assert (await client.rlogin("sesame", "[SYNC]Pip")).identity == Identity(
            "ATTIC/SYNC", "Pip", prefix="[SYNC]"
        )
        assert (await client.rlogin("Pip", "alohomora")).identity == Identity(
            "SYNC", "Pip", prefix=""
        )
        assert "does not admit" in await client.rlogin("sesame!", "Pip")
        assert "does not admit" in await client.rlogin("sesame", "Pip", source="127.0.0.2")
        assert "does not admit" in await client.call("rlogin", source="127.0.0.8")
        assert "your name" in await client.rlogin("sesame", " ")
        assert (await client.rlogin("", "Pip", source="127.0.0.9")).identity.board == "OPEN"
        assert "from your board" in await client.rlogin("", "[X]Tess", source="127.0.0.9")
    assert "wrong password" in caplog.text
    assert "sesame" not in caplog.text


async def test_guessing_shuts_an_address_out_except_for_a_board_already_proven(serving):
    async with serving(boards=BOARDS, limits=Limits(wrong_passwords_per_address=2)) as client:
        assert (await client.rlogin("sesame", "Pip")).way == "rlogin"
        for guess in "ab":
            await client.rlogin("Pip", guess)
        assert "does not admit" in await client.rlogin("Pip", "alohomora")
        assert (await client.rlogin("sesame", "Pip")).way == "rlogin"


@pytest.mark.parametrize("sent", [b"GET / HTTP/1.0\r\n", b"\0" + b"a" * 2000, b"\0half\0"])
async def test_an_rlogin_greeting_is_bounded_in_size_and_time(serving, sent):
    async with serving(limits=Limits(login_seconds=1)) as client:
        assert "speaks rlogin" in await client.call("rlogin", sent)


@pytest.fixture
def node(tmp_path):
    return {"nodes": (Node(0, str(tmp_path / "node1"), node=1),)}


async def test_a_drop_file_admits_one_connection_even_across_a_restart(serving, node, tmp_path):
    file = write_door32(tmp_path / "node1", minutes=0)
    (file.parent / "DOOR.SYS").write_bytes((CASES / "enigma-accents/DOOR.SYS").read_bytes())
    async with serving(**node) as client:
        answers = await asyncio.gather(*(client.call("node 1") for _ in range(5)))
    assert [answer for answer in answers if not isinstance(answer, str)] == [
        Ticket(
            way="node",
            identity=Identity("BBS", None, "Pip Varga", "Pip", 7, drop_file="DOOR32.SYS"),
            node=1,
            seconds_left=60,
            ansi=True,
            charset="cp437",
            level=50,
        )
    ]
    async with serving(**node) as client:
        assert "Sorry" in await client.call("node 1")
        file.unlink()  # which leaves the same caller's DOOR.SYS
        assert "Sorry" in await client.call("node 1")
        write_door32(file.parent, "Tess")
        assert (await client.call("node 1")).identity.alias == "Tess"


@pytest.mark.parametrize("age", [61, -3600])
async def test_a_stale_drop_file_admits_nobody(serving, node, tmp_path, caplog, age):
    os.utime(write_door32(tmp_path / "node1"), (time.time() - age,) * 2)
    async with serving(**node) as client:
        assert "Sorry" in await client.call("node 1")
    assert "door32.sys was not written in the last minute" in caplog.text


async def test_a_bad_drop_file_is_an_apology_and_a_log_entry(serving, node, tmp_path, caplog):
    write_door32(tmp_path / "node1").write_text("2\n0\n")
    async with serving(**node) as client:
        assert "Sorry" in await client.call("node 1")
    assert "door32.sys, line 3" in caplog.text
