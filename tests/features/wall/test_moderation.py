"""The desk's hold on the wall and the lobby's chat."""

import pytest

from door.base.errors import CallEnded
from door.core.accounts import players
from door.core.hall.passwords import hash_password
from door.features.wall import store as posts
from tests.support.tour import step

# The place, the sysop's command, and the key that leads there.
places = pytest.mark.parametrize(
    ("place", "command", "there"),
    [("wall", "wall", "w"), ("lobby", "lobby-chat", "l")],
)


async def zed_says(hall, place, *lines):
    zed = await hall.tables.caller("Zed")
    for line in lines:
        await hall.store.write(posts.add, zed, place, line)


@places
@pytest.mark.parametrize("order", ["remove", "close", "mute", "ban", "delete"])
async def test_a_line_leaves_the_screens_that_show_it(hall, place, command, there, order):
    await zed_says(hall, place, "rubbish")
    pip = await hall.call()
    await pip.type(there, "rubbish")
    orders = {"remove": (command, "remove", "1"), "close": (command, "close")}
    hall.sysop.ok(*orders.get(order, (order, "Zed")), typed="y\n")
    await pip.until(lambda: "rubbish" not in pip.text)


@places
async def test_a_mute_stops_a_line_that_is_half_typed(hall, pip, place, command, there):
    await pip.type(f'{there}"rubb', "rubb")
    hall.sysop.ok("mute", "Pip")
    await pip.type("ish\r", "has muted you")
    assert hall.query("SELECT * FROM posts") == []


@pytest.mark.parametrize("place", ["wall", "lobby"])
async def test_a_ban_stops_a_line_before_the_caller_is_told(hall, place):
    zed = await hall.tables.caller("Zed")
    hall.sysop.ok("ban", "Zed", typed="y\n")
    with pytest.raises(CallEnded, match="closed the hall to you"):
        await hall.store.write(posts.add, zed, place, "rubbish")
    assert hall.query("SELECT * FROM posts") == []


@places
async def test_closing_hides_the_lines_and_loses_none(hall, pip, place, command, there):
    await zed_says(hall, place, "still here")
    assert "is closed" in hall.sysop.ok(command, "close")
    await pip.type(there + '"' * (place == "lobby"), "The sysop has closed")
    if place == "lobby":
        await pip.to_menu()
    assert "is open" in hall.sysop.ok(command, "open")
    await pip.type(there, "still here")


@pytest.mark.parametrize(
    ("settings", "command", "setting"),
    [
        ("[wall]\nopen = false", "wall", "wall.open"),
        ("[lobby_chat]\nopen = false", "lobby-chat", "lobby_chat.open"),
        ("[tables]\nchat = false", "lobby-chat", "tables.chat"),
    ],
)
async def test_the_config_outranks_the_switch(hall, command, setting):
    assert f"set {setting} = true" in hall.sysop.run(command, "open").err
    assert "is closed" in hall.sysop.ok(command)


async def test_the_list_has_hidden_lines_and_no_boards_codes(hall):
    await zed_says(hall, "wall", "|04red @CLS@")
    hall.sysop.ok("mute", "Zed")
    assert "Zed [hidden]  !04red *CLS*" in hall.sysop.ok("wall")


@pytest.mark.parametrize(
    "order", ["wall remove", "wall remove 1 3", "wall remove 1 x", "wall wipe", "close wall"]
)
async def test_a_bad_order_changes_nothing(hall, order):
    await zed_says(hall, "wall", "one", "two")
    await zed_says(hall, "lobby", "three")
    before = hall.contents()
    assert hall.sysop.run(*order.split()).status != 0
    assert hall.contents() == before


async def test_lines_follow_a_merge(hall):
    await zed_says(hall, "wall", "mine")
    await hall.tables.caller("Pip")
    hall.sysop.ok("merge", "Zed", "Pip", "--yes")
    assert [post.name for post in await hall.store.read(posts.latest, "wall", 5)] == ["Pip"]


@pytest.mark.parametrize("settings", ['[sysop_menu]\naccounts = ["Boss"]'])
@pytest.mark.parametrize(("place", "key"), [("wall", "w"), ("lobby", "t")])
async def test_the_sysops_menu_lists_removes_and_closes(hall, place, key):
    await zed_says(hall, place, "fine", "rubbish")
    await hall.store.write(players.sign_up, "Boss", hash_password("open sesame"))
    hall.sysop.ok("grant", "Boss", "--yes")
    boss = await hall.dial()
    await boss.sign_in("Boss")
    await step(boss, "!m", "Do what")
    await boss.type(key, "#2 +Zed +rubbish")
    await boss.type("l", "#1 .* Zed: fine")
    await step(boss, "q", "Do what")
    await step(boss, "r", "Which numbers")
    await boss.type("9\r", "has no line 9")
    await step(boss, "2\r", "Go ahead")
    await boss.type("y", "Removed 1 line by Zed")
    assert [post.text for post in await hall.store.read(posts.every, place)] == ["fine"]
    await boss.type("o", "is closed")
    assert not await hall.store.read(posts.is_open, place)
