"""Whatever is typed at a bet costs only what the caller meant it to."""

import asyncio

import pytest

from tests.support.caller import DOWN, F3
from tests.support.every_game import latest_round
from tests.support.tour import step


async def rounds(hall):
    return await hall.store.read(lambda tx: tx.value("SELECT count(*) FROM rounds"))


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (b"0", "least you can bet"),
        (b"501", "most you can bet"),
        (b"9" * 5000, "too long"),
        (b"0" * 100 + b"5", "too long"),
        *(
            (typed, "whole number")
            for typed in (b"-50", b"nan", b"2.5", b"1e2", b"1_0", b"\xfd", b"2 5", b"2,5", b"$")
        ),
    ],
    ids=lambda value: repr(value[:8]),
)
async def test_an_odd_bet_gets_a_reason_and_the_prompt_again(hall, pip, typed, reason):
    await pip.type(b"6" + typed + b"\r", reason)
    await pip.settle(r"Your bet, \$1 to \$500:$")
    assert (await hall.bankroll(), await rounds(hall)) == (1000, 0)


@pytest.mark.parametrize(
    "typed",
    [b"$25\r", b" 25 \r\n", b"25\r\0", b"25\n", b"\x7f\x0829\x7f5\r", b"2\x1b[24;80R5\r"],
)
async def test_ways_of_betting_25_once(hall, pip, typed):
    hall.dice.line_up("61 33")
    await pip.type(b"6" + typed, r"You win \$25")
    await pip.settle(r"Your bet, \$1 to \$500:$")
    assert await rounds(hall) == 1


async def test_a_late_line_feed_is_no_second_enter(hall, pip):
    await step(pip, "625\r", "Your bet")
    await asyncio.sleep(1.1)
    await pip.type("\nx", r"500: x")
    assert await rounds(hall) == 1


async def test_no_bet_is_more_than_the_bankroll(hall, pip):
    await hall.set_bankroll("Pip", 20)
    await pip.open("chuck")
    await pip.bet(21, 4, r"You have only \$20")


async def test_enter_repeats_the_last_bet_when_it_is_meant(hall, pip):
    hall.dice.line_up("123 456")
    await pip.open("big6")
    await pip.bet(5, on=1)
    await pip.bet(7, on=2)
    await step(pip, "\r", "Your bet")
    await asyncio.sleep(1.1)
    await pip.type("\r", r"\$12 staked")
    await pip.type("\r", r"You lose \$12")


@pytest.mark.parametrize("delay", ["", DOWN * 3], ids=["still", "animated"])
async def test_a_doubled_enter_places_no_bet_and_a_held_one_only_one(hall, pip, delay):
    await pip.type(f"{delay}025 u\r\r")
    await asyncio.sleep(0.5)  # as a held key waits before it repeats
    assert await rounds(hall) == 1
    for _ in range(30):
        pip.send("\r")
        await asyncio.sleep(0.03)
    await pip.type("x", r"500: x")
    assert await rounds(hall) <= 2


async def test_enter_picks_nothing_at_the_menu_and_bets_nothing_on_arrival(hall, pip):
    await step(pip, "\r\r0\r\r", "Your bet")
    assert "UNDER/OVER" in pip.text and await rounds(hall) == 0


async def test_a_move_typed_over_a_hint_is_taken_whole(hall, pip):
    hall.dice.line_up("61 16263 555")
    await pip.type("25\r?135\r", "3 dice again: 5 6 5 6 5")


async def test_one_enter_too_many_on_a_hint_stands_no_hand(hall, pip):
    hall.dice.line_up("61")
    await step(pip, "25\r?\r\r\r1", "3 re-rolls left. 1")


@pytest.mark.parametrize("key", "srh")
async def test_enter_turns_a_page_however_soon_it_follows_the_page(pip, key):
    await pip.type(key, "1 OF")
    await pip.type("\r", "2 OF")


async def test_a_whole_word_answers_only_one_prompt(hall, pip):
    hall.dice.line_up("66562 16 6662 664")
    await step(pip, "y ?yes\r", "Roll which")
    await pip.type(f"{F3}45\r")
    await step(pip, "stand\r", r"500:$")
    assert "You lose" in pip.text and "whole number" not in pip.text


async def test_the_line_that_ends_a_demo_makes_no_move(hall, pip):
    hall.dice.line_up("61")
    await pip.type("25\r/demo\r", "DEMO")
    await step(pip, "stop\r", "3 re-rolls left.$")


async def test_the_last_dollar_may_be_bet(hall, pip):
    await hall.set_bankroll("Pip", 20)
    hall.dice.line_up("111")
    await pip.open("chuck")
    await pip.bet(20, on=4, then=r"You lose \$20")
    assert await hall.bankroll() == 0


async def test_the_legends_own_word_stands_and_quit_says_how_to_leave(hall, pip):
    hall.dice.line_up("16 55555 44162")
    await step(pip, "225\r", "3 re-rolls left")
    await pip.type("quit\r", "F3 or /menu leaves it")
    await pip.type("stand\r", r"You lose \$25")


async def test_full_width_figures_and_a_russian_layout_are_understood(hall):
    pip = await hall.dial(charset="utf-8")
    await pip.sign_up()
    hall.dice.line_up("11")
    await pip.type("０２５ ｕ\r", r"You win \$25")
    await pip.to_menu()
    await step(pip, "д", "Your choice")


@pytest.mark.parametrize("keys", ["e", "0e", "03"])
async def test_three_of_a_kind_has_a_letter_at_the_dice_and_its_figure_at_choice(hall, pip, keys):
    hall.dice.line_up("66621")
    await step(pip, "y ", "Roll which")
    await pip.type(keys, "You score 21 in 3 of a kind")


@pytest.mark.parametrize(("game", "faces"), [("2", "61 44162"), ("3", "61 44162"), ("4", "61 664")])
async def test_s_stands_at_every_table_that_has_standing(hall, pip, game, faces):
    hall.dice.line_up(faces)
    await step(pip, f"{game}25\r", "Roll")
    await step(pip, "s", "Your bet")
    assert [move for move in latest_round(hall).moves if move != "roll"][1] == "stand"
