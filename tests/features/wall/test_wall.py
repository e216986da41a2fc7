"""The wall, as its readers and writers meet it."""

import pytest

from door.base.errors import Refused
from door.features.wall import store as posts
from tests.support.tour import step


async def write(hall, caller, text, place="wall"):
    await hall.store.write(posts.add, caller, place, text)


async def texts(hall, place="wall"):
    return [post.text for post in await hall.store.read(posts.latest, place, 1000)]


async def test_a_line_goes_above_the_houses_and_reaches_a_reader_at_once(hall, pip):
    zed = await hall.call("Zed")
    await zed.open("wall", "Marmalade, of the house")
    await pip.open("wall", "room for your line")
    await pip.type('"Bones {Q} |04 <b>\r', "Your line is on the wall")
    await zed.see(r"(?s)Bones \{Q\} \|04 <b>.*- Pip, just now.*of the house")


async def test_pages_go_from_the_newest_to_the_oldest_with_ages(hall):
    for number in range(9):
        await write(hall, await hall.tables.caller(f"Writer {number}"), f"Line {number}")
        hall.clock.advance(1)
    pip = await hall.call()
    await pip.open("wall", r"(?s)Line 8.*Writer 8, 1 day ago.*Line 2.*1 to 7 of 9")
    await pip.type("n", r"(?s)Line 1.*Writer 0, 1 week ago.*8 to 9 of 9")
    assert "of the house" not in pip.text
    await pip.type("b", "1 to 7 of 9")


async def test_a_guest_reads_the_wall_as_it_grows_but_may_not_write(hall):
    guest = await hall.dial()
    await guest.see("Press Enter")
    await guest.type("\rguest\r", "Pick a game")
    await guest.open("wall", "With an account")
    await write(hall, await hall.tables.caller(), "Hello, stranger")
    await guest.see("Hello, stranger")
    await guest.type('"', "needs an account")


@pytest.mark.parametrize("settings", ['[moderation]\nforbidden_words = ["darn"]'])
async def test_a_refused_line_is_kept_to_be_mended(hall, pip):
    await pip.open("wall")
    await pip.type('"oh d4rn\r', "word that is not allowed")
    await pip.type("\b\b\b\bdear\r", "Your line is on the wall")
    assert await texts(hall) == ["oh dear"]


@pytest.mark.parametrize("keys", ["\r", "   \r", "\x1b"])
async def test_thinking_better_of_it_writes_nothing(hall, pip, keys):
    await pip.open("wall")
    await step(pip, '"', "Your line")
    await step(pip, keys, "At the wall")
    assert await texts(hall) == []


@pytest.mark.parametrize("settings", ["[wall]\nlength = 20\nlines_per_day = 2"])
async def test_the_limits_are_the_sysops_and_a_removed_line_still_counts(hall):
    pip = await hall.tables.caller()
    for too_long in ("x" * 21, "骰" * 11):
        with pytest.raises(Refused, match="too long"):
            await write(hall, pip, too_long)
    await write(hall, pip, "x" * 20)
    await write(hall, pip, "one\x1b[2J\ntwo")
    hall.sysop.ok("wall", "remove", "1")
    with pytest.raises(Refused, match="2 lines a day"):
        await write(hall, pip, "three")
    hall.clock.advance(1)
    await write(hall, pip, "three")
    assert await texts(hall) == ["three", "one[2J two"]


async def test_only_the_latest_lines_of_each_place_are_kept(hall, monkeypatch):
    monkeypatch.setattr(posts, "KEPT", 2)
    pip = await hall.tables.caller()
    await write(hall, pip, "chalk")
    for text in "abcd":
        await write(hall, pip, text, "lobby")
    assert hall.query("SELECT text FROM posts ORDER BY id") == [("chalk",), ("c",), ("d",)]
