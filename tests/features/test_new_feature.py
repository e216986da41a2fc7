"""A feature that the source has never heard of needs its folder, and one line in the list."""

import re
from contextlib import closing

import apsw
import pytest

from door import app
from door.base import hooks
from door.call.entries import declared
from door.db.marks import latest_format
from tests.support.caller import F5
from tests.support.friends.migrations import FORMAT
from tests.support.hall import open_hall
from tests.support.web.visitor import visitors

DOORS = ["Host", "Join", "Lobby", "Tables", "Friends"]


@pytest.fixture
def install():
    yield lambda: hooks.install([*app.FEATURES, "tests.support.friends"])
    hooks.install(app.FEATURES)


@pytest.fixture
async def hall(install, tmp_path, settings, clock):
    install()
    async with open_hall(tmp_path, settings, clock=clock) as opened:
        yield opened


async def play(hall, *names):
    pair = [await hall.tables.caller(name, "LOCAL") for name in names]
    round_id = await hall.tables.play_out(*pair, await hall.tables.sit_down(*pair, "barbudi"))
    await hall.tables.hang_up(*pair)
    return round_id


async def friends_of(hall, name):
    """As their screen lists them."""
    caller = await hall.call(name)
    await caller.type("f", "YOUR FRIENDS")
    return {name: int(count) for name, count in re.findall(r"(\w+) +(\d+) rounds?", caller.text)}


async def read_help(caller):
    await caller.type(F5, "HALL RULES")
    text = caller.text
    for page in range(2, int(re.search(r"HALL RULES 1 OF (\d+)", text)[1]) + 1):
        await caller.type("\r", f"HALL RULES {page} OF")
        text += caller.text
    return text


async def test_its_door_is_under_its_heading_and_leads_to_its_screen(hall):
    await play(hall, "Pip", "Zed")
    pip = await hall.call(charset="utf-8")
    column = [line[28:51].split()[1] for line in pip.lines[14:19]]
    assert column == DOORS and re.search("F Friends +1 friend", pip.text)
    assert all(line.rstrip().endswith("║") for line in pip.lines[2:19])
    await pip.type("f", "Zed +1 round")
    await pip.type("\r", "Pick a game")
    assert "lists your friends" in await read_help(pip)


@pytest.mark.parametrize("settings", ['[hall]\nmenu_art = "menu.ans"'])
@pytest.mark.parametrize(("rows", "shown"), [(11, 11), (14, 14), (15, 11)])
async def test_the_sysops_art_leaves_room_for_its_door(hall, rows, shown):
    (hall.folder / "menu.ans").write_bytes(b"\r\n".join([b"A row of art"] * rows))
    pip = await hall.call()
    assert pip.text.count("A row of art") == shown
    assert "F Friends" in pip.text and "Start here" in pip.text


async def test_it_works_in_plain_text(hall):
    await play(hall, "Pip", "Zed")
    pip = await hall.call()
    await pip.type("/plain\r", r"F, Friends: 1 friend\.")
    await pip.type("f", r"Zed: 1 round\.")


async def test_it_works_in_the_browser(hall):
    async with visitors(await hall.serve_web()) as visit:
        tab = await visit().come_in()
        rooms = tab.parts("Doors")[0]["rooms"]
        assert [door["title"] for door in rooms if door["heading"] == "Friends"] == DOORS
        await tab.tap("f", "Finish a round with another caller")
        guest = await visit().come_in("")
        await guest.tap("f", "Only members make friends")


async def test_others_are_told_who_is_in_its_room(hall):
    zed, pip = await hall.call("Zed"), await hall.call()
    await zed.type("f", "YOUR FRIENDS")
    await pip.see(r"Zed \(with friends\)")
    assert "with friends" in hall.sysop.ok("who")


async def test_it_follows_a_merge(hall):
    for pair in (("Pip", "Zed"), ("Pippa", "Zed"), ("Ann", "Pippa"), ("Pip", "Pippa")):
        await play(hall, *pair)
    hall.sysop.ok("merge", "Pippa", "Pip", "--yes")
    hall.sysop.ok("check")
    assert await friends_of(hall, "Pip") == {"Zed": 2, "Ann": 1}
    assert await friends_of(hall, "Zed") == {"Pip": 2}


async def test_it_follows_a_void(hall):
    await play(hall, "Pip", "Ann")
    hall.sysop.ok("void", await play(hall, "Pip", "Zed"), "disputed", "--yes")
    hall.sysop.ok("check")
    assert await friends_of(hall, "Pip") == {"Ann": 1}


async def test_it_follows_a_reset(hall):
    await play(hall, "Pip", "Zed")
    hall.sysop.ok("start-afresh", "--yes")
    hall.sysop.ok("check")
    assert hall.query("SELECT * FROM friends") == []


async def test_its_audit_is_part_of_the_check(hall):
    round_id = await play(hall, "Pip", "Zed")
    with closing(apsw.Connection(str(hall.database))) as db:
        db.execute("UPDATE friends SET friend = player")
    checked = hall.sysop.run("check")
    assert checked.status == 1 and f"Round {round_id} made friends of" in checked.out


async def test_a_hall_from_before_it_is_upgraded(install, tmp_path, clock):
    async with open_hall(tmp_path, "", clock=clock) as hall:
        await play(hall, "Pip", "Ann")
        money = hall.sysop.money()
        assert hall.query("PRAGMA user_version") == [(FORMAT - 1,)]
    install()
    async with open_hall(tmp_path, "", clock=clock) as hall:
        assert hall.query("PRAGMA user_version") == [(FORMAT,)] and hall.sysop.money() == money
        await play(hall, "Pip", "Zed")
        hall.sysop.ok("check")
        assert await friends_of(hall, "Pip") == {"Zed": 1}


async def test_without_its_line_the_hall_has_no_trace_of_it(install, tmp_path, clock):
    install()
    for file in ("menu", "events", "upkeep", "migrations"):
        assert f"tests.support.friends.{file}" in hooks.load(file)
    hooks.install(app.FEATURES)
    async with open_hall(tmp_path, "", clock=clock) as hall:
        await play(hall, "Pip", "Zed")
        hall.sysop.ok("check")
        pip = await hall.call()
        await pip.type("f", "The key F does nothing here")
        assert "F Friends" not in pip.text and "your friends" not in await read_help(pip)
        assert hall.query("SELECT name FROM sqlite_schema WHERE name LIKE '%friends%'") == []
        assert latest_format() == FORMAT - 1


def test_no_two_entries_share_a_key_or_take_one_of_the_menus_own(install):
    install()
    keys = [*(kind.key for kind in declared()), *"1234567890yukxoh?q"]
    assert len(keys) == len(set(keys))
