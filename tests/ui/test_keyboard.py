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
    typist.keyboard.answered(("roll",))
    for key in ("o", "L", "l", ENTER, "2", ENTER):
        typist.press(key, after=0.3)
    assert typist.taken() == ["2", ENTER]


def test_a_letter_long_after_is_a_key_of_its_own(typist):
    typist.keyboard.answered(("roll",))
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


def is_held(typist, comes_again_after=None):
    assert typist.keyboard.take()
    if typist.keyboard.time_to_tell() and comes_again_after:
        typist.press("r", after=comes_again_after)
    return typist.keyboard.is_held()


def test_a_held_key_is_known_by_its_first_repeat_and_dropped_until_let_go(typist):
    typist.press("r", after=0.5)
    assert is_held(typist, comes_again_after=0.03)
    for _ in range(30):
        typist.press("r", after=0.03)
    typist.press("r", after=0.4)
    assert typist.taken() == ["r"]


@pytest.mark.parametrize("after", [0.01, 0.5, 2])
def test_a_key_pressed_again_is_not_held(typist, after):
    typist.press("r", after=after)
    assert not is_held(typist)


@pytest.mark.parametrize(("count", "held"), [(3, False), (30, True)])
def test_a_few_of_one_key_in_one_piece_are_typed_ahead(typist, count, held):
    typist.press(*"r" * count)
    assert is_held(typist) == held


@pytest.mark.parametrize(("after", "added"), [(0.3, True), (0.9, True), (1.1, False)])
def test_an_enter_soon_after_a_one_key_answer_was_added_to_it(typist, after, added):
    typist.keyboard.answered(())
    typist.press(ENTER, after=after)
    assert typist.taken() == [ENTER] and typist.keyboard.is_added() == added


@pytest.mark.parametrize(
    ("asked", "after", "hasty"), [(0, 0.1, True), (0, 0.5, False), (3, 2, True)]
)
def test_an_enter_is_hasty_if_it_is_doubled_or_comes_before_its_prompt(typist, asked, after, hasty):
    asked_at = typist.now + asked
    typist.press(ENTER, after=after)
    assert typist.taken() == [ENTER] and typist.keyboard.is_hasty(asked_at) == hasty


def test_a_flood_of_keys_is_bounded(typist):
    typist.press(*"x" * 50_000)
    assert 1000 < len(typist.keyboard) < 20_000
