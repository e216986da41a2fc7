"""A result that a dropped line or a reload hid is shown when the caller returns."""

import pytest

from tests.support.caller import DOWN
from tests.support.tour import step
from tests.support.web.visitor import visitors

TOLD = "Your last round of"


async def cut_off_at(hall, pip, keys, rounds_done=1):
    """While the deciding dice are still in the air."""
    await pip.type(DOWN * 8, "1.5 seconds")
    await pip.type(keys)
    done = "SELECT count(*) FROM rounds WHERE state = 'done'"
    await pip.until(lambda: hall.query(done) == [(rounds_done,)])
    await pip.hang_up()
    again = await hall.call(quick=False)
    await again.settle("Pick a game")
    return again


async def test_it_is_told_once_and_waits_at_its_table_with_its_review(hall, pip):
    hall.dice.line_up("65")
    pip = await cut_off_at(hall, pip, "0400 u\r")
    assert f"{TOLD} Under/Over: You lose $400." in pip.text
    await pip.hang_up()
    pip = await hall.call(quick=False)
    assert TOLD not in pip.text
    await pip.open("underover")
    assert "You lose $400" in pip.text and "again" not in pip.lines[22]
    await pip.type("v", "REVIEW")
    await pip.to_menu()
    await pip.open("underover")
    assert "You lose" not in pip.text and await hall.bankroll() == 600


@pytest.mark.parametrize("then", ["q", "5\r"], ids=["got up", "played on"])
async def test_one_that_was_seen_is_not_told(hall, pip, then):
    hall.dice.line_up("61 66612 12346 61")
    await step(pip, "25\r", "Roll which")
    await step(pip, "s", "Your bet")
    await step(pip, then, "Pick a game|Roll which")
    await pip.hang_up()
    assert TOLD not in (await hall.call(quick=False)).text


async def test_a_reload_on_a_full_card_shows_it(hall):
    async with visitors(await hall.serve_web()) as visit:
        visitor = visit()
        tab = await visitor.come_in()
        hall.dice.line_up(
            "11111 22222 33333 44444 55555 66666 66655 66665 66655 12346 12345 66666 66665"
        )
        await tab.tap("y" + "".join(f" {box}" for box in "othfvxekuslyc"), "Play again")
        for _ in range(2):
            tab = await visitor.open("Play again")
            assert tab.parts("Result")[0]["figures"] == "371"
        await tab.tap("v", "review")


async def test_a_round_of_the_ladder_is_shown_with_the_score_that_it_made(hall, pip):
    await pip.open("ladder")
    key = next(line.split()[1] for line in pip.lines if "Poker Dice" in line)
    hall.dice.line_up("16 66666 12346")
    await step(pip, f"{key}y", "Roll which")
    pip = await cut_off_at(hall, pip, "s")
    await step(pip, f"m{key}", "Ready for the next round")
    assert "Match 0-1" in pip.text


async def test_a_round_against_another_caller_is_told_to_the_seat_that_dropped(hall, pip):
    zed = await hall.call("Zed")
    await zed.challenge("dice21", 50, "Pip")
    hall.dice.line_up("16 666 6")
    await pip.accept("Roll or stand")
    pip = await cut_off_at(hall, pip, "r\r")
    assert f"{TOLD} Dice 21: You lose $50." in pip.text
