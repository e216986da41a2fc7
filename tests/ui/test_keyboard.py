"""The rules for typing ahead, on a clock that the test moves."""

import pytest

from door.ui.input.keyboard import HABIT, Keyboard
from door.ui.input.keys import ENTER


class Typist:
    def __init__(self):
        self.now = 100.0
        self.keyboard = Keyboard(lambda: self.now)

    def press(self, *keys, after=0.0):
        self.now += after
        for key in keys:
            self.keyboard.add(key, self.now)

    def taken(self):
        return [key for _ in range(len(self.keyboard)) if (key := self.keyboard.take())]


@pytest.fixture
def typist():
    """One who has just pressed R, which a prompt has taken."""
    typist = Typist()
    typist.press("r")
    assert typist.taken() == ["r"]
    return typist


@pytest.mark.parametrize(("after", "kept"), [(0.01, []), (0.2, [ENTER])])
def test_an_enter_in_the_same_breath_belongs_to_the_key(typist, after, kept):
    typist.keyboard.expect_enter()
    typist.press(ENTER, after=after)
    assert typist.taken() == kept


def test_the_rest_of_a_word_is_dropped_and_what_follows_is_kept(typist):
    typist.keyboard.expect_word("r", ("roll",))
    for key in ("o", "L", "l", ENTER, "2", ENTER):
        typist.press(key, after=0.3)
    assert typist.taken() == ["2", ENTER]


def test_a_letter_long_after_is_a_key_of_its_own(typist):
    typist.keyboard.expect_word("r", ("roll",))
    typist.press("o", after=2)
    assert typist.taken() == ["o"]


def test_a_held_enter_is_dropped_until_it_is_let_go(typist):
    typist.keyboard.expect_enter(HABIT, held=True)
    for _ in range(30):
        typist.press(ENTER, after=0.03)
    typist.press(ENTER, after=1)
    assert typist.taken() == [ENTER]


def test_an_enter_after_a_notice_always_counts(typist):
    typist.keyboard.expect_enter(HABIT)
    typist.keyboard.notice_shown()
    typist.press(ENTER, after=0.01)
    assert typist.taken() == [ENTER]


@pytest.mark.parametrize(
    ("after", "repeats", "meant"),
    [(0.1, False, False), (0.5, True, False), (0.5, False, True), (2, True, True)],
)
def test_an_enter_is_meant_unless_it_is_doubled_or_held(typist, after, repeats, meant):
    asked_at = typist.now
    typist.press(ENTER, after=after)
    typist.keyboard.take()
    if wait := typist.keyboard.time_to_tell():
        typist.press(*[ENTER][:repeats], after=wait)
    assert typist.keyboard.was_meant(asked_at) == meant


def test_a_flood_of_keys_is_bounded(typist):
    typist.press(*"x" * 50_000)
    assert 1000 < len(typist.keyboard) < 20_000
