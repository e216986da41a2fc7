"""The day's puzzles, as callers find them."""

import asyncio

import pytest

from door.base.errors import Refused
from door.features.puzzles import store as puzzles
from door.sysop import merging
from tests.support.clock import MARCH_10_2027, Clock
from tests.support.hall import open_hall
from tests.support.skill.puzzles import make_move, note_answers, stored
from tests.support.tour import step

ASKED = "Roll which|Choice|Roll or stand|Roll on"


@pytest.fixture
def start_time():
    return MARCH_10_2027


async def test_five_right_answers_by_each_games_own_keys(hall, pip):
    await pip.open("puzzles")
    for number, puzzle in enumerate(stored(hall), 1):
        await step(pip, "\r", ASKED)
        assert f"PUZZLE {number}" in pip.text.upper() and "staked" not in pip.text
        await make_move(pip, puzzle, puzzle.ranked[0].move)
        assert "best, yours" in pip.text and "The obvious move would have" in pip.text
        await step(pip, "q", "Which puzzle")
    assert "5 right out of 5" in pip.text
    assert await hall.bankroll() == 1000 and hall.query("SELECT * FROM rounds") == []


async def test_a_wrong_answer_shows_its_cost_and_is_the_only_attempt(hall, pip):
    await pip.open("puzzles")
    puzzle = stored(hall)[0]
    best, other = puzzle.ranked
    await step(pip, "1", ASKED)
    await make_move(pip, puzzle, other.move)
    cost = f"Your move gives away ${100 * (best.value - other.value):.2f}."
    assert cost in pip.text
    await pip.hang_up()
    again = await hall.call()
    await again.open("puzzles")
    assert "easy: missed" in again.text
    await step(again, "1", "seen why")
    assert cost in again.text
    with pytest.raises(Refused, match="answered that puzzle already"):
        await note_answers(hall, await hall.tables.caller("Ann"), 1, 1)


async def test_callers_who_ask_at_once_get_the_same_and_none_is_made_sooner(hall, pip):
    ann = await hall.call("Ann")
    assert hall.query("SELECT * FROM puzzles") == []
    await asyncio.gather(pip.open("puzzles"), ann.open("puzzles"))
    for caller in (pip, ann):
        await step(caller, "5", ASKED)
    assert pip.lines[1:] == ann.lines[1:] and len(hall.query("SELECT * FROM puzzles")) == 5


async def test_an_answer_after_the_day_has_turned_is_not_taken(hall, pip):
    await pip.open("puzzles")
    await step(pip, "1", ASKED)
    before = [puzzle.record for puzzle in stored(hall)]
    await hall.pass_days(1)
    await step(pip, "r", "Which puzzle")
    assert "there are new puzzles" in pip.text
    assert hall.query("SELECT * FROM puzzle_answers") == []
    assert [puzzle.record for puzzle in stored(hall)] != before


async def test_a_guest_has_yesterdays(hall, pip):
    await pip.open("puzzles")
    await step(pip, "5", ASKED)
    yesterdays = pip.lines[1:]
    await hall.pass_days(1)
    guest = await hall.dial()
    await guest.see("Press Enter")
    await guest.type("\rguest\r", "Pick a game")
    await guest.open("puzzles")
    assert "YESTERDAY'S PUZZLES" in guest.text.upper()
    await step(guest, "5", ASKED)
    assert guest.lines[1:23] == yesterdays[:22]
    await make_move(guest, stored(hall)[4], stored(hall)[4].ranked[0].move)
    assert len(hall.query("SELECT * FROM puzzles")) == 5
    assert hall.query("SELECT day FROM puzzle_answers") == [("2027-03-10",)]


async def test_boards_share_them_only_in_a_league(tmp_path):
    async def source(board, settings):
        (tmp_path / board).mkdir()
        async with open_hall(tmp_path / board, settings, clock=Clock(MARCH_10_2027)) as hall:
            await hall.pass_days(0)
            return [await hall.store.read(puzzles.source, ago) for ago in (0, 1)]

    league = '[league]\nbroker = "mqtt://127.0.0.1:1"\nname = "north"\n'
    league += 'secret = "a long shared phrase"\nboard = '
    attic = await source("attic", f'{league}"attic"')
    assert attic == await source("cellar", f'yahtsee.rules = "official"\n{league}"cellar"')
    assert attic[0].seed != attic[1].seed
    assert await source("one", "") != await source("two", "")


@pytest.mark.parametrize("keeps_the_second", [True, False])
async def test_a_merge_keeps_the_first_answer(hall, keeps_the_second):
    first, second = await hall.tables.caller("Pip"), await hall.tables.caller("Ann")
    await note_answers(hall, first, 1, right=False)
    hall.clock.advance(0.001)
    await note_answers(hall, second, 1, 2)
    old, kept = (first, second) if keeps_the_second else (second, first)
    await hall.store.write(merging.merge, old.player, kept.player)
    assert hall.query("SELECT number, is_right FROM puzzle_answers") == [(1, 0), (2, 1)]
