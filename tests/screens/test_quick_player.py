"""A player who presses a key every 120 ms, and does not wait for the dice, loses no press."""

import asyncio
import random

import pytest

from door.ui.input.keyboard import PAUSE_BEFORE_ENTER
from engine.coach import prospects
from engine.record import new_record
from engine.round import Round
from tests.support.every_game import (
    FOR_TWO,
    every_game,
    is_held_back,
    keys_at_menu,
    latest_round,
    next_stored,
    sensible,
)
from tests.support.questions import screen_of, ways_to_move

pytestmark = pytest.mark.usefixtures("pig")

QUICK = 0.12
TOO_SOON = "too soon"


async def quickly(caller, keys):
    for key in keys:
        await asyncio.sleep(QUICK)
        caller.send(key)


async def play_out(hall, callers, played, rng):
    """Each move is typed whatever the screen shows, and must be the one that is stored."""
    while not played.over:
        if not (played.moves and is_forced(played)):
            ways = ways_to_move(played, in_company=len(callers) > 1)
            move = sensible([move for move in played.legal_moves() if move in ways], rng)
            has_roll = is_held_back(played) and not played.moves[-1].startswith("reroll")
            await quickly(callers[played.turn], "\r" * has_roll + ways[move])
            assert (await next_stored(hall, played)).moves[len(played.moves)] == move
        played = await next_stored(hall, played)
        if len(callers) > 1:
            await asyncio.sleep(QUICK)  # for the news to reach the other seat
    assert not any(TOO_SOON.encode() in caller.raw for caller in callers)


def is_forced(played):
    return screen_of(played, played.turn).forced_move(played.view(played.turn))


@pytest.mark.parametrize("is_animated", [False, True])
@every_game
async def test_against_the_house(hall, game, is_animated):
    pip, played = await hall.call(quick=not is_animated), Round(new_record(game))
    prospects(played.view(0))  # loading an advisor would hold up the typist too
    await quickly(pip, keys_at_menu(game))
    if played.turn is None:
        await quickly(pip, "\r")
        played = await next_stored(hall, played)
    await play_out(hall, [pip], played, random.Random(game))


@pytest.mark.parametrize("game", FOR_TWO)
async def test_against_another_caller(hall, game):
    pip, zed = await hall.call(quick=False), await hall.call("Zed", quick=False)
    await pip.type(f"lc{keys_at_menu(game)}5\rZed\r", "stands for seven days")
    await zed.accept()
    await play_out(hall, [pip, zed], latest_round(hall), random.Random(game))


@pytest.mark.parametrize("is_animated", [False, True])
async def test_every_enter_rolls_at_craps(hall, is_animated):
    pip = await hall.call(quick=not is_animated)
    hall.dice.line_up("22 " + "33 " * 12)
    await quickly(pip, "55 1\r" + "\r" * 12)
    await pip.settle("Another bet")
    assert latest_round(hall).moves.count("roll") == 12


async def test_only_an_enter_that_would_bet_again_is_refused_and_it_changes_nothing(hall, pip):
    hall.dice.line_up("11 11")
    await quickly(pip, "025 u\r" + "\r" * 5)
    await pip.see(TOO_SOON)
    assert "You win $25" in pip.text and await hall.bankroll() == 1025
    await asyncio.sleep(PAUSE_BEFORE_ENTER)
    await pip.type("\r", r"\$1,050")


async def test_an_enter_that_skips_the_dice_stands_no_hand(hall):
    pip = await hall.call(quick=False)
    hall.dice.line_up("16 55555 44162")
    await pip.type("225\r")
    await asyncio.sleep(2 * PAUSE_BEFORE_ENTER)
    await pip.type("\r", TOO_SOON)
    assert "3 re-rolls left" in pip.prompt and not latest_round(hall).over


async def test_the_same_key_twice_counts_twice(hall, pip):
    hall.dice.line_up("61 664 1 1")
    await pip.type("410\r", "You have 16")
    await quickly(pip, "rr")
    await pip.asked("You have 18")
