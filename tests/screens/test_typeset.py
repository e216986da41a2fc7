import pytest

from door.call.help import worded
from door.call.reading import LINE_WIDTH, ROWS
from door.screens.instructions import typeset
from door.tables.games import screen_for
from door.tables.guide import guide_for
from door.ui.spans import without_braces
from engine.games import GAMES
from tests.support.wording import WITH_KEYS


def lines_of(page):
    return [without_braces(line) for line in page[0].lines()]


@pytest.mark.parametrize("game", GAMES)
def test_rules_keep_every_word_within_the_page(game):
    rules = worded(WITH_KEYS, *guide_for(screen_for(game)).fine_print)
    pages = typeset(rules)
    lines = [line for page in pages for line in lines_of(page)]
    assert " ".join(lines).split() == " ".join(rules).replace("{", "").replace("}", "").split()
    assert max(map(len, lines)) <= LINE_WIDTH
    assert max(len(lines_of(page)) for page in pages) <= ROWS


def test_pages_are_evenly_filled():
    assert [len(lines_of(page)) for page in typeset(["word"] * 10)] == [9, 9]


def test_braces_take_no_room():
    [page] = typeset(["{A} " * 36 + "end"])
    assert lines_of(page) == [" ".join("A" * 36), "end"]
