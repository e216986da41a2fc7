"""Data stored by every release opens whole. Never change a released sample here; add one."""

import re
from contextlib import closing

import pytest

from door.base.config_file import load_config
from door.core.accounts import players
from door.core.rounds import rows
from door.db.connect import open_in_memory
from tests.releases.sample import EMPTY
from tests.support.caller import F3
from tests.support.clock import DAY, Clock
from tests.support.hall import open_hall
from tests.support.installed import InstalledHall
from tests.support.menu import MENU_KEYS
from tests.support.releases import PASSWORD, RELEASES, VERSION, contents, unpack_sample
from tests.support.skill.cup import Cup
from tests.support.tour import step

VERSIONS = sorted(file.name.removesuffix(".db.gz") for file in RELEASES.glob("*.db.gz"))
REMAKE = f"If {VERSION} is not released yet: python -m tests.releases.make --again"
RESUMES = {
    "liar": "Your claim",
    "poker": "2 re-rolls left",
    "high": "5 re-rolls left",
    "dice21": "Roll or stand",
    "craps": "Another bet",
    "big6": "Another bet",
    "yahtsee": "1 re-roll left",
}


every_release = pytest.mark.parametrize("version", VERSIONS)


@pytest.fixture
def version():
    return VERSION


@pytest.fixture
def note(version, tmp_path):
    return unpack_sample(version, tmp_path / "data")


@pytest.fixture
async def hall(note, tmp_path):
    async with open_hall(tmp_path, '[hall]\ntimezone = "UTC"', clock=Clock(note["at"])) as opened:
        yield opened


def test_this_release_has_a_sample():
    assert VERSION in VERSIONS


async def test_its_sample_has_a_row_in_every_table_that_can_keep_one(hall):
    assert {table for table, held in hall.contents().items() if not held} == set(EMPTY), REMAKE


def schema_of(query):
    """Each table, index and trigger, whatever its comments and spacing."""
    found = query("SELECT name, sql FROM sqlite_schema WHERE sql IS NOT NULL")
    return {name: re.sub("--.*", "", sql).split() for name, sql in found}


@every_release
async def test_no_released_migration_has_been_edited(hall):
    with closing(open_in_memory(load_config())) as new:
        assert schema_of(hall.query) == schema_of(new.execute), REMAKE


@every_release
async def test_it_opens_whole(hall, note, tmp_path):
    assert {"at": note["at"], **await contents(hall.store)} == note
    assert note["fame"]
    renee = await hall.dial()
    await renee.sign_in("Renée", PASSWORD)
    await renee.see("F1 Sound on")
    for game, prompt in RESUMES.items():
        await step(renee, MENU_KEYS[game], prompt)
        await step(renee, F3, "Pick a game")
    await renee.type("l", r"Pip +Liar Dice +\$12")
    assert "Barbudi" in renee.text and "Four-Five-Six" in renee.text
    await hall.close()
    hall.sysop.ok("check")
    for days in (-400, 400):  # by the real command, before the sample's days and after them
        InstalledHall(tmp_path, note["at"] + days * DAY).sysop("check")


async def caller_for(hall, player):
    return await Cup(hall).caller(await hall.store.read(players.name_of, player))


async def play_to_its_end(hall, row):
    tables, caller = hall.tables, await caller_for(hall, row.players[0])
    if row.state == "offered":
        await (await tables.seat(await tables.caller("Newcomer"), row.id)).accept()
    elif row.kind == "live":
        await tables.play_out(caller, await caller_for(hall, row.players[1]), row.id)
    elif row.kind == "ladder":
        await tables.finish(await tables.match(caller, row.game))
    else:
        await tables.finish(await tables.open(caller, "daily" if row.day else row.game))


@every_release
async def test_every_open_round_and_challenge_plays_to_its_end(hall):
    waiting = await hall.store.read(rows.select, f"WHERE {rows.UNFINISHED}")
    assert len(waiting) >= len(RESUMES) + 3
    for _ in range(3 * len(waiting)):  # a challenge takes two goes, and a match several
        for row in await hall.store.read(rows.select, f"WHERE {rows.UNFINISHED} LIMIT 1"):
            await play_to_its_end(hall, row)
    assert not await hall.store.read(rows.select, f"WHERE {rows.UNFINISHED}")
    assert {(await hall.store.read(rows.get, row.id)).state for row in waiting} == {"done"}
    await hall.grade()
    hall.sysop.ok("check")


async def test_the_ladders_match_and_the_cup_play_to_their_ends(hall):
    pip = await Cup(hall).caller("Pip")
    while hall.query("SELECT 1 FROM matches WHERE state = 'open'"):
        await (table := await hall.tables.match(pip, "high")).deal()
        await hall.tables.finish(table)
    cup = Cup(hall)
    assert len((await cup.sit("Pip")).played.moves) == 4
    assert await cup.play("Pip") > 0
    await cup.pass_days(5)
    assert hall.query("SELECT count(*) FROM cup_places WHERE place = 1") == [(2,)]
    hall.sysop.ok("check")
