"""The high scores: an index, a key for each list, and the caller's own place."""

import re

import pytest

from tests.support.skill.cup import MONDAY, Cup
from tests.support.skill.ratings import play_best
from tests.support.tour import step

LEAGUE = """[league]
broker = "mqtt://127.0.0.1:1"
name = "test"
board = "attic"
secret = "a long shared phrase"
"""
# By its key: words on the page of each list, in a hall where all have a name on them.
PAGES = {
    "1": "RICHEST PLAYERS",
    **dict.fromkeys("23", "Best Yahtsee games +Yahtsee averages"),
    **dict.fromkeys("45", "Biggest wins +Longest streaks"),
    **dict.fromkeys("678", "Today's Daily +The last Daily +The last Daily, by skill"),
    **dict.fromkeys("c0", "(?s)The weekly cup.*Cup of .*Hall of fame.*Cup of "),
    "9": "RATINGS",
    "n": "NEWS FROM THE FLOOR",
}


@pytest.fixture
def start_time():
    return MONDAY


@pytest.fixture
async def champion(hall):
    await Cup(hall).win("Ida")
    ida = await hall.tables.caller("Ida")
    await hall.tables.play(ida, "chuck", "411", "bet 10 4")
    for game in ("yahtsee", "daily"):
        await hall.tables.play_round(ida, game)
    await hall.grade()


async def richer(hall, count):
    for number in range(1, count + 1):
        await hall.tables.caller(f"Toff {number}")
        await hall.set_bankroll(f"Toff {number}", 1000 + number)


async def test_one_key_reaches_any_list_from_any_page(champion, pip):
    await step(pip, "s", "Press Enter")
    for key, words in reversed(PAGES.items()):
        await pip.type(key, words)
        await pip.type("i", "HIGH SCORES 1 OF 8")


async def test_the_paging_keys_go_through_every_list_and_out(champion, pip):
    await step(pip, "s", "Press Enter")
    for words in dict.fromkeys(PAGES.values()):
        await pip.type(" ", words)
    await pip.type("b", "RATINGS")
    await pip.type("\x7f", "Hall of fame")
    await pip.type("n ", "Pick a game")
    await pip.type("s4", "Biggest wins")
    await pip.type("q", "Pick a game")


async def test_a_rating_is_shown_under_its_own_game_and_beside_no_other(hall, pip):
    """Zed leads the first game to be listed, and Ann another."""
    zed, own = await hall.tables.caller("Zed"), await hall.tables.caller("Ann", "LOCAL")
    await hall.tables.play_round(zed, "poker")
    await play_best(hall, own)
    await hall.grade()
    ann = await hall.call("Ann")
    await ann.type("s", r"9 Yahtsee rating +Ann +2000\? +you 1st")
    await ann.type("9", r"Poker Dice +Yahtsee.*\n.* 1\. Zed +\d+\? .*>1\. Ann +2000\?")
    await pip.type("s", "9 Poker Dice rating Zed")


async def test_a_caller_far_down_a_list_has_a_place_and_a_row(hall, pip):
    await richer(hall, 13)
    await pip.type("s", r"1 Richest +Toff 13 +\$1,013 +you 14th")
    await pip.type("1", r"10\. Toff 4 .*\n.> +14\. Pip +\$1,000")
    assert re.search(r"(?s)Toff 13.*Toff 12.*Toff 11.*\$1,013.*\$1,012.*\$1,011", pip.text)


async def test_empty_lists_share_a_page_that_says_what_does_not_count(hall):
    await Cup(hall).win("Ida")
    pip = await hall.call()
    await pip.type("s2", "(?s)Best Yahtsee +No card yet. The Daily, cup and lobby do not count")
    assert "4 OF 5" in pip.lines[1] and "Ratings" in pip.text and "~" not in pip.text


async def test_plain_text_has_a_line_for_each_list(hall, pip):
    await richer(hall, 1)
    await pip.type("/plain\r")
    await pip.type("s", r"1, Richest: Toff 1, \$1,001\. You: 2nd\.\s+2, Best Yahtsee: nobody yet\.")
    await pip.type("1", r"1\. Toff 1, \$1,001\.\s+2\. Pip, \$1,000")


@pytest.mark.parametrize("settings", [LEAGUE])
async def test_a_league_has_a_second_page_of_index_whose_keys_work_from_the_first(pip):
    await pip.type("s", "N News")
    await pip.type(" ", "G League boards")
    await pip.type("ig", "League: board against board")
