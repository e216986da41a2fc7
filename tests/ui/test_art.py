"""A sysop's art: as it is read, and as a caller sees it."""

import struct
from pathlib import Path

import pytest

from door.ui.art.reader import LARGEST_FILE, read_art, read_art_file
from door.ui.colours import BLACK, BLUE, GREY, LIME, PINK, RED, SKY, SLATE, WHITE, YELLOW
from tests.support.caller import F7
from tests.support.hall import open_hall

CASES = Path(__file__).parents[1] / "cases/art"


def sauce(width=80, ice=False, font=b"IBM VGA"):
    return b"\x1a" + struct.pack("<94sBBH6xBB22s", b"SAUCE00", 1, 1, width, 0, ice, font)


def written(lines):
    return ["".join(cell[0] for cell in line).rstrip() for line in lines]


@pytest.mark.parametrize("end", [b"\x1a", b""])
def test_art_loses_its_sauce_and_its_comments(end):
    sauce = bytearray(b"SAUCE00Title".ljust(128))
    sauce[104] = 1
    lines = read_art(b"\x1b[1;31;44m\xdbHi" + end + b"COMNT" + b"remark".ljust(64) + sauce)
    assert written(lines) == ["█Hi"]
    assert lines[0][1] == ("H", PINK, BLUE) and lines[0][3][2] == BLACK


def test_art_wraps_at_80_and_obeys_only_drawing_codes():
    art = b"x" * 80 + b"y\x1b[6n\x1b[|MBCDE\x0e\x1b[2Cz\r\n\x1b[4;3Hend"
    assert written(read_art(art)) == ["x" * 80, "y  z", "", "  end"]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\x1b[49m\n"])
@pytest.mark.parametrize("paint", ["", "\x1b[38;5;9m"])
def test_a_full_row_of_utf8_ends_at_its_line_end(paint, end):
    rows = ["█" * 80, "▓" * 80, "", "▒" * 79, "░" * 80, "end"]
    assert written(read_art(end.join(paint + row for row in rows).encode())) == rows


@pytest.mark.parametrize(
    ("data", "rows"),
    [
        (b"x" * 80 + b"\ny", ["x" * 80, "y"]),
        (b"\xb0" * 80 + b"\ny", ["░" * 80, "y"]),
        (("█" * 81 + "\r\ny").encode(), ["█" * 80, "█", "y"]),
        ("▀▀▀▀\n▄▄▄▄\n".encode() + sauce(4), ["▀▀▀▀", "▄▄▄▄"]),
        (f"\x1b[38;5;9m{'█' * 132}\n{'▓' * 160}\ny".encode(), ["█" * 80, "▓" * 80, "y"]),
        # A DOS editor writes a line end there only for an empty row.
        (b"\xdb" * 80 + b"\r\ny", ["█" * 80, "", "y"]),
        (b"x" * 80 + b"\r\ny" + sauce(), ["x" * 80, "", "y"]),
    ],
)
def test_a_full_row_ends_as_it_did_in_its_editor(data, rows):
    assert written(read_art(data)) == rows


def test_the_record_gives_the_width(tmp_path):
    assert written(read_art(b"abcdef" + sauce(4))) == ["abcd", "ef"]
    assert written(read_art(b"x" * 160 + b"y" + sauce(160))) == ["x" * 80, "y"]
    (long := tmp_path / "long.ans").write_bytes(b"abcdef" + b"\x1b[m" * LARGEST_FILE + sauce(4))
    assert written(read_art_file(long)) == ["abcd", "ef"]


@pytest.mark.parametrize(
    ("data", "shown"),
    [
        ("Вера".encode("cp866") + sauce(font=b"IBM VGA 866"), "Вера"),
        (b"\xaf\xe9" + sauce(font=b"Amiga Topaz 2+"), "¯é"),
        (b"\xb0\x82" + sauce(font=b"IBM VGA 999"), "░é"),
        ("█▓ █░".encode("cp437"), "█▓ █░"),
        ("Müller 5°".encode(), "Müller 5°"),
        ("╭─Вера🎲x".encode() + sauce(), "╭─Вера??x"),
        (b"\x01\x09\x7f\xff\x1e" + sauce(), "☺○⌂ ▲"),
        (b"a\tb", "a       b"),
        (b"abc\x1b[2D\x1b[1K\x1b[5Gd\x1b[MFCDE\x0e", "  c d"),
    ],
)
def test_characters(data, shown):
    assert written(read_art(data)) == [shown]


@pytest.mark.parametrize(
    ("codes", "ink", "paper"),
    [
        ("38;5;10;44m", LIME, BLUE),
        ("1;38;5;1m", RED, BLACK),
        ("38;5;227;48;5;19m", YELLOW, BLUE),
        ("38;5;240m", SLATE, BLACK),
        ("38;2;250;90;90;48;2;0;0;160m", PINK, BLUE),
        ("38:2::250:90:90;48:5:1m", PINK, RED),
        ("1;255;255;250t\x1b[0;160;9;9t", WHITE, RED),
        ("1;0;0;170t\x1b[1m", WHITE, BLACK),
        ("94m", SKY, BLACK),
        ("94m\x1b[31m", RED, BLACK),
        ("31;44m\x1b[39;49m", GREY, BLACK),
        ("31;44;7m", BLUE, RED),
        ("38;5m", GREY, BLACK),
    ],
)
def test_colours_become_the_nearest_of_sixteen(codes, ink, paper):
    assert read_art(f"\x1b[{codes}x".encode())[0][0] == ("x", ink, paper)


@pytest.mark.parametrize(
    ("codes", "record"), [(b"5;44m", sauce(ice=True)), (b"104m", b""), (b"?33h\x1b[5;44m", b"")]
)
def test_a_bright_background_is_drawn_in_ink(codes, record):
    row = read_art(b"\x1b[31m\x1b[" + codes + b" \xdf\xb0x" + record)[0]
    assert row[:4] == (("█", SKY, BLACK), ("▄", SKY, RED), ("▓", SKY, RED), ("x", RED, BLUE))


def test_without_ice_colours_blinking_brightens_nothing():
    assert read_art(b"\x1b[5;44m " + sauce())[0][0] == (" ", GREY, BLUE)


def hall_with(folder, art):
    (folder / "art.ans").write_bytes(art)
    return open_hall(folder, '[hall]\nopening_art = "art.ans"\nfarewell_art = "art.ans"')


@pytest.mark.parametrize(
    ("charset", "shown"), [("utf-8", "[↑][↓][►][◄]"), ("cp437", "[^][v][>][<]")]
)
async def test_arrows_are_shown_and_never_sent_as_control_bytes(tmp_path, charset, shown):
    async with hall_with(tmp_path, (CASES / "arrows.ans").read_bytes()) as hall:
        pip = await hall.dial(charset=charset)
        await pip.asked("Press Enter")
        assert pip.lines[0].startswith(shown) and not set(pip.raw) & set(b"\x18\x19\x10\x11")


async def test_an_editors_utf8_export_keeps_its_colours(tmp_path):
    async with hall_with(tmp_path, (CASES / "colours.ans").read_bytes()) as hall:
        pip = await hall.dial()
        await pip.asked("Press Enter")
        blocks = [pip.screen.buffer[y][2] for y in range(3)]
        assert [(cell.data, cell.fg, cell.bold) for cell in blocks] == [
            ("█", "red", False),
            ("█", "green", True),
            ("█", "blue", True),
        ]


@pytest.mark.parametrize("height", [20, 21, 22, 23, 24])
async def test_art_of_up_to_24_rows_is_whole_beside_the_prompt_and_the_farewell(tmp_path, height):
    rows = [f"row {n}." for n in range(height)]
    async with hall_with(tmp_path, "\r\n".join(rows).encode()) as hall:
        pip = await hall.dial()
        await pip.asked("Press Enter")
        assert all(map(str.startswith, pip.lines, rows))
        await pip.type("/", "Command")
        await pip.type("\r")
        await pip.asked("Press Enter")
        assert all(map(str.startswith, pip.lines, rows))
        pip.send(F7)
        await pip.dropped()
        assert all(map(str.startswith, pip.lines, rows)) and "will be waiting" in pip.text


@pytest.mark.parametrize("wraps_at_once", [False, True])
async def test_a_full_screen_is_seen_bare_with_its_last_column(tmp_path, wraps_at_once):
    rows = [letter * 80 for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]
    async with hall_with(tmp_path, "".join(rows).encode() + sauce()) as hall:
        pip = await hall.dial(wraps_at_once=wraps_at_once)
        await pip.until(lambda: pip.lines == [*rows[:23], "X" * 79 + " "])
        await pip.asked("Press Enter")
        await pip.type("\r", "Your name")
        assert {line[79] for line in pip.lines} == {" "} and not pip.screen.scrolls
