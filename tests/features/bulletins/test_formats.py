"""What each format shows, read as a board or a browser would read it."""

import json
import re
import struct
from datetime import datetime
from html.parser import HTMLParser

import pytest

from door.base.config_file import load_config
from door.base.text import dollars
from door.features.bulletins.publish import write_bulletins
from door.features.scores.catalogue import Line, ScoreList, Scores, ranked
from tests.support.bulletins import read_ans, text_of

MARKUP = [
    *("|04Zed", "||0404Zed", "@X0CZed", "@HANGUP@", "Zed\x1b[2J", "\x01rZed", "<b>Zed", "=1+1"),
    *("｜04＠Zed", "Zed\x1aSAUCE00", "Zed\r\n\x03", "Zoë\xa0\x9b漢"),
]


@pytest.fixture
def written(tmp_path):
    def write(lines, hall="Dice Hall", news=()):
        listed = ScoreList(
            "richest", "Richest players", "A note.", lines, "Nobody yet.", is_featured=True
        )
        scores = Scores(hall, "Season of May.", datetime(2031, 5, 4), [listed], list(news))
        write_bulletins(load_config(None, tmp_path), scores)
        return {file.name: file.read_bytes() for file in (tmp_path / "bulletins").iterdir()}

    return write


def money(*entries):
    return ranked((name, value, dollars(value), "W" * 24) for name, value in entries)


def test_the_longest_name_and_the_largest_bankroll_fit(written):
    name = "Wilhelmina Featherstonehaugh 3"
    files = written(money((name, 9_999_999_999)), hall="H" * 30)
    for text in text_of(files, "richest"):
        assert re.search(rf"1\. {name} +\$9,999,999,999  W{{24}}\n", text) and "H" * 30 in text


def test_wwiv_gets_the_plain_page_in_heart_codes(written):
    files = written(money(("Ada", 9), ("\x036Bo|#6", 5)))
    assert b"\x031Ada\x037 ..." in files["richest.wwiv"] and b"\x032$9" in files["richest.wwiv"]
    assert b"\x036" not in files["richest.wwiv"]
    assert re.sub(b"\x03[0-9]", b"", files["richest.wwiv"]) == files["richest.txt"]


def test_ties_share_a_rank(written):
    files = written(money(("Ada", 9), ("Bo", 5), ("Cy", 5), ("Di", 1)))
    for text in text_of(files, "richest"):
        assert re.findall(r"(\d)\. (\w+)", text) == [
            *(("1", "Ada"), ("2", "Bo"), ("2", "Cy"), ("4", "Di"))
        ]
    assert [line["rank"] for line in json.loads(files["richest.json"])["lines"]] == [1, 2, 2, 4]


def test_an_empty_board_says_so(written):
    files = written([])
    assert all("Nobody yet." in text for text in text_of(files, "richest"))
    assert all("Nothing has happened" in text for text in text_of(files, "news"))
    assert b"Nobody yet." in files["index.html"] and b"<table" not in files["index.html"]
    assert json.loads(files["richest.json"])["lines"] == []


def test_a_full_list_fits_one_screen(written):
    lines = [Line(None, "N" * 30, 1, "$9,999,999,999", "September 2031 Best win")] * 12
    assert written(lines)["richest.txt"].count(b"\n") <= 23


def test_long_news_is_wrapped(written):
    story = f"{'N' * 30} has won 12 in a row at Four-Five-Six, the season's longest run."
    for text in text_of(written([], news=[("Sep 30", story)]), "news"):
        assert f"Sep 30 {story}" in " ".join(text.split())


class Page(HTMLParser):
    def __init__(self, raw):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(raw.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, attributes))

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("name", MARKUP)
def test_names_are_inert_everywhere(written, name):
    def board(text):
        return written([Line(1, text, 5, "$5", text)], hall=text, news=[("May 4", f"{text} won.")])

    harmless, files = board("Zed"), board(name)
    for key in ("richest", "news", "front"):
        text_of(files, key)
        assert files[f"{key}.ans"].count(b"\x1a", 0, -128) == 2
        assert not re.search(rb"\x1b(?!\[[\d;]+m)", files[f"{key}.ans"][:-128])
        assert not set(files[f"{key}.ans"][-121:-46]) & {*b"|@", *range(32)}
        assert not set(files[f"{key}.json"]) & set(b"|@<\x1b\x01")
    assert Page(files["front.html"]).tags == Page(harmless["front.html"]).tags
    page = Page(files["index.html"])
    assert page.tags == Page(harmless["index.html"]).tags
    assert page.text.count("".join(filter(str.isprintable, name.replace("\xa0", " ")))) == 5
    assert json.loads(files["richest.json"])["lines"][0]["name"] == name


def test_a_name_is_no_code_of_gamesrvs(written):
    files = written(money(("{PAUSE}", 9), ("{SYSOPEMAIL}", 5), ("{Zed}", 1)))
    for name in ("front.ans", "front.asc"):
        assert re.findall(rb"[({]\w+[)}]", files[name]) == [b"(PAUSE)", b"(SYSOPEMAIL)", b"{Zed}"]


def test_a_page_needs_no_other_file(written):
    page = written(money(("Ada", 9)))["index.html"]
    assert not re.search(rb"src=|href=|url\(|@import|<script", page)


def test_sauce_describes_the_file(written):
    raw = written(money(("Ada", 9)), hall="The Attic, upstairs and down")["richest.ans"]
    sauce = raw[-128:]
    assert sauce[:7] == b"SAUCE00" and raw[-132:-128] == b"\x1a\r\n\x1a"
    assert sauce[7:42] == b"Richest players".ljust(35)
    assert sauce[42:82] == b"The Attic, upstairs " + b"Dice Hall".ljust(20)
    assert sauce[82:90] == b"20310504"
    size, data_type, file_type, width, lines = struct.unpack("<IBBHH", sauce[90:100])
    assert (size, data_type, file_type, width) == (len(raw) - 129, 1, 1, 80)
    assert lines == len(read_ans(raw))
    assert sauce[104] == 0 and not sauce[105] & 1 and sauce[106:] == b"IBM VGA".ljust(22, b"\0")
