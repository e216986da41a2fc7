import asyncio

from door.base.config import Limits
from door.transports.network import NetworkLink
from tests.support.links import Heard, connected, until

SLOW = Limits(input_burst_bytes=1024, input_bytes_per_second=1)


async def test_what_came_before_listening_is_delivered_and_then_the_hang_up():
    link = NetworkLink(Limits())
    async with connected(link) as (_, writer):
        writer.write(b"early")
        writer.write_eof()
        await asyncio.sleep(0.05)
        heard = Heard(link)
        await until(lambda: heard.hang_ups)
    assert (heard.keys, heard.hang_ups) == (b"early", 1)


async def test_a_paste_past_the_burst_arrives_whole():
    link = NetworkLink(Limits(input_burst_bytes=1024, input_bytes_per_second=20_000))
    paste = b"0123456789" * 500
    async with connected(link) as (_, writer):
        heard = Heard(link)
        writer.write(paste)
        await until(lambda: heard.keys == paste)
        assert not heard.hang_ups


async def test_input_past_the_rate_waits_and_hides_no_hang_up():
    link = NetworkLink(SLOW)
    async with connected(link) as (_, writer):
        heard = Heard(link)
        writer.write(b"9" * 5000)
        await until(lambda: len(heard.keys) >= 1024)
        writer.close()
        await until(lambda: heard.hang_ups)
    assert len(heard.keys) < 1100


async def test_a_flood_is_dropped_with_a_reason():
    link = NetworkLink(SLOW)
    async with connected(link) as (reader, writer):
        heard = Heard(link)
        writer.write(b"9" * 20_000)
        assert b"Too much input" in await reader.readuntil(b"Goodbye")
        await until(lambda: heard.hang_ups)
    assert len(heard.keys) < 1100


async def test_a_client_that_never_reads_is_dropped():
    link = NetworkLink(Limits(unsent_bytes=16384))
    async with connected(link) as (_, writer):
        writer.transport.pause_reading()
        heard, most = Heard(link), 0
        while not heard.hang_ups:
            link.write(b"x" * 8192)
            most = max(most, link.unsent)
            await asyncio.sleep(0)
        link.write(b"too late")
        await link.close()
    assert most > 16384 + 8192  # so the system's share was counted
    assert heard.hang_ups == 1


async def test_closing_lets_the_last_screen_drain_and_ff_is_never_sent():
    link = NetworkLink(Limits())
    async with connected(link) as (reader, _):
        heard = Heard(link)
        link.write(b"a\xffb" * 50_000)
        _, shown = await asyncio.gather(link.close(), reader.read())
    assert shown == b"a b" * 50_000
    assert not heard.hang_ups


async def test_output_for_a_caller_who_has_hung_up_is_not_waited_for():
    link = NetworkLink(Limits())
    async with connected(link) as (_, writer):
        heard = Heard(link)
        writer.close()
        await until(lambda: heard.hang_ups)
        link.write(b"Come again")
        await until(lambda: link.unsent == 0)
