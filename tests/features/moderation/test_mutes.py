"""A mute with a term."""

import re

import pytest

from door.base.errors import Refused
from door.core import guests
from door.core.admission import mutes
from door.features.wall import store as posts
from tests.features.moderation.test_menu import edit, press, sysop_at_desk


async def write(hall, caller):
    await hall.store.write(posts.add, caller, "wall", "Hello")


async def test_it_says_when_it_ends_and_then_does(hall):
    pip = await hall.tables.caller("Pip")
    await write(hall, pip)
    until = re.search(r"until \S+ \S+ \w+", hall.sysop.ok("mute", "Pip", "--for", "2h"))[0]
    assert re.search(f"Muted +{until}", hall.sysop.ok("show", "Pip"))
    await hall.pass_days(1.9 / 24)
    with pytest.raises(Refused, match=f"muted you {until}"):
        await write(hall, pip)
    assert await hall.store.read(posts.latest, "wall", 5) == []
    await hall.pass_days(0.2 / 24)
    await write(hall, pip)
    assert len(await hall.store.read(posts.latest, "wall", 5)) == 2


async def test_a_second_replaces_the_first_and_a_bad_term_changes_nothing(hall):
    pip = await hall.tables.caller("Pip")
    assert "A term is a number" in hall.sysop.run("mute", "Pip", "--for", "soon").err
    await write(hall, pip)
    hall.sysop.ok("mute", "Pip", "--for", "1h")
    assert hall.sysop.ok("mute", "Pip") == "Pip is muted.\n"
    await hall.pass_days(1)
    assert await hall.store.read(mutes.is_muted, pip.player)


@pytest.mark.parametrize(
    ("terms", "days_muted"), [(("1d", "3d"), 3), (("3d", None), 3), ((None, "3d"), 3)]
)
async def test_the_longer_holds_through_a_merge_and_a_restore(hall, terms, days_muted):
    await hall.tables.hang_up(
        await hall.tables.caller("Twin"), pip := await hall.tables.caller("Pip")
    )
    hall.sysop.ok("backup", hall.folder / "before.db")
    for name, term in zip(("Twin", "Pip"), terms, strict=True):
        if term:
            hall.sysop.ok("mute", name, "--for", term)
    hall.sysop.ok("merge", "Twin", "Pip", "--yes")
    hall.sysop.ok("restore", hall.folder / "before.db", "--yes")
    for days, is_muted in ((days_muted - 0.1, True), (0.2, False)):
        await hall.pass_days(days)
        assert await hall.store.read(mutes.is_muted, pip.player) == is_muted


async def test_a_guest_who_calls_again_keeps_the_term(hall):
    async def call():
        guest = await hall.store.write(guests.create, "203.0.113.9")
        await hall.store.write(guests.set_nickname, guest, "Zed", "203.0.113.9")
        return guest

    first = await call()
    await hall.store.write(mutes.mute, first, hall.clock() + 60)
    term = await hall.store.read(mutes.term_of, first)
    assert term and await hall.store.read(mutes.term_of, await call()) == term


@pytest.mark.parametrize("settings", ['[sysop_menu]\naccounts = ["Boss"]'])
async def test_from_the_sysops_menu(hall, pip):
    boss = await sysop_at_desk(hall)
    await edit(boss, "Pip")
    await press(boss, "t", "For how long")
    await boss.type("a bit\r", "A term is a number")
    await boss.type("12h\r", "Pip is muted until")
    await boss.see(r"Muted +until[\s\S]*M +Unmute")
