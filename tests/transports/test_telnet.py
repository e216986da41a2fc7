import asyncio
import tracemalloc
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from telnetlib3.telopt import (
    BINARY,
    DO,
    DONT,
    ECHO,
    IAC,
    IS,
    LINEMODE,
    MCCP3_COMPRESS,
    NAWS,
    NOP,
    SB,
    SE,
    SEND,
    SGA,
    TTYPE,
    WILL,
    WONT,
)

from door.base.config import Limits
from door.transports.telnet import TelnetLink
from door.transports.telnet_keys import TelnetStripper
from door.transports.telnet_parser import TelnetParser
from tests.support.fuzzing import fuzzed
from tests.support.links import Heard, connected, until

OFFERS = [WILL + ECHO, WILL + SGA, WILL + BINARY, DO + BINARY, DO + NAWS, DO + TTYPE]


def commands(*each):
    return b"".join(IAC + command for command in each)


def sub(option, content):
    return IAC + SB + option + content.replace(IAC, IAC + IAC) + IAC + SE


async def exchange(sent):
    """The link, what it heard, and what it replied after its offers."""
    link = TelnetLink(Limits())
    async with connected(link) as (reader, writer):
        heard = Heard(link)
        assert await reader.readexactly(18) == commands(*OFFERS)
        writer.write(sent)
        writer.write_eof()
        await until(lambda: heard.hang_ups)
        await link.close()
        return link, heard, await reader.read()


async def test_a_silent_client_is_offered_everything_and_is_not_taken_to_echo():
    link, heard, replies = await exchange(b"hello")
    assert (heard.keys, replies, link.echoes, link.size) == (b"hello", b"", False, None)


async def test_a_willing_client_gives_its_size_and_type():
    agreement = commands(DO + ECHO, DO + SGA, DO + BINARY, WILL + BINARY, WILL + NAWS, WILL + TTYPE)
    details = sub(NAWS, b"\0\xff\0\x19") + sub(TTYPE, IS + b"SyncTERM\x1b")
    link, heard, replies = await exchange(agreement + b"a" + details + b"b")
    assert replies == sub(TTYPE, SEND)
    assert (link.size, link.terminal, link.echoes) == ((255, 25), "syncterm", False)
    assert (heard.keys, heard.changes) == (b"ab", 2)


async def test_a_client_that_refuses_our_echo_echoes_until_it_relents():
    link, heard, replies = await exchange(commands(DONT + ECHO))
    assert (link.echoes, heard.changes, replies) == (True, 1, b"")
    link, heard, replies = await exchange(commands(DONT + ECHO, DO + ECHO))
    assert (link.echoes, replies) == (False, commands(WILL + ECHO))


async def test_other_options_are_refused():
    *_, replies = await exchange(commands(WILL + LINEMODE, DO + NAWS, WILL + ECHO, WONT + b"\x63"))
    assert replies == commands(DONT + LINEMODE, WONT + NAWS, DONT + ECHO)


async def test_repeating_a_command_gets_no_further_reply():
    *_, replies = await exchange(commands(DO + ECHO, WILL + TTYPE, WILL + SGA) * 500)
    assert replies == sub(TTYPE, SEND) + commands(DO + SGA)


async def test_compressed_input_is_never_inflated():
    packed = zlib.compress(b"A" * 1_000_000)
    start = commands(DO + MCCP3_COMPRESS) + sub(MCCP3_COMPRESS, b"")
    _, heard, replies = await exchange(start + packed)
    assert replies == commands(WONT + MCCP3_COMPRESS)
    assert 0 < len(heard.keys) <= len(packed)


@pytest.mark.parametrize("size", [b"\0\0\0\0", b"\0\x50", b"", b"\0" * 3000 + NAWS + b"\0P\0\x18"])
async def test_a_senseless_window_size_is_ignored(size):
    link, heard, _ = await exchange(sub(NAWS, size) + b"k")
    assert (link.size, heard.keys) == (None, b"k")


async def test_an_overlong_subnegotiation_is_ignored_whole_and_the_next_is_heard():
    # Whatever its length, its end must not be taken for a window size.
    for length in range(250, 265):
        overlong = sub(TTYPE, IS + b"x" * (length + 5) + NAWS + b"\0P\0\x18")
        overlong_size = sub(NAWS, b"x" * length + NAWS + b"\0P\0\x18")
        link, heard, _ = await exchange(overlong + overlong_size + sub(TTYPE, IS + b"ansi") + b"k")
        assert (link.size, link.terminal, heard.keys) == (None, "ansi", b"k")


@pytest.mark.parametrize("filler", [b"x", IAC + IAC])
def test_a_subnegotiation_that_never_ends_is_not_held(filler):
    parser = TelnetParser(TelnetLink(Limits()))
    tracemalloc.start()
    try:
        assert parser.keys_in(IAC + SB + filler * 10_000) == b""
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held < 30_000


async def test_two_byte_commands_are_the_keys_that_they_stand_for_or_nothing():
    sent = commands(*(bytes([c]) for c in range(236, 250))) + IAC + b"k"
    _, heard, replies = await exchange(sent)
    assert (heard.keys, replies) == (b"\x03\x03\x05\x08\x15k", b"")
    assert TelnetStripper().keys_in(sent) == heard.keys


@pytest.mark.parametrize("answers", [(DO + ECHO, DONT + SGA), (DONT + SGA, DO + ECHO)])
async def test_a_client_that_edits_lines_has_the_offer_to_echo_withdrawn_once(answers):
    link, _, replies = await exchange(commands(*answers, DONT + ECHO))
    assert (link.echoes, link.hides_on_request, replies) == (True, True, commands(WONT + ECHO))


async def test_a_client_may_go_back_to_single_keys():
    to_lines = commands(DO + ECHO, DO + SGA, DONT + SGA, DONT + ECHO)
    link, _, replies = await exchange(to_lines + commands(DO + SGA, DO + ECHO))
    assert not link.echoes
    assert replies == commands(WONT + SGA, WONT + ECHO, WILL + SGA, WILL + ECHO)


KEYS = st.binary(max_size=5).map(lambda keys: (keys.replace(IAC, IAC + IAC), keys))
BYTE = st.binary(min_size=1, max_size=1).filter(lambda byte: byte != IAC)
COMMAND = st.one_of(
    st.just(IAC + NOP),
    st.builds(lambda verb, option: IAC + verb + option, st.sampled_from([DO, WILL, WONT]), BYTE),
    st.builds(sub, BYTE, st.binary(max_size=8)),
).map(lambda command: (command, b""))


def pieces(data, size):
    return [data[at : at + size] for at in range(0, len(data), size)]


def heard_from(chunks):
    async def feed():
        link = TelnetLink(Limits())
        heard = Heard(link)
        for chunk in chunks:
            link.data_received(chunk)
        return heard.keys

    return asyncio.run(feed())


@fuzzed(100)
@given(st.lists(KEYS | COMMAND, max_size=12), st.integers(1, 9))
def test_keys_come_through_commands_however_the_packets_fall(parts, size):
    chunks = pieces(b"".join(sent for sent, _ in parts), size)
    keys = b"".join(kept for _, kept in parts)
    assert heard_from(chunks) == keys
    assert b"".join(map(TelnetStripper().keys_in, chunks)) == keys


@fuzzed(300)
@given(st.lists(st.sampled_from([IAC, IAC, SB, SE, DO, WILL, NAWS, TTYPE, IS, b"a"]), max_size=30))
def test_no_jumble_of_commands_jams_a_parser(jumble):
    chunks = [*jumble, b"..", IAC + SE, b"ok"]
    assert heard_from(chunks).endswith(b"ok")
    assert b"".join(map(TelnetStripper().keys_in, chunks)).endswith(b"ok")


def test_a_door_gives_up_on_a_subnegotiation_that_never_ends():
    chunks = [IAC + SB, *[b"k"] * 300]
    assert b"".join(map(TelnetStripper().keys_in, chunks)) == b"k" * 300
