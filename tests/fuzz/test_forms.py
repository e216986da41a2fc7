"""The page's forms, and its socket's frames, with any bytes. The seed fixes the choices."""

import asyncio
import logging
import random
from contextlib import suppress
from urllib.parse import quote_from_bytes, urlsplit

import pytest

from tests.support.fuzzing import TIMES, seed_for
from tests.support.hall import open_hall
from tests.support.web.visitor import visitors

SETTINGS = """[limits]
sign_ups_per_address = 1000
wrong_passwords_per_address = 1000
"""
PATHS = ["/sign-in", "/sign-up", "/sign-up", "/recover", "/guest", "/sign-out", "/claim"]
WORDS = [
    *("Pip", "open sesame", "", " ", "Zed\r\n", "\0", "\x1b[2J", "<b>", "Sysop", "²", "ß" * 30),
    *("e" + "\u0301" * 50, "\u202e😀", "\ufdfa" * 20, "\u200b", "x" * 61, "'; --", "%", "\ud800"),
]
HEADERS = {
    "Content-Type": ["text/plain; charset=nowhere", "multipart/form-data", "application/json"],
    "Content-Encoding": ["gzip", "deflate", "br"],
    "Cookie": ["dicehall=", "dicehall=é", 'dicehall="\\777"', "dicehall=" + "A" * 43, ";;="],
    "X-Forwarded-For": ["", ",", "::1%é", "999.1.1.1"],
}
MESSAGES = [
    *(b'{"type":"ping"}', b'{"type":"control","name":"help"}', b"", b"\xff", b"[" * 3000),
    *(b'{"type":"act","action":"\\ud800","turn":1}', b'{"type":"act","action":"","turn":1e999}'),
]


@pytest.fixture(params=range(TIMES))
def rng(request):
    return random.Random(seed_for(request.param))


@pytest.fixture
async def visit(tmp_path, caplog):
    """Afterwards the hall must have logged no fault, and still take a caller."""
    async with open_hall(tmp_path, SETTINGS) as hall, visitors(await hall.serve_web()) as make:
        yield make
        await make().come_in("Latecomer")
        records = caplog.get_records("call")
        assert not [each for each in records if each.exc_info or each.levelno >= logging.ERROR]
        hall.sysop.ok("check")


def any_form(rng):
    def value():
        words = "".join(rng.choices(WORDS, k=rng.choice([1, 1, 2])))
        raw = rng.randbytes(6) if rng.random() < 0.1 else words.encode(errors="surrogatepass")
        return raw if rng.random() < 0.2 else quote_from_bytes(raw).encode()

    fields = [b"username", b"password", *rng.choices([b"claim", b"username", b"", b"%ff"], k=1)]
    return b"&".join(field + b"=" + value() for field in fields if rng.random() < 0.95)


async def test_any_form_is_taken_or_refused(visit, rng):
    visitor, statuses = visit(), set()
    for _ in range(120):
        headers = {key: rng.choice(odd) for key, odd in HEADERS.items() if rng.random() < 0.05}
        url = visitor.url + rng.choice(PATHS)
        async with visitor.http.post(url, data=any_form(rng), headers=headers) as response:
            statuses.add(response.status)
            if response.status == 200:
                assert ((await response.json())["name"] or "").isprintable()
    assert statuses == {200, 400}


def any_frame(rng):
    """Mostly well made, and masked with zeros."""
    body = rng.choice([*MESSAGES, *MESSAGES[:2] * 6, rng.randbytes(rng.randrange(200))])
    first = rng.choice([0x81, 0x81, 0x82, 0x82, 0x01, 0x80, 0x88, 0x89, 0x8A, rng.randrange(256)])
    size = bytes([0x80 | len(body)]) if len(body) < 126 else b"\xfe" + len(body).to_bytes(2)
    frame = bytearray(bytes([first]) + size + bytes(4) + body)
    if rng.random() < 0.15:
        frame[rng.randrange(len(frame))] = rng.randrange(256)
    return frame


async def test_any_frames_end_only_their_own_call(visit, rng):
    visitor, bystander = visit(), await visit().come_in("Zed")
    await visitor.form("/sign-up")
    address = urlsplit(visitor.url)
    request = (
        f"GET /play HTTP/1.1\r\nHost: {address.netloc}\r\nOrigin: {visitor.url}\r\n"
        f"Cookie: {visitor.cookie['Cookie']}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\n\r\n"
    )
    for _ in range(40):
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        writer.write(request.encode())
        assert b" 101 " in await reader.readuntil(b"\r\n\r\n")
        with suppress(ConnectionError):
            for _ in range(rng.randint(1, 5)):
                writer.write(any_frame(rng))
                await asyncio.sleep(0.005)
        writer.close()
    await bystander.sit_at("scores", "High scores")
