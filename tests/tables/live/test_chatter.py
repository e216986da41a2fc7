"""A remark typed without the chat key stakes nothing, and gives nothing up."""

import asyncio

import pytest

from door.ui.input.chatter import opens_talk
from tests.support.tour import step

DEAL = "61 666"


async def key_by_key(caller, line):
    for key in f"{line}\r":
        caller.send(key)
        await asyncio.sleep(0.06)


async def as_one_line(caller, line):
    caller.send(f"{line}\r\n")


either_way = pytest.mark.parametrize("typist", [key_by_key, as_one_line])


async def changes_nothing(hall, caller, typist, line):
    def money_and_rounds():
        return hall.query("SELECT * FROM ledger"), hall.query("SELECT state, record FROM rounds")

    before = money_and_rounds()
    await typist(caller, line)
    await asyncio.sleep(0.6)
    await step(caller, "\x15\x0c", ".")
    assert money_and_rounds() == before, line


@pytest.fixture
async def zed(hall, pip):
    """At the menu, and challenged by Pip to a match."""
    zed = await hall.call("Zed")
    await step(pip, "lc4m50\rZed\r", "stands for seven days")
    hall.dice.line_up(DEAL)
    return zed


@either_way
@pytest.mark.parametrize("line", ["lol 1 bad day", "be 4 25", "lead 420", "l1 sec, am away"])
async def test_at_the_menu(hall, zed, typist, line):
    await changes_nothing(hall, zed, typist, line)


@either_way
@pytest.mark.parametrize("line", ["even 420", "1 game?", "1 at a time", "come at 700"])
async def test_in_the_lobby(hall, zed, typist, line):
    await zed.open("lobby")
    await changes_nothing(hall, zed, typist, line)


@either_way
async def test_at_a_challenge(hall, pip, zed, typist):
    await step(zed, "l1", "will play you")
    for line in ("no thanks", "are you there", "a bit much", "actually no", "ha", "do you mind"):
        await changes_nothing(hall, zed, typist, line)
    await changes_nothing(hall, pip, typist, "where are you")
    await typist(zed, "accept")
    await pip.settle("Roll or stand")


@either_way
async def test_in_a_match(hall, pip, zed, typist):
    await step(zed, "l1a", "Waiting for Pip")
    await pip.settle("Roll or stand")  # the forced rolls are over
    await changes_nothing(hall, pip, typist, "nice roll")
    for line in ("wow! you got 18", "! you win", "ha! yes"):
        await changes_nothing(hall, zed, typist, line)
        await zed.type("n")
        await asyncio.sleep(1)


async def test_after_a_pause_the_key_counts(hall, pip, zed):
    await step(zed, "l1", "will play you")
    await zed.type("no tha", "Pause a moment, then press A")
    await asyncio.sleep(1.1)
    await step(zed, "a", "Waiting for Pip")


async def test_a_script_may_type_on_past_accepting(hall, zed):
    await step(zed, "l1aqq", "Pick a game")
    assert hall.query("SELECT state FROM rounds") == [("open",)]


@pytest.mark.parametrize("typed", ["a", "a2 5", "a 123", "aq", "acc", "accept it"])
def test_moves_and_answers_are_not_talk(typed):
    assert not opens_talk(typed, ("accept",))
