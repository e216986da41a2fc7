"""Whatever a BBSDEV.DRP holds, it is a caller whom the door can take, or a refusal by line."""

import math
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from door.base.ticket import ticket_for
from dropfiles.caller import BadDropFile
from dropfiles.reader import parse
from tests.support.fuzzing import fuzzed

LINES = (Path(__file__).parents[1] / "cases/bbsdev/BBSDEV.DRP").read_bytes().splitlines()
WORDS = [
    *("", " ", "1.", "2.0", "1.999", "socket", "serial", "LOCAL", "sysop", "y", "UTF-8", "koi8-r"),
    *(
        "-1",
        "0",
        "9" * 19,
        "9" * 5000,
        "1e9",
        "²",
        "٣",
        "\0",
        "\x1a",
        "\x1b[2J",
        "\u2028",
        "ſocket",
    ),
]
MOMENTS = st.builds(
    "{}{}".format,
    st.datetimes().map(lambda moment: moment.isoformat())
    | st.sampled_from(["0001-01-01T00:00:00", "9999-12-31T23:59:59", "2027-02-30", "2027-W53"]),
    st.sampled_from(["", "Z", "z", "+23:59", "-23:59", "+24:00", "+"]),
)
FIELDS = st.binary(max_size=12) | (st.sampled_from(WORDS) | st.text(max_size=40)).map(str.encode)
DAMAGE = st.dictionaries(st.integers(0, len(LINES) - 1), FIELDS, max_size=3)


def require_a_caller_or_a_refusal(raw, name):
    try:
        caller = parse(raw, name)
    except BadDropFile as refusal:
        assert str(refusal).startswith("line ") and str(refusal).isprintable()
        return
    assert caller.key and caller.charset in ("cp437", "utf-8", "ascii")
    assert caller.socket is None or caller.socket >= 0
    assert all(size is None or size > 0 for size in (caller.rows, caller.columns))
    ticket = ticket_for(caller, "door", "BBS", "cp437", None, None)
    assert ticket.seconds_left is None or math.isfinite(ticket.seconds_left)


@fuzzed(200)
@given(DAMAGE, MOMENTS, st.booleans(), st.sampled_from([b"\n", b"\r\n", b"\r"]))
def test_damaged_lines(damage, moment, on_a_socket, end):
    lines = dict(enumerate(LINES)) | {10: moment.encode()}
    if on_a_socket:
        lines |= {1: b"socket", 2: b"5"}
    for name in ("BBSDEV.DRP", "other"):
        require_a_caller_or_a_refusal(end.join((lines | damage).values()), name)


@fuzzed(200)
@given(st.integers(0, 120), st.integers(0, 120), st.binary(max_size=8))
def test_bytes_lost_doubled_or_put_in(start, end, between):
    raw = b"\r\n".join(LINES)
    require_a_caller_or_a_refusal(raw[:start] + between + raw[end:], "BBSDEV.DRP")
