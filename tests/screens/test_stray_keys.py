"""The Enter that a habit or a client adds to a key never bets, and never ends a turn."""

import asyncio
import random
import re

import pytest

from door.ui.input.keyboard import PAUSE_BEFORE_ENTER
from engine.coach import prospects
from engine.record import new_record, parse_record
from engine.round import Round, restore
from tests.support.every_game import every_game, keys_at_menu, latest_round, make_move, sensible
from tests.support.hall import open_hall
from tests.support.questions import screen_of, ways_to_move
from tests.support.tour import step

pytestmark = pytest.mark.usefixtures("pig")


async def adds_enter(caller, keys):
    caller.send(keys)
    await asyncio.sleep(0.2)
    # After a bet's own Enter, a second is how these tables have always been told to roll.
    caller.send("" if keys.endswith("\r") and "Another bet" in caller.prompt else "\r")


async def sends_whole_lines(caller, keys):
    caller.send(keys.removesuffix("\r") + "\r\n")


def own_moves(hall):
    """All that the caller has chosen, leaving out what the table rolls for them."""
    chosen = []
    for (record,) in hall.query("SELECT record FROM rounds ORDER BY id"):
        asked = {}

        def watch(played, asked=asked):
            if played.turn == 0 and not screen_of(played).forced_move(played.view(0)):
                asked[len(played.moves)] = True

        moves = restore(parse_record(record), watch).moves
        chosen += ["a new round", *(move for index, move in enumerate(moves) if index in asked)]
    return chosen


@pytest.mark.parametrize("typist", [adds_enter, sends_whole_lines])
@every_game
async def test_each_answer_makes_one_move(hall, pip, game, typist):
    rng, played = random.Random(game), Round(new_record(game))
    prospects(played.view(0))  # loading an advisor would hold up the typist too
    await step(pip, keys_at_menu(game), "Your bet|any key")
    if played.turn is None:
        played = await make_move(hall, pip, played, rng)
    for _ in range(3):
        ways = ways_to_move(played)
        move = sensible(
            [move for move in played.legal_moves() if move != "roll" or ways[move] != "\r"]
            or ["roll"],
            rng,
        )
        # One question at a time: the typist's habit follows each of the answers.
        keys, before = (
            "r\r" if ways[move] == "\r" else ways[move],
            own_moves(hall) or ["a new round"],
        )
        for answer in re.findall(r".*\r|.", keys):
            await typist(pip, answer)
            await asyncio.sleep(0.3)
        await step(pip, "\x15\x0c", ".")
        assert own_moves(hall) == [*before, move]
        if (played := latest_round(hall)).over:
            break
        if "any key" in pip.prompt:
            await step(pip, " ", ".")
        await asyncio.sleep(PAUSE_BEFORE_ENTER)
    assert not pip.closed


@pytest.mark.parametrize("keys", ["\r", "\r\r", "25 u\r", " ", "q"])
async def test_a_key_at_the_idle_warning_only_keeps_the_call(tmp_path, keys):
    async with open_hall(tmp_path, "[time]\nidle_seconds = 4") as hall:
        pip = await hall.call()
        hall.dice.line_up("11")
        await pip.type("0300 u\r", "Still there")
        pip.send(keys)
        await pip.until(lambda: "Still there" not in pip.text)
        await pip.settle("500:$")
        assert await hall.bankroll() == 1300 and "UNDER/OVER" in pip.text


async def test_nor_does_a_bet_that_is_typed_at_it_by_hand(tmp_path):
    async with open_hall(tmp_path, "[time]\nidle_seconds = 8") as hall:
        pip = await hall.call()
        await pip.type("0", "Still there")
        for key in "25 u\r":
            pip.send(key)
            await asyncio.sleep(0.2)
        await step(pip, "3", "500: 3$")
        assert hall.query("SELECT * FROM rounds") == []


async def test_one_q_too_many_only_asks(pip):
    await step(pip, "0qqq", "Leave the hall")
    await step(pip, "n", "Pick a game")


@pytest.mark.parametrize("keys", ["\r", " ", "y", "c"])
async def test_no_stray_key_starts_a_card_after_the_last(hall, pip, keys):
    hall.dice.line_up(
        "11111 22222 33333 44444 55555 66666 66655 66665 66655 12346 12345 66666 66665"
    )
    await step(pip, "y" + "".join(f" 0{box}" for box in "othfvx34uslyc"), "Play again")
    assert "Final score: 371" in pip.text and "██████  ██████    ██" in pip.lines[13]
    await asyncio.sleep(1.1)
    await step(pip, f"{keys}\x0c", "Play again")
    await step(pip, "p", "any key")
    assert hall.query("SELECT count(*) FROM rounds") == [(1,)]


@pytest.mark.parametrize("word", ["help", "hello", "stop", "luck"])
async def test_a_word_sent_as_a_line_is_not_its_first_letter(hall, pip, word):
    hall.dice.line_up("12343")
    await step(pip, "y ", "Roll which")
    await pip.type(f"{word}\r", "named by their positions")
    assert own_moves(hall) == ["a new round"]


async def test_one_r_too_many_offers_no_rematch(hall):
    pip, zed = await hall.call(), await hall.call("Zed")
    await pip.challenge("dice21", 50, "Zed")
    hall.dice.line_up("16 666 6")
    await zed.accept("You have 18")
    await step(zed, "r\rr", "The round is over")
    assert hall.query("SELECT count(*) FROM rounds") == [(1,)]


async def test_a_word_sent_as_a_line_is_one_key_to_roll(hall, pip):
    hall.dice.line_up("11143")
    await step(pip, "y", "any key")
    await step(pip, "go\r\n", "Roll which")
    assert own_moves(hall) == ["a new round"]
