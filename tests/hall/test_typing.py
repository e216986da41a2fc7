"""Whatever is typed at a bet costs only what the caller meant it to."""

import asyncio

import pytest

from tests.caller import DOWN
from tests.tour import step


async def rounds(venue):
    return await venue.store.read(lambda tx: tx.value("SELECT count(*) FROM rounds"))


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
async def test_an_odd_bet_gets_a_reason_and_the_prompt_again(venue, pip, typed, reason):
    await pip.type(b"6" + typed + b"\r", reason)
    await pip.settle(r"Your bet, \$1 to \$500:$")
    assert (await venue.bankroll(), await rounds(venue)) == (1000, 0)


@pytest.mark.parametrize(
    "typed",
    [b"$25\r", b" 25 \r\n", b"25\r\0", b"25\n", b"\x7f\x0829\x7f5\r", b"2\x1b[24;80R5\r"],
)
async def test_ways_of_betting_25_once(venue, pip, typed):
    venue.dice.line_up("61 33")
    await pip.type(b"6" + typed, r"You win \$25")
    await pip.settle(r"Your bet, \$1 to \$500:$")
    assert await rounds(venue) == 1


async def test_a_late_line_feed_is_no_second_enter(venue, pip):
    await step(pip, "625\r", "Your bet")
    await asyncio.sleep(1.1)
    await pip.type("\nx", r"500: x")
    assert await rounds(venue) == 1


async def test_no_bet_is_more_than_the_bankroll(venue, pip):
    await venue.set_bankroll("Pip", 20)
    await pip.type("921 4\r", r"You have only \$20")


async def test_enter_repeats_the_last_bet_when_it_is_meant(venue, pip):
    venue.dice.line_up("123 456")
    await step(pip, "85 1\r7 2\r\r", "Your bet")
    await asyncio.sleep(1.1)
    await pip.type("\r", r"\$12 staked")
    await pip.type("\r", r"You lose \$12")


@pytest.mark.parametrize("delay", ["", DOWN * 3], ids=["still", "animated"])
async def test_a_held_or_doubled_enter_places_no_bet(venue, pip, delay):
    await pip.type(f"{delay}025 u\r\r")
    await asyncio.sleep(0.5)  # as a held key waits before it repeats
    pip.send("\r" * 30)
    await pip.type("x", r"500: x")
    assert await rounds(venue) == 1


async def test_enter_picks_nothing_at_the_menu_and_bets_nothing_on_arrival(venue, pip):
    await step(pip, "\r\r0\r\r", "Your bet")
    assert "UNDER/OVER" in pip.text and await rounds(venue) == 0


async def test_a_key_skips_the_animation_and_is_kept(venue, pip):
    await pip.type(DOWN * 8, "1.5 seconds")
    venue.dice.line_up("61 1 1 1 1")
    await pip.type("425\r")
    await pip.type("rrr", "You have 4")
