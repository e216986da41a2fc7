from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from door.ui.input import keys
from tests.support.fuzzing import fuzzed

NAMES = {name for name in vars(keys).values() if isinstance(name, str) and name[:1] == "\0"}
PARTS = [
    *(b"\x1b", b"\x1b[", b"\x1bO", b"\x1b[[", b"[", b"O", b"P", b"A", b"R", b"c", b"~", b";"),
    *(b"\x1b[24;80R", b"\x1b[15~", b"\x1b[=67;84;101;114;109;1c", b"?", b"1", b"9" * 70),
    *(b"\x1b[M", b"\x1b]", b"\x1bP", b"\\", b"\x07", b"$"),
    *(b"\r", b"\n", b"\0", b"\x7f", b"\xc3", b"\xa9", "²─🎲".encode(), b"\xed\xa0\x80"),
]
STREAMS = st.lists(st.sampled_from(PARTS) | st.binary(max_size=3), max_size=20).map(b"".join)
CHARSETS = st.sampled_from(["cp437", "utf-8"])


def decoded(charset, packets, gap=0):
    decoder = keys.KeyDecoder()
    decoder.use_charset(charset)
    return [key for n, packet in enumerate(packets) for key in decoder.feed(packet, n * gap)]


def split(data, cuts):
    return [data[start:end] for start, end in pairwise([0, *sorted(cuts), len(data) + 99])]


@fuzzed(300)
@given(STREAMS, st.sets(st.integers(0, 60)), CHARSETS)
def test_any_split_of_the_bytes_gives_the_same_keys(data, cuts, charset):
    whole = decoded(charset, [data])
    assert decoded(charset, split(data, cuts)) == whole
    assert decoded(charset, split(data, range(len(data)))) == whole


@fuzzed(300)
@given(STREAMS, st.sets(st.integers(0, 60)), CHARSETS, st.sampled_from([0, 9]))
def test_no_key_is_a_control_code_and_nothing_jams_the_decoder(data, cuts, charset, gap):
    found = decoded(charset, [*split(data, cuts), b"\r25\r"], gap)
    for key in found:
        assert not isinstance(key, str) or key in NAMES or (len(key) == 1 and key.isprintable())
    assert found[-4:] == [keys.ENTER, "2", "5", keys.ENTER]
