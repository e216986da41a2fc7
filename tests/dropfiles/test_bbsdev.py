import time
from datetime import UTC, datetime, timedelta, timezone

import pytest

from door.base.ticket import ticket_for
from dropfiles import reader
from dropfiles.caller import BadDropFile
from dropfiles.find import find
from tests.support.dropfiles import edited, write_bbsdev, write_door32


@pytest.fixture
def read(tmp_path):
    return lambda changes=None: reader.read(write_bbsdev(tmp_path, changes), 16384)


def test_the_sample(read):
    caller = read()
    assert (caller.format, caller.name, caller.key) == ("BBSDEV.DRP", "Zoë", "u-4471")
    assert (caller.columns, caller.rows, caller.ansi, caller.charset) == (80, 25, True, "cp437")
    assert (caller.node, caller.leave_at, caller.socket) == (3, None, None)
    assert read({1: "1.12", 19: "N\r\nmore\r\nlines"}) == caller


@pytest.mark.parametrize(
    ("changes", "field", "value"),
    [
        ({2: "socket", 3: "0"}, "socket", 0),
        ({2: "local", 3: "7"}, "socket", None),
        ({}, "level", 50),
        ({17: "sysop"}, "level", 255),
        ({17: "cosysop"}, "level", None),
        ({8: "N"}, "ansi", False),
        ({12: "UTF-8"}, "charset", "utf-8"),
        ({12: "utf8"}, "charset", "utf-8"),
        ({12: "US-ASCII"}, "charset", "ascii"),
        ({12: "KOI8-R"}, "charset", "ascii"),
    ],
)
def test_each_field(read, changes, field, value):
    assert getattr(read(changes), field) == value


@pytest.mark.parametrize(
    ("line", "changes"),
    [
        (1, {1: "2.0"}),
        (1, {1: "10.0"}),
        (2, {2: "fossil"}),
        (3, {2: "socket"}),
        (3, {2: "socket", 3: "-1"}),
        (4, {4: ""}),
        (5, {5: ""}),
        (6, {4: "Zoë\r\nu-1"}),
        (8, {8: "true"}),
        (11, {11: "31/01/2027"}),
    ],
)
def test_what_cannot_be_acted_on_is_refused(read, line, changes):
    with pytest.raises(BadDropFile, match=f"line {line}: expected"):
        read(changes)


@pytest.mark.parametrize("zone", [UTC, timezone(timedelta(hours=-6))])
def test_the_time_to_leave(read, zone):
    leave_at = datetime.now(zone) + timedelta(hours=1)
    assert (
        3500
        < read({11: leave_at.isoformat().replace("+00:00", "Z")}).seconds_left_at(time.time())
        <= 3600
    )


def test_the_past_is_no_time(read):
    assert ticket_for(read({11: "2001-01-31T20:00:00Z"}), "door", "BBS", "cp437").seconds_left == 0


def test_it_is_found_in_its_folder(tmp_path):
    file = write_bbsdev(tmp_path)
    (tmp_path / "DOOR.SYS").touch()
    assert find(tmp_path) == file
    assert write_door32(tmp_path) == find(tmp_path)


@pytest.mark.parametrize("board", ["WWIV fans", "WWIV", "WWIV 5.9", "WWIVnet Hub"])
def test_a_board_named_after_wwiv_still_counts_minutes(board):
    raw = edited("mystic-handle-zero/door32.sys", {2: "-1", 4: board, 9: "546"})
    assert reader.parse(raw, "door32.sys").seconds_left == 546 * 60
