"""Until both of a pair are done, a card reaches nobody else."""

import re
import urllib.request
from asyncio import to_thread

import pytest

from door.features.bulletins.publish import refresh
from door.features.cup.service.view import _view
from engine.levels import STRONGEST
from tests.support.clock import Clock
from tests.support.hall_parts.sysop import run
from tests.support.skill.cup import as_level, worst_move
from tests.support.tour import step

BEST = as_level(STRONGEST)
# What any call changes, whatever is played in it.
_OF_CALLS = ("players", "calls", "call_totals", "allowances", "signals", "sqlite_sequence")
_OF_CALLS += ("attendance", "last_calls")


@pytest.fixture
def clock(start_time):
    return Clock(start_time, stopped=True)


async def test_a_card_changes_no_table_that_a_list_record_or_message_is_made_from(hall, cup):
    one, _ = await cup.a_pair()
    before, money = hall.contents(), hall.sysop.money()
    await cup.play_all(one, BEST)
    await hall.grade()
    changed = {table for table, rows in hall.contents().items() if rows != before[table]}
    assert (
        changed - set(_OF_CALLS) == {"cup_places", "cup_cards_ahead"}
        and hall.sysop.money() == money
    )


async def everything_shown(hall, cup, player, other):
    """To the opponent, a guest, the public and the sysop."""
    refresh(hall.config, hall.clock())
    shown = {file.name: file.read_bytes() for file in (hall.folder / "data/bulletins").iterdir()}
    for viewer in (None, await hall.player(other)):
        shown[f"screen for {viewer}"] = await hall.store.read(_view, viewer, None, None)
    for command in ("cup", "cup 4", f"show {player}", "rounds", "players", "check"):
        shown[command] = hall.sysop.ok(*command.split())
    return shown


async def test_all_that_is_shown_is_the_same_for_a_good_card_and_a_bad_one(hall, cup):
    one, other = await cup.a_pair()
    shown = []
    blank = "record = NULL, revision = 0, ended = NULL, score = NULL"
    scores = []
    for how in (BEST, worst_move):
        hall.query(f"UPDATE cup_places SET {blank}")
        hall.query("DELETE FROM cup_cards_ahead")
        scores.append(await cup.play(one, how))
        await cup.play_all(one, how)
        shown.append(await everything_shown(hall, cup, one, other))
    assert scores[0] > scores[1] and shown[0] == shown[1]
    await cup.play(other, BEST)
    opened = await everything_shown(hall, cup, one, other)
    for route in ("cup.txt", "cup.html", "cup.json", "cup", "cup 4", "screen for None"):
        assert str(scores[1]) in str(opened[route]), route


async def test_the_web_page_and_the_opponents_screen_say_only_that_it_is_in(hall, cup):
    await cup.enter("Ada")
    pip = await hall.call("Pip")
    await step(pip, "ce", "what now")
    await pip.see("against Ada")
    score = await cup.play("Ada", BEST)
    await step(pip, "qc", "what now")
    await pip.see(r"Ada +in")
    url = await hall.serve_web()
    page = await to_thread(lambda: urllib.request.urlopen(f"{url}/scores").read().decode())
    assert "Ada</span> <b>in</b>" in page and f"<b>{score}</b>" not in page
    assert not re.search(rf"\b{score}\b", "\n".join(pip.lines[1:]))


async def test_the_sysop_must_insist(hall, cup):
    one, _ = await cup.a_pair()
    score = await cup.play(one)
    assert "rolls" not in hall.sysop.ok("cup", 4)
    revealed = hall.sysop.ok("cup", 4, "--reveal")
    assert "Tell nobody" in revealed and f"{one}: {score}." in revealed
    for pair in (0, 8, 10**30):
        assert "no pair" in run("sysop", "cup", pair, "--config", hall.config_file).err
