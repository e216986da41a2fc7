"""The cup under the sysop's acts, a killed process and a damaged file."""

import shutil
import signal
import subprocess
import sys

import pytest

from door.base.errors import Stale
from door.core import seasons
from door.core.admission import switches
from door.features.scores.catalogue import gather
from tests.support.hall_parts.database import query
from tests.support.skill.cup import EIGHT, worst_move


async def winners(hall):
    lists = {each.key: each for each in (await hall.store.read(gather)).lists}
    return [line.name for line in lists["fame"].lines if "Cup" in line.detail]


@pytest.mark.parametrize("act", ["ban", "delete", "disqualify"])
@pytest.mark.parametrize("has_played", [True, False])
async def test_whoever_is_removed_cannot_go_through_and_is_not_named(hall, cup, act, has_played):
    one, other = await cup.a_pair()
    if has_played:
        await cup.play(one)
    hall.sysop.ok(act, one, *(() if act == "ban" else ("--yes",)))
    await cup.play(other, worst_move)
    await cup.pass_days(7)
    assert (await cup.name_at(4), await cup.name_at(8)) == (other, "(withdrawn)")
    assert one not in hall.sysop.ok("cup")
    assert (await cup.latest()).state == "done"
    hall.sysop.ok("check")


async def test_a_ban_that_is_lifted_in_time_costs_nothing(hall, cup):
    one, other = await cup.a_pair()
    hall.sysop.ok("ban", one)
    await cup.play(other, worst_move)
    hall.sysop.ok("unban", one)
    await cup.play(one)
    assert await cup.name_at(4) == one


async def test_a_card_stops_when_its_player_is_disqualified(hall, cup):
    await cup.enter("Ada")
    table = await cup.sit("Ada")
    await table.play(None)
    hall.sysop.ok("disqualify", "Ada", "--yes")
    with pytest.raises(Stale):
        await table.play("score c")
    assert "not in the cup" in hall.sysop.run("disqualify", "Ada", "--yes").err


@pytest.mark.parametrize("slots", [(8, 9), (9, 8), (8, 10), (10, 8), (8, 15)])
@pytest.mark.parametrize("has_played", [True, False])
async def test_two_entrants_who_are_merged_keep_one_place(hall, cup, slots, has_played):
    await cup.draw(*EIGHT)
    old, kept = [await cup.name_at(slot) for slot in slots]
    if has_played:
        await cup.play(await cup.name_at(8))
    hall.sysop.ok("merge", old, kept, "--yes")
    hall.sysop.ok("check")
    struck = hall.query("SELECT place FROM cup_places WHERE struck")
    assert len(struck) == 1 and not (has_played and struck == [(8,)])
    for _ in range(8):
        for name in set(EIGHT) - {old}:
            while await cup.card(name):
                await cup.play(name)
        await cup.pass_days(1)
    assert (await cup.latest()).state == "done"
    hall.sysop.ok("check")


async def test_two_merged_from_a_lapsed_cup_or_the_next_draw_are_sound(hall, cup):
    await cup.enter("Ada", "Bram")
    await cup.pass_days(7)
    await cup.enter(*(f"Caller {number}" for number in range(8)), "Ada", "Bram")
    hall.sysop.ok("merge", "Ada", "Bram", "--yes")
    hall.sysop.ok("check")
    assert len(hall.query("SELECT * FROM cup_entries")) == 1


async def test_a_title_follows_a_rename_outlasts_a_season_and_can_be_taken_back(hall, cup):
    await cup.win("Ada")
    hall.sysop.ok("rename", "Ada", "Adele")
    hall.sysop.ok("end-season", "--yes")
    assert await winners(hall) == ["Adele"]
    hall.sysop.ok("disqualify", "Adele", "--yes")
    assert await winners(hall) == []
    assert not any("won the weekly cup" in text for text in hall.news())
    hall.sysop.ok("check")


async def test_a_card_goes_on_after_a_fresh_season_and_a_void(hall, cup):
    hall.reopen("[money]\nreset_each_season = true")
    await cup.enter("Ada")
    await cup.play("Ada", moves=5)
    row = await hall.tables.play_round(await cup.caller("Ada"), "yahtsee")
    hall.sysop.ok("void", row.id, "a dispute", "--yes")
    await hall.store.write(seasons.end_season)
    assert (await cup.card("Ada")).at.revision == 6 and await cup.play("Ada")
    hall.sysop.ok("check")


async def test_starting_afresh_ends_it_and_another_can_be_drawn(hall, cup):
    await cup.enter("Ada")
    first = await cup.latest()
    await cup.play("Ada", moves=5)
    hall.sysop.ok("start-afresh", "--yes")
    assert await cup.latest() is None
    await cup.enter("Ada")
    assert (await cup.latest()).seed != first.seed


async def test_a_last_day_lost_to_maintenance_puts_it_off_a_week(hall, cup):
    await cup.enter("Ada")
    await hall.store.write(switches.close, "a new disk")
    await cup.pass_days(8)
    await hall.store.write(switches.reopen)
    assert (await cup.card("Ada")).cup.ends == "2027-03-21"


async def test_a_fast_clock_is_mended(hall, cup):
    await cup.enter("Ada")
    await cup.pass_days(700)
    await cup.enter("Bram")
    hall.clock.advance(-700)
    hall.sysop.ok("fix-clock", "--yes")
    assert (await cup.card("Bram")).cup.ends == "2027-03-14"
    assert hall.query("SELECT player FROM cup_entries") == [(await hall.player("Ada"),)]
    hall.sysop.ok("check")


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("UPDATE cup_places SET score = score + 1 WHERE place = 8", "its record does not give"),
        ("UPDATE cups SET seed = x'00'", "does not replay on the pair's dice"),
        ("UPDATE cup_places SET record = '{' WHERE place = 8", "does not replay"),
        ("UPDATE cup_places SET came_from = 9 WHERE place = 4", "other than its winner"),
        ("UPDATE cup_places SET won_by = 'time' WHERE place = 4", "its cards do not give"),
        ("UPDATE cup_places SET skill = 7 WHERE place = 8", "its choices do not give"),
        ("DELETE FROM cup_places WHERE place = 15", "an empty place"),
        ("DELETE FROM cup_places WHERE place = 1", "its final is not decided"),
    ],
)
async def test_the_check_finds_damage(hall, cup, damage, fault):
    await cup.win("Ada")
    hall.query(damage)
    outcome = hall.sysop.run("check")
    assert outcome.status == 1 and fault in outcome.out


_KILLED_AT_A_WRITE = """
import asyncio, itertools, os, pathlib, signal, sys
from door.base.config_file import load_config
from door.features.cup.service.solving import solve_all
from door.core import calendar
from door.db.tx import Tx
from door.core.store import Store

def run(tx, sql, *values, real=Tx.run, count=itertools.count(1)):
    if "cup" in sql and next(count) == int(sys.argv[3]):
        os.kill(os.getpid(), signal.SIGKILL)
    return real(tx, sql, *values)

async def main():
    store = Store(load_config(pathlib.Path(sys.argv[1])), lambda: float(sys.argv[2]))
    await store.write(calendar.catch_up)
    await solve_all(store)

Tx.run = run
asyncio.run(main())
"""


async def test_a_kill_part_way_changes_no_result(hall, cup, tmp_path_factory):
    await cup.enter("Ada")
    await cup.play("Ada", solve=False)
    await hall.expect_calls(8)
    hall.close_store()
    twin = shutil.copytree(hall.folder, tmp_path_factory.mktemp("twin") / "hall")

    def move_on(folder, killed_at):
        arguments = (folder / "config.toml", hall.clock() + 8 * 86400, killed_at)
        command = [sys.executable, "-c", _KILLED_AT_A_WRITE, *map(str, arguments)]
        return subprocess.run(command, check=False).returncode

    assert move_on(twin, 0) == 0
    kills = 0
    while status := move_on(hall.folder, 2 + 5 * kills):
        assert status == -signal.SIGKILL
        kills += 1
    assert kills >= 3 and hall.query("SELECT state FROM cups") == [("done",)]
    twin_database = twin / hall.database.relative_to(hall.folder)
    for sql in ("SELECT * FROM cup_places ORDER BY place", "SELECT kind, facts FROM news"):
        assert hall.query(sql) == query(twin_database, sql)
