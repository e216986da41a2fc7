"""Every screen, on every kind of terminal, with the longest name and a ten-digit bankroll."""

import json
import re

import msgspec
import pytest

from door.base.text import NAME_WIDTH
from door.ui.parts.part import Scenery
from door.ui.presenters.ansi import AnsiPresenter
from door.ui.terminal_console import TerminalConsole
from tests.support.tour import tour, walk_account, walk_signing_up

NAME = "Wolfeschlegel Steinhausenberg".ljust(NAME_WIDTH, "W")
FORTUNE = 2_147_483_600
MOST_RED = 100
POSTERS = ("farewell", "daily-post")


def glare(screen):
    """Red or magenta on more cells than a trim takes, and cyan on a felt where it is faint."""
    cells = [cell for row in screen.buffer.values() for cell in row.values()]
    loud = [cell for cell in cells if {cell.bg, cell.data == "█" and cell.fg} & {"red", "magenta"}]
    faint = [
        cell
        for cell in cells
        if cell.data.isalnum() and cell.fg == "cyan" and cell.bg in ("green", "cyan")
    ]
    return faint + loud[MOST_RED:]


async def rich_caller(hall, command, **terminal):
    caller = await hall.dial(**terminal)
    await caller.sign_up(NAME)
    await hall.set_bankroll(NAME, FORTUNE)
    await caller.type(f"{command}\r")
    await caller.no_delay()
    return caller


@pytest.mark.parametrize("wraps_at_once", [False, True], ids=["vt", "bbs"])
@pytest.mark.parametrize(
    ("charset", "command"),
    [("cp437", "/auto"), ("utf-8", "/auto"), ("utf-8", "/mono"), ("cp437", "/ascii")],
    ids=["cp437", "utf-8", "mono", "ascii"],
)
async def test_the_stage_holds(hall, charset, command, wraps_at_once):
    caller = await rich_caller(hall, command, charset=charset, wraps_at_once=wraps_at_once)
    start, names = len(caller.raw), []
    top, side, bottom = ("+=", "|", "=+") if command == "/ascii" else ("╔═", "║", "═╝")

    def look(name):
        names.append(name)
        assert glare(caller.screen) == [], name
        lines, about = caller.lines, f"{name}:\n{caller.text}"
        assert caller.screen.scrolls == 0, about
        assert all(line[79] == " " and "\ufffd" not in line for line in lines), about
        if name not in (*POSTERS, "menu-invited"):  # which is under an announcement
            assert re.fullmatch(rf" {NAME} +Dice Hall +\$2,147,48\d,\d{{3}} +\d+ min +", lines[0])
            assert lines[1].startswith(top) and lines[19][:79].endswith(bottom), about
            assert all(line[0] == line[78] == side for line in lines[2:19]), about
            assert re.match(r" F1 Sound off  F2 Demo o.*/ More +0\.0s", lines[23]), about
            assert lines[22][78] == " ", f"the keys do not fit on {about}"

    await tour(hall, caller, look)
    assert len(set(names)) > 60
    sent = caller.raw[start:]
    assert not re.search(rb"[\x00-\x06\x08\x09\x0b\x0c\x0e-\x1a\x1c-\x1f]", sent)
    assert sent.isascii() == (command == "/ascii")
    assert bool(re.search(rb"\x1b\[[\d;]*[34]\dm", sent)) == (command != "/mono")


@pytest.mark.parametrize("wraps_at_once", [False, True], ids=["vt", "bbs"])
@pytest.mark.parametrize("columns", [40, 80])
async def test_plain_mode_is_ascii_lines_within_the_width(hall, columns, wraps_at_once):
    caller = await rich_caller(hall, "/plain", size=(columns, 60), wraps_at_once=wraps_at_once)
    start = len(caller.raw)
    await tour(hall, caller, lambda name: None)
    sent = caller.raw[start:].replace(b"\a", b"").decode("ascii")
    lines = sent.replace("\b \b", "").split("\r\n")  # but for rubbing out what was typed
    assert [line for line in lines if not line.isprintable() or len(line) >= columns] == []
    prose = " ".join(lines)
    for words in (
        "Your dice, from position 1: 3 3 4 5 2, a pair of threes",
        "Point: 8.",
        "Nina from Carolina",
        "U for Full house, 25",
        "Bankroll $2,147,483,600.",
    ):
        assert words in prose


@pytest.mark.parametrize("command", ["/auto", "/ascii", "/mono"])
async def test_the_accounts_screens_fit_the_stage(hall, command):
    caller = await hall.dial()
    await caller.see("Press Enter")
    await caller.type(f"{command}\r\rguest\r", "Pick a game")
    names = [name async for name in _fitting(caller, walk_signing_up(caller))]
    names += [name async for name in _fitting(caller, walk_account(hall, caller))]
    assert len(names) == 7


async def _fitting(caller, walk):
    async for name in walk:
        assert glare(caller.screen) == [] and caller.screen.scrolls == 0, name
        assert all(line[79] == " " and "~" not in line for line in caller.lines), name
        assert caller.lines[22][78] == " ", name
        yield name


async def test_keys_are_cyan_money_is_yellow_and_a_marked_die_changes(hall, pip):
    hall.dice.line_up("66562")
    await pip.type("y ", "Roll which dice")

    def colour_at(pattern, rows_up=0):
        y, found = next((y, m) for y, s in enumerate(pip.lines) if (m := re.search(pattern, s)))
        cell = pip.screen.buffer[y - rows_up][found.start()]
        return cell.fg, cell.bold

    assert colour_at("U Full house") == colour_at("X Sixes") == ("cyan", True)
    await pip.type("1", "1 roll")
    assert colour_at("U Full house") != ("cyan", True), "within a line, it would not score"
    assert colour_at(r"\$1,000") == ("brown", True)
    assert (colour_at("1 roll", 3), colour_at(r"2 {10}3 {10}4", 3)[0]) == (("brown", True), "white")
    assert re.search(r"Sixes +\+18", pip.text)


async def test_no_screen_takes_more_than_6_kb(hall, monkeypatch):
    """Sent whole, in UTF-8, where a block or a line takes three bytes."""
    caller, sizes, show = (
        await rich_caller(hall, "/auto", charset="utf-8"),
        [],
        TerminalConsole.show,
    )

    def measure(console, page):
        sizes.append(len(AnsiPresenter(console.profile).show(page)))
        show(console, page)

    monkeypatch.setattr(TerminalConsole, "show", measure)
    await tour(hall, caller, lambda name: None)
    assert 2000 < max(sizes) <= 6000


async def test_every_page_is_data_of_kinds_that_any_presenter_knows(hall, pip, monkeypatch):
    """So a new presenter needs code for each kind of part, and none for any screen."""
    pages, show = [], TerminalConsole.show
    monkeypatch.setattr(
        TerminalConsole, "show", lambda self, page: (pages.append(page), show(self, page))
    )
    await tour(hall, pip, lambda name: None)
    parts = [part for page in pages for part in page.parts if not isinstance(part, Scenery)]
    assert {type(part).__module__.rpartition(".")[0] for part in parts} == {"door.ui.parts"}
    kinds = {
        part["part"] for page in json.loads(msgspec.json.encode(pages)) for part in page["parts"]
    }
    assert {"Hand", "ScoreCard", "GridSpots", "Listing", "Graph", "Portrait", "Menu"} <= kinds
