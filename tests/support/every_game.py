"""Playing any registered game, and one more that only the tests know of, by its own legal moves."""

import asyncio
import re

import pytest

from door.tables.games import APPEARANCES, games_by_key
from door.tables.question import BEGIN
from door.ui.input.keyboard import PAUSE_BEFORE_ENTER
from engine.advisors import ADVISORS
from engine.games import GAMES
from engine.record import new_record, parse_record
from engine.round import Round, restore
from tests.support.pig.rules import Pig
from tests.support.pig.screen import APPEARANCE
from tests.support.questions import screen_of, ways_to_move
from tests.support.random_play import random_dice
from tests.support.tour import step

PIG_ADVISOR = "tests.support.pig.advisor:PigAdvisor"
EVERY_GAME = [*GAMES, Pig.key]
FOR_TWO = [key for key, game in {**GAMES, Pig.key: Pig}.items() if game.has_opponent]
every_game = pytest.mark.parametrize("game", EVERY_GAME)


def register_pig(monkeypatch):
    """The three lines that register a game."""
    monkeypatch.setitem(GAMES, Pig.key, Pig)
    monkeypatch.setitem(ADVISORS, Pig.key, PIG_ADVISOR)
    monkeypatch.setitem(APPEARANCES, Pig.key, APPEARANCE)


def keys_at_menu(game):
    return next(key for key, listed in games_by_key().items() if listed == game)


def sensible(moves, rng):
    """One that neither gives up nor puts the end off."""
    onward = [move for move in moves if move not in ("quit", "redeal", "takeback")]
    verb = rng.choice(sorted({move.split()[0] for move in onward}))
    return rng.choice([move for move in onward if move.split()[0] == verb])


def positions(game, rng, **terms):
    played = Round(new_record(game, **terms))
    played.roll_on(random_dice(rng))
    while not played.over:
        yield played
        played.move(sensible(played.legal_moves(), rng))
        played.roll_on(random_dice(rng))


def latest_round(hall):
    found = hall.query("SELECT record FROM rounds ORDER BY id DESC LIMIT 1")
    return restore(parse_record(found[0][0])) if found else None


async def next_stored(hall, played):
    async with asyncio.timeout(20):
        while not (after := latest_round(hall)) or after.record() == played.record():
            await asyncio.sleep(0.01)
    return after


def is_held_back(played):
    """Whether the last roll waits for a key before it is shown."""
    seat = played.turn or 0
    return bool(played.faces and screen_of(played, seat).pause_before(played.view(seat)))


async def make_move(hall, caller, played, rng):
    """Types one of the game's own legal moves, and waits until it is stored."""
    if played.moves and screen_of(played, played.turn).forced_move(played.view(played.turn)):
        return await next_stored(hall, played)
    ways = ways_to_move(played, in_company=played.game.terms.live)
    move = (
        sensible([m for m in played.legal_moves() if m in ways], rng)
        if played.turn is not None
        else BEGIN
    )
    await caller.settle()
    if is_held_back(played) and re.search("any key|Your roll", caller.prompt):
        await step(caller, " ", ".")
    if ways[move].startswith("\r"):
        await asyncio.sleep(PAUSE_BEFORE_ENTER)
    caller.send(ways[move])
    after = await next_stored(hall, played)
    assert move == BEGIN or after.moves[len(played.moves)] == move
    return after
