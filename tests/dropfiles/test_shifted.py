"""A file with lines missing or added is read right, or refused. It never names someone else."""

from contextlib import suppress
from pathlib import Path

import pytest

from dropfiles.caller import BadDropFile
from dropfiles.reader import parse, read
from tests.support.dropfiles import CASES, edited, vision3_file

WHOLE = (
    "enigma-accents/DOOR.SYS",
    "synchronet-native-lf/DOOR.SYS",
    "synchronet-31line-crlf/DOOR.SYS",
    "synchronet-stdio/DOOR32.SYS",
    "gamesrv-node12-decimal/dorinfo12.def",
    "wwiv-mixed-eol/chain.txt",
)


def test_icy_boards_door_sys_is_read_without_its_line_5():
    callers = [read(CASES.parent / "shifted" / n / "DOOR.SYS", 9999) for n in ("first", "second")]
    assert [(c.name, c.alias, c.number, c.seconds_left, c.ansi) for c in callers] == [
        ("Ann Ash", "Pip", 2, 2700, True),
        ("Bob Birch", "Zed", 3, 2700, True),
    ]


@pytest.mark.parametrize("case", WHOLE)
@pytest.mark.parametrize("by", [-2, -1, 1, 2])
def test_lines_out_of_place_never_give_another_name(case, by):
    lines = (CASES / case).read_bytes().splitlines()
    right = parse(b"\n".join(lines), Path(case).name)
    for at in range(min(len(lines), 31)):
        rest = [b"more"] * by + lines[at:] if by > 0 else lines[at - by :]
        with suppress(BadDropFile):
            caller = parse(b"\n".join([*lines[:at], *rest, b"", b"", b""]), Path(case).name)
            assert caller.name == right.name, at
            assert caller.alias in (right.alias, None), at


def test_a_door_sys_that_is_sound_for_31_lines_is_read():
    raw = edited(WHOLE[0], dict.fromkeys(range(32, 53), "") | {36: "00:05"})
    caller = parse(raw, "door.sys")
    assert (caller.name, caller.alias, caller.number) == ("Renée Müller-Peña", None, 3)


REMARKS = {
    "five": ["; a remark"] * 5,
    "as many as the long form has": [f"Remark {n}" for n in range(21)],
    "after blank lines": ["", "", "", "", "Kept by Olga"],
    "with a date": ["12/20/26", *["Ask Olga"] * 9],
    "with a time on line 37": [*["Closed for mail at"] * 5, "04:00", *["every night"] * 3],
}


@pytest.mark.parametrize("remarks", REMARKS)
def test_remarks_below_the_old_form_are_no_alias(remarks):
    def with_remarks(changes):
        old_form = edited(WHOLE[2], changes).splitlines()[:31]
        return parse(b"\r\n".join([*old_form, *map(str.encode, REMARKS[remarks])]), "door.sys")

    assert with_remarks({}) == read(CASES / WHOLE[2], 9999)
    with pytest.raises(BadDropFile, match="line 10: expected the caller's name"):
        with_remarks({10: ""})


@pytest.mark.parametrize("kept", [36, 37, 40, 52])
def test_the_long_form_keeps_its_alias_however_it_ends(kept):
    lines = (CASES / WHOLE[0]).read_bytes().splitlines()[:kept]
    assert parse(b"\n".join(lines), "door.sys").alias == "Boxcars"
    assert parse(b"\n".join([*lines, *[b"a remark"] * (kept // 10 - 3)]), "door.sys").alias


@pytest.mark.parametrize("at", range(27, 35))
def test_a_line_too_many_is_noticed_where_the_host_writes_no_events_time(at):
    lines = vision3_file("DOOR.SYS", 45).splitlines()
    assert parse(b"\n".join([*lines[:at], b"", *lines[at:]]), "door.sys").alias is None
