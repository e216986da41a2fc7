"""Playing each game over a socket, as a caller does."""

import re

import pytest

from engine.scorecard import BOXES
from tests.support.caller import F3
from tests.support.hall import open_hall
from tests.support.menu import MENU_KEYS
from tests.support.tour import step

# The dice, what is typed, the plaque, and the gain.
ROUNDS = {
    "liar": ("61 66666 22561", "25\ryh", r"You win \$25", 25),
    "poker": ("16 55555 44162 111 11", "25\r3,4 5\r12\r0", r"You win \$25", 25),
    "high": ("16 66666 11123 66666", "25\ra\rn", "A push", 0),
    "dice21": ("61 6666", "25\rr", r"You lose \$25", -25),
    "craps": ("35 44", "10 1\r\r5\r8\r\r", r"You win \$55", 55),
    "barbudi": ("61 25 11", "25\r", r"You win \$25", 25),
    "fourfivesix": ("61 224 665", "25\r", r"You lose \$25", -25),
    "big6": ("33441", "5 3\r7\r2\r\r", r"You lose \$2", -2),
    "chuck": ("444", "$25 4\r", r"You win \$75", 75),
    "underover": ("34", " 25 seven \r", r"You win \$100", 100),
    "yahtsee": (
        "11111 22222 33333 44444 55555 66666 66655 66665 66655 12346 12345 66666 66665",
        " ".join(["", *(f"0{box}" for box in BOXES)]),
        "Final score: 371",
        0,
    ),
}


@pytest.mark.parametrize("mode", ["/ansi", "/plain"])
@pytest.mark.parametrize("game", ROUNDS)
async def test_a_round_to_its_end_typed_ahead(hall, pip, game, mode):
    faces, keys, plaque, gain = ROUNDS[game]
    hall.dice.line_up(faces)
    await pip.type(f"{mode}\r{MENU_KEYS[game]}{keys}")
    await pip.see(plaque)
    await pip.type("\x0c", rf"\${1000 + gain:,}")
    assert await hall.bankroll() == 1000 + gain


def table_but_for_talk(caller):
    """An opponent has something new to say in each call."""
    return [line[:58] if 8 <= row <= 10 else line for row, line in enumerate(caller.lines[:20])]


@pytest.mark.parametrize(
    ("game", "faces", "keys", "prompt"),
    [
        ("liar", "61 33452 22561", "25\r", "Will these dice do"),
        ("poker", "16 55555 44162 3", "25\r5\r", "2 re-rolls left"),
        ("high", "61 66513", "25\r", "5 re-rolls left"),
        ("dice21", "61 565 1", "25\rr", "You have 17"),
        ("craps", "35", "10 1\r5 3 6\r\r", "Another bet"),
        ("big6", "", "5 3\r", "Another bet"),
        ("yahtsee", "66562 11", " 35\r", "1 re-roll left"),
    ],
)
async def test_a_dropped_line_keeps_the_round_as_it_stood(hall, game, faces, keys, prompt):
    pip = await hall.call()
    hall.dice.line_up(faces)
    await step(pip, MENU_KEYS[game] + keys, prompt)
    before = table_but_for_talk(pip)
    await pip.hang_up()
    pip = await hall.call()
    assert pip.text.count(" *") == 1
    await step(pip, MENU_KEYS[game], prompt)
    assert table_but_for_talk(pip) == before


async def test_the_next_yahtsee_roll_waits_for_a_key(hall, pip):
    hall.dice.line_up("66562 12345")
    await pip.open("yahtsee")
    await pip.start_turn()
    await pip.score("x")
    await pip.settle("any key")
    assert "1 2 3 4 5" not in pip.text and "+40" not in pip.text
    await pip.type("q", r"Large straight +\+40")


async def test_a_yahtsee_zero_asks_first_and_a_filled_box_is_refused(hall, pip):
    hall.dice.line_up("66562 66562")
    await pip.open("yahtsee")
    await pip.start_turn()
    await pip.score("y", "Yahtsee would score 0")
    await step(pip, "nx", "any key")
    await pip.start_turn()
    await pip.score("x")
    await pip.settle("Choice")
    assert "Sixes is already filled." in pip.text
    assert re.search(r"Y Yahtsee +\+0", pip.text)


@pytest.mark.parametrize(
    ("typed", "after"),
    [
        ("321\r", "5 5 5 1 2"),
        ("1, 5\r", "5 4 6 1 5"),
        ("1205\r", "4 4 6 1 5"),
    ],
)
async def test_typing_a_reroll(hall, pip, typed, after):
    hall.dice.line_up("44612 55555")
    await pip.type(f"y {typed}", f"You roll {after}")


@pytest.mark.parametrize("typed", ["11", "6", "1a", "z"])
async def test_a_bad_reroll_rolls_nothing(hall, pip, typed):
    await step(pip, f"y {typed}\r", "2 re-rolls left")
    assert "position" in pip.lines[20]


async def test_liar_dice_refuses_what_the_rules_refuse(hall, pip):
    hall.dice.line_up("61 33452 22561")
    await pip.open("liar")
    await pip.bet(25)
    await pip.type("yl", "opener must make a claim")
    await pip.type("3345\r", "five faces")
    await pip.type("66644", r"That would be a full house \(6s and 4s\)")
    await pip.type("\x15+", "You +12346|Doubt the claim")


async def test_the_craps_point_is_off_once_the_round_is_over(hall, pip):
    hall.dice.line_up("35 44")
    await pip.open("craps")
    await pip.bet(10, on=1)
    await pip.roll("The point is 8")
    assert " ON " in pip.lines[3]
    await pip.type("\r", "You win")
    await pip.bet(10, on=1, then="Another bet")
    assert re.search("OFF +No point yet", pip.lines[3]) and "[" not in pip.lines[3]


async def test_craps_explains_a_closed_line_and_uses_the_sysops_nickname(tmp_path):
    async with open_hall(tmp_path, '[craps.nicknames]\n10 = "the big one"') as hall:
        pip = await hall.call()
        hall.dice.line_up("46")
        await pip.open("craps")
        await pip.roll("makes 10, the big one")
        await pip.bet(5, 8, "That bet needs a point of 6 or 8")
        await pip.bet(5, 2, "only before the first roll")
        await pip.bet(400, on=7)
        await pip.bet(101, 4, r"\$100 more will fit\.")
        assert await hall.bankroll() == 600


async def test_a_closed_game_lets_its_open_round_finish(tmp_path):
    async with open_hall(tmp_path) as hall:
        pip = await hall.call()
        await pip.open("big6")
        await pip.bet(5, 3, "Another bet")
    async with open_hall(tmp_path, '[hall]\nclosed_games = ["big6", "chuck"]') as hall:
        pip = await hall.call()
        await pip.type("9", "sysop has closed Chuck-a-Luck")
        hall.dice.line_up("123")
        await pip.type("8r\r", r"You win \$5\. The sysop has closed Big 6")


async def test_the_daily_is_once_without_hints_and_not_for_guests(hall, pip):
    await pip.type("d ?", "no hints in the Daily")
    await step(pip, F3 + "d0qy", "today's attempt")
    await step(pip, "\r", "new dice tomorrow")
    await step(pip, "q", "Pick a game")
    await pip.type("d", "You gave up today's card")
    guest = await hall.dial()
    await guest.see("Press Enter")
    await guest.type("\rguest\rd", "for callers with an account")
