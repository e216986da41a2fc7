"""What the menu and the farewell tell a caller."""

import pytest

from tests.support.clock import MARCH_10_2027
from tests.support.tour import step


async def test_a_key_that_does_nothing_says_so(pip):
    await pip.type("~", "The key ~ does nothing here")


@pytest.mark.parametrize("start_time", [MARCH_10_2027])
@pytest.mark.parametrize(
    ("settings", "told"),
    [("money.reset_each_season = true", True), ("", False)],
    ids=["they do", "they do not"],
)
async def test_the_menu_says_when_bankrolls_start_afresh(pip, told):
    assert ("Bankrolls start afresh on April 1." in pip.text) == told


async def test_the_menu_follows_the_days_attempt_at_the_daily(pip):
    assert "one try a day" in pip.text
    await pip.open("daily")
    await pip.start_turn()
    await pip.to_menu()
    assert "* round open" in pip.text and "one try a day" not in pip.text
    await pip.open("daily")
    await pip.keep_dice()
    await step(pip, "qy", "today's attempt")
    await pip.to_menu()
    assert "played today" in pip.text


@pytest.mark.parametrize(
    ("faces", "swing", "left"),
    [
        ("444 111", "up $20", "$1,020"),
        ("111 111", "down $20", "$980"),
        ("411 111", "even", "$1,000"),
    ],
)
async def test_the_farewell_adds_up_the_call(hall, pip, faces, swing, left):
    hall.dice.line_up(faces)
    await pip.open("chuck")
    for _ in range(2):
        await pip.bet(10, on=4)
    await pip.leave(linger=True)
    await pip.see("You leave with")
    assert f"After 2 rounds, you are {swing}." in pip.text
    assert f"You leave with {left}." in pip.text
