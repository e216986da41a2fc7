"""The high scores: an index, a key for each list, and the caller's own place."""

import re

import pytest

from tests.support.tour import step

LEAGUE = """[league]
broker = "mqtt://127.0.0.1:1"
name = "test"
board = "attic"
secret = "a long shared phrase"
"""
TITLES = {
    "1": "RICHEST PLAYERS",
    "2": "BEST YAHTSEE GAMES",
    "3": "YAHTSEE AVERAGES",
    "4": "BIGGEST WINS",
    "5": "LONGEST STREAKS",
    "6": "TODAY'S DAILY",
    "7": "THE LAST DAILY",
    "8": "THE LAST DAILY, BY SKILL",
    "c": "THE WEEKLY CUP",
    "9": "RATINGS",
    "0": "HALL OF FAME",
    "n": "NEWS FROM THE FLOOR",
}


def heading(caller):
    return caller.lines[2].strip("║ ")


async def richer(hall, count):
    for number in range(1, count + 1):
        await hall.tables.caller(f"Toff {number}")
        await hall.set_bankroll(f"Toff {number}", 1000 + number)


async def test_one_key_reaches_any_list_from_any_page(pip):
    await step(pip, "s", "Press Enter")
    for key, title in TITLES.items():
        await step(pip, key, "Press Enter")
        assert heading(pip) == title
    await pip.type("i", r"1 Richest +Pip +\$1,000 +1st")


async def test_the_paging_keys_go_through_every_list_and_out(pip):
    await step(pip, "s", "Press Enter")
    for title in TITLES.values():
        await step(pip, " ", "Press Enter")
        assert heading(pip) == title
    await pip.type("b", "HALL OF FAME")
    await pip.type("\x7f", "RATINGS")
    await pip.type("n ", "Pick a game")
    await pip.type("s4", "BIGGEST WINS")
    await pip.type("q", "Pick a game")


async def test_a_caller_far_down_a_list_has_a_place_and_a_row(hall, pip):
    await richer(hall, 13)
    await pip.type("s", r"1 Richest +Toff 13 +\$1,013 +14th")
    await pip.type("1", r"10\. Toff 4 .*\n.> +14\. Pip +\$1,000")
    assert re.search(r"(?s)Toff 13.*Toff 12.*Toff 11.*\$1,013.*\$1,012.*\$1,011", pip.text)


async def test_an_empty_list_says_how_to_get_on_it(pip):
    await pip.type("s2", "(?s)Your name here.*Nobody has filled a card.*Finish a game of Yahtsee")


async def test_plain_text_has_a_line_for_each_list(hall, pip):
    await richer(hall, 1)
    await pip.type("/plain\r")
    await pip.type("s", r"1, Richest: Toff 1, \$1,001\. You: 2nd\.\s+2, Best Yahtsee: nobody yet\.")
    await pip.type("1", r"1\. Toff 1, \$1,001\.\s+2\. Pip, \$1,000")


@pytest.mark.parametrize("settings", [LEAGUE])
async def test_a_league_has_a_second_page_of_index_whose_keys_work_from_the_first(pip):
    await pip.type("s", "N News")
    await pip.type(" ", "G League boards")
    await pip.type("ig", "LEAGUE: BOARD AGAINST BOARD")
