import pytest
from hypothesis import given
from hypothesis import strategies as st

from door.base.config import Limits
from door.transports.rlogin import BadHandshake, Handshake, RloginLink, parse_handshake
from tests.support.fuzzing import fuzzed
from tests.support.links import Heard

GREETING = b"\0secret\0[TAG]Pip\0ansi/38400\0"
WINDOW = b"\xff\xffss\0\x32\0\xff\0\0\0\0"


def test_a_handshake_is_whole_only_at_its_last_nul():
    assert not any(parse_handshake(GREETING[:end]) for end in range(len(GREETING)))
    whole = Handshake((b"secret", b"[TAG]Pip"), b"ansi/38400", b"1\r\0")
    assert parse_handshake(GREETING + b"1\r\0") == whole


@pytest.mark.parametrize("data", [b"GET /", b"\xff\xfd\x01", b"\0" + b"a" * 1100 + b"\0\0\0"])
def test_anything_else_is_refused(data):
    with pytest.raises(BadHandshake):
        parse_handshake(data)


@fuzzed(100)
@given(st.lists(st.binary(max_size=400), max_size=6))
def test_any_fields_are_refused_unfinished_or_kept_exactly(fields):
    data = b"\0" + b"\0".join(fields)
    try:
        handshake = parse_handshake(data)
    except BadHandshake:
        assert len(data) >= 1024
        return
    if handshake is None:
        assert data.count(0) < 4
    else:
        assert (
            b"\0".join([b"", *handshake.names, handshake.terminal, handshake.typed_ahead]) == data
        )


@pytest.mark.parametrize("size", range(1, 20))
async def test_window_sizes_are_used_and_stripped_however_the_packets_fall(size):
    link = RloginLink(Limits(), "ansi")
    heard = Heard(link)
    sent = b"a\xff" + WINDOW + b"\xff\xffsb"
    for at in range(0, len(sent), size):
        link.data_received(sent[at : at + size])
    assert (heard.keys, link.size, heard.changes) == (b"a\xff\xff\xffsb", (255, 50), 1)
