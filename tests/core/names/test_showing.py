"""Names are whole where the reader has their script, and spelt in ASCII where not."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from wcwidth import wcswidth

from door.base.text import inert, printable, shortened, tidy, to_ascii
from door.features.league.standings import own_standings
from door.ui.canvas import Canvas, Look
from door.ui.cells import composed, unpacked
from door.ui.glyphs import width_of, wrapped
from door.ui.page import Page
from door.ui.parts.pictures import Portrait
from door.ui.presenters.plain import PlainPresenter
from door.ui.prompt import Prompt
from tests.support.fuzzing import fuzzed
from tests.support.hall_parts.sysop import run
from tests.support.names import CONFUSABLE, SCRIPTS, by_rlogin, who


@pytest.mark.parametrize(
    ("text", "on_a_pc", "in_ascii"),
    [
        ("Вера", "Vera", "Vera"),
        ("Σοφία", "Sofia", "Sofia"),
        ("Renée Weiß", "Renée Weiß", "Renee Weiss"),
        ("你好 🎲", "NiHao :game_die:", "NiHao :game_die:"),
    ],
)
def test_spelling(text, on_a_pc, in_ascii):
    assert (tidy(f" {text}\u202e\x1b "), printable(text), to_ascii(text)) == (
        text,
        on_a_pc,
        in_ascii,
    )


@fuzzed(300)
@given(st.text() | st.text("%RNÉ％|｜@\u200b\u200dب 龍"), st.integers(2, 20))
def test_any_text_can_be_sent_and_wrapped(text, width):
    assert min(printable(text).encode("cp437"), default=32) >= 32
    assert to_ascii(text).isascii() and to_ascii(text).isprintable()
    assert not re.search("[|@]|%[A-Z]{2}", inert(text))
    assert all(width_of(line) <= width for line in wrapped(text, width, "utf-8"))
    short = shortened(tidy(text), width)
    assert max(width_of(short, charset) for charset in ("utf-8", "cp437")) <= width


async def test_each_bulletin_format(hall):
    await who(hall, *map(by_rlogin, ("Вера", "Weiß", "%RN at %IP", "％ＲＮ", "龍" * 31, "龍" * 32)))
    assert run("bulletins", "--config", hall.config_file).status == 0
    folder = Path(hall.config.bulletins.folder)
    for file in folder.iterdir():
        assert not re.search(rb"%[A-Z]{2}", file.read_bytes()), file.name
    for suffix in ("ans", "pipe", "msg", "wwiv"):
        text = (folder / f"richest.{suffix}").read_text("cp437")
        assert "Vera" in text and "Weiß" in text and "~(BBS)" in text
    rows = [row for row in (folder / "richest.txt").read_text().splitlines() if "$1,000" in row]
    assert len(rows) == 6 and len({row.index("$") for row in rows}) == 1
    assert "Вера" in (folder / "richest.html").read_text("utf-8")
    listed = json.loads((folder / "richest.json").read_bytes())["lines"]
    assert {"Вера", "%RN at %IP"} < {line["name"] for line in listed}


async def test_the_league_is_sent_whole_names(hall):
    await who(hall, *map(by_rlogin, SCRIPTS[:5]))
    standings = await hall.store.read(own_standings)
    assert {purse.name for purse in standings.richest} == set(SCRIPTS[:5])


async def test_the_desks_columns_hold(hall):
    await who(hall, *map(by_rlogin, ("Вера", "山田太郎", "🎲🎲", "Z\u0334ed", "Pip")))
    rows = hall.sysop.ok("players").splitlines()[1:]
    assert any(row.startswith("山田太郎") for row in rows)
    assert len({wcswidth(row.partition("$")[0]) for row in rows}) == 1


@pytest.mark.parametrize(("charset", "start"), [("utf-8", "好"), ("cp437", "H")])
def test_talk_is_wrapped_by_cells_and_so_loses_nothing(charset, start):
    canvas = Canvas(Look(0, mono=False, charset=charset))
    Portrait((0, 0), "caller", talk="好" * 12).draw(canvas)
    cells = unpacked(bytes(composed([canvas.strips])))
    assert "".join(cell[0] for cell in cells).count(start) == 12


def test_plain_mode_wraps_and_rubs_out_by_cells():
    plain = PlainPresenter(20, echo=True, charset="utf-8")
    assert plain.tell("a" + "龍" * 12).decode() == "a" + "龍" * 9 + "\r\n" + "龍" * 3 + "\r\n"
    plain.show(Page("Desk", 0, (), prompt=Prompt("Name:", (), entry="text")))
    assert plain.retype("Я龍").decode() == "Я龍"
    assert plain.retype("Я") == b"\b \b" * 2
    assert PlainPresenter(20, echo=True, charset="cp437").tell("Вера") == b"Vera\r\n"


@pytest.mark.parametrize("charset", ["utf-8", "cp437"])
async def test_the_frame_holds_around_any_names(hall, charset):
    await who(
        hall, *(by_rlogin(name, "LOCAL") for name in (*CONFUSABLE[-8:], *SCRIPTS[:8], "響" * 30))
    )
    caller = await hall.call("山田太郎", charset=charset)
    await caller.see("山田太郎" if charset == "utf-8" else "ShanTianTaiLang")
    await caller.open("scores")
    for _ in range(20):
        edges = {caller.screen.buffer[y][78].data for y in range(2, 19)}
        assert edges == {"║"}, caller.text
        if "NEWS FROM THE FLOOR" in caller.text:
            assert re.search("(?s)(प्र|pr).*came.*through", caller.text)
            return
        await caller.type("\r")
        await caller.settle()
    pytest.fail("The news was never shown")
