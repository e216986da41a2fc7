"""The ways of writing a bet, and what the tables say of one."""

import re

import pytest

from tests.support.tour import step


@pytest.mark.parametrize(
    ("typed", "lost"),
    [
        ("25u", 25),
        ("$25U", 25),
        ("25under", 25),
        ("all u", 500),
        ("half u", 20),
        ("double u", 80),
        ("99\x1b7 u", 7),
    ],
)
async def test_ways_of_betting_after_a_bet_of_40(hall, pip, typed, lost):
    hall.dice.line_up("66 66")
    await step(pip, "040 u\r", "Your bet")
    await pip.type(f"{typed}\r", rf"You lose \${lost}\b")
    assert await hall.bankroll() == 960 - lost


async def test_all_is_no_more_than_the_bankroll_or_the_table_takes(hall, pip):
    await hall.set_bankroll("Pip", 520)
    await pip.type("5100 1\rall 4\r", r"\$500 staked")
    await pip.to_menu()
    await pip.type("8all 4\r", r"\$20 staked")


async def test_escape_cancels_the_question_of_a_spot(hall, pip):
    await step(pip, "925\r", "On which number")
    await step(pip, "\x1b", "Your bet")
    assert await hall.bankroll() == 1000


@pytest.mark.parametrize("game", ["craps", "big6"])
async def test_bets_since_the_last_roll_can_be_taken_back(hall, pip, game):
    await pip.open(game)
    await pip.type("30 4\r20 5\r", r"\$50 staked")
    await pip.type("u", r"\$30 staked")
    await step(pip, "\x0cu", "Your bet")
    assert await hall.bankroll() == 1000 and "Q menu" in pip.lines[22]
    hall.dice.line_up("123")
    await step(pip, "10 1\rr\r", "Your bet")
    assert re.search(r"Enter \$10 on \w+ again", pip.lines[22])
    await pip.type("v", "REVIEW")
    assert "$30" not in pip.text
    hall.sysop.ok("check")


async def test_a_bet_that_has_seen_a_roll_stays(hall, pip):
    hall.dice.line_up("44")
    await step(pip, "510 1\r\r", "Another bet")
    await pip.type("undo\r", "since the last roll")
    assert "U undo" not in pip.lines[22] and await hall.bankroll() == 990


async def test_craps_shows_the_roll_its_net_and_what_is_still_down(hall, pip):
    hall.dice.line_up("64 34")
    await step(pip, "58 1\r100 4\r1 5\r1 6\r\r", "Another bet")
    assert "6 4 makes 10, Big Dick: +$100. The point is 10." in pip.lines[20]
    assert "This roll: +$100" in pip.text and "$8 staked" in pip.lines[19]

    def colour(text):
        y, line = next((y, line) for y, line in enumerate(pip.lines) if f"{text}│" in line)
        return pip.screen.buffer[y][line.index(f"{text}│")].fg

    assert [colour(chip) for chip in ("+$100", "-$1", "$8")] == ["green", "red", "brown"]
    await pip.type("r\r", "Seven out")
    await pip.type("v", "Wide field")
    assert not re.search("field[45]|dontpass|big[68]", pip.text)


async def test_dice_21_rolls_for_you_while_no_die_can_bust(hall, pip):
    hall.dice.line_up("61 5 4 2 4 1")
    await step(pip, "410\r", "You have 16")
    assert (
        '"moves":["bet 10","roll","roll","roll","roll"]'
        in hall.query("SELECT record FROM rounds")[0][0]
    )


async def test_u_rolls_the_low_ones_at_high_dice(hall, pip):
    hall.dice.line_up("61 61146 55")
    await step(pip, "35\r", "Roll which")
    assert "U those under 4" in pip.lines[22]
    await pip.type("u\r", "2 dice again: 6 5 5 4 6")
