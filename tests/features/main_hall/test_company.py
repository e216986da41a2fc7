"""Who is on and at what, the news and the rank, as a caller at the menu sees them change."""

import asyncio
import re

import pytest

from door.base import cache
from door.core.accounts import presence
from door.features.main_hall.service import noticeboard_of
from door.features.wall import store as posts
from tests.support.hall import open_hall


@pytest.fixture
async def other(tmp_path, hall):
    async with open_hall(tmp_path, clock=hall.clock) as second:
        yield second


async def as_guest(hall):
    guest = await hall.dial()
    await guest.see("Press Enter")
    await guest.type("\rGuest\r", "Pick a game")
    return guest


async def test_the_menu_follows_a_caller_of_another_process(hall, pip, other):
    zed = await other.call("Zed")
    await pip.see(r"2 in the hall: Zed \(main hall\)")
    for place, shown in [("daily", "the Daily"), ("lobby", "the lobby"), ("craps", "Craps")]:
        await zed.to_menu()
        await zed.open(place)
        await pip.see(rf"Zed \({shown}\)")
    assert re.search("Zed .* Craps", hall.sysop.ok("who"))
    await zed.hang_up()
    await pip.see("Last caller: Zed just now")
    assert "2 in the hall" not in pip.text


async def test_guests_are_counted_but_not_as_their_own_company(hall, pip, other):
    first, second = await as_guest(other), await as_guest(other)
    await pip.see(r"3 in the hall: 2 guests \(main hall\)")
    await second.open("poker")
    await first.see(r"1 guest \(Poker Dice\)")
    assert "3 in the hall" in first.text and first.text.count("1 guest") == 1
    await first.hang_up()
    await second.hang_up()
    await pip.until(lambda: "guest" not in pip.text)


async def test_a_caller_back_from_a_table_does_not_see_themselves_at_it(hall, pip):
    await pip.open("craps")
    while hall.query("SELECT place FROM calls") != [("craps",)]:
        await asyncio.sleep(0.05)
    await pip.to_menu()
    assert "in the hall" not in pip.text


async def test_those_of_a_process_that_has_died_are_not_on(hall):
    await hall.tables.arrive("Pip")
    await hall.tables.arrive("Zed")
    await hall.store.write(lambda tx: tx.run("UPDATE calls SET process = 'dead' WHERE id = 1"))
    assert (await hall.store.read(presence.crowd, 5)).counts == {"": 1}


async def test_a_quiet_hall_shows_its_past(hall):
    await hall.serve()
    zed = await hall.tables.caller("Zed")
    await hall.tables.hang_up(zed)
    hall.clock.advance(3)
    pip = await hall.call()
    await pip.open("chuck")
    hall.dice.line_up("111")
    await pip.bet(10, on=4)
    await pip.to_menu()
    for line in ("Last caller: Zed 3 days ago", "S Scores +2nd richest"):
        assert re.search(line, pip.text)
    await hall.store.write(posts.add, await hall.tables.caller("Zed"), "wall", "Back on {Friday}")
    await pip.see(r'Zed: "Back on {Friday}" \(just now\)')


async def test_a_crowd_is_summed_up_inside_the_frame_and_read_once(hall, monkeypatch):
    await hall.serve()
    monkeypatch.setattr(cache, "_KEPT_FOR_EACH", 60)
    names = [f"{number:03} Wolfeschlegelsteinhausen" for number in range(120)]
    crowd = await asyncio.gather(*map(hall.tables.caller, names))
    await hall.store.write(presence.note, {caller.call: "fourfivesix" for caller in crowd})
    pip = await hall.call(charset="utf-8")
    for words in ("121 in the hall", r"\(Four-Five-Six\), 119 more", "none richer"):
        assert re.search(words, pip.text)
    assert all(line.rstrip().endswith("║") for line in pip.lines[2:19])
    read = noticeboard_of(hall.running).notices, noticeboard_of(hall.running).rankings
    zed = await hall.call("Zed")
    assert "122 in the hall" in zed.text
    assert read[0] is noticeboard_of(hall.running).notices
    assert read[1] is noticeboard_of(hall.running).rankings


async def test_the_puzzles_door_counts_down_to_none(hall, pip):
    assert "5 to try" in pip.text
    await pip.open("puzzles")
    ((made,),) = hall.query("SELECT count(*) FROM puzzles")
    assert made == 5
    sql = "INSERT INTO puzzle_answers SELECT ?, day, number, '', 1, 0 FROM puzzles"
    player = await hall.player()
    await hall.store.write(lambda tx: tx.run(sql, player))
    await pip.to_menu()
    assert "all done" in pip.text and "to try" not in pip.text


async def test_the_menu_counts_the_tables_worth_watching(hall, pip):
    ann, zed = await hall.tables.caller("Ann"), await hall.tables.caller("Zed")
    await hall.tables.sit_down(ann, zed)
    await pip.see("1 live")
    await hall.tables.hang_up(zed)
    await pip.see("watch games")


async def test_a_new_daily_comes_to_a_caller_who_sits_past_midnight(hall):
    await hall.serve()
    caller = await hall.tables.caller("Pip")
    await hall.tables.play_round(caller, "daily")
    hall.sysop.ok("password", "Pip", typed="open sesame\n")
    pip = await hall.dial()
    await pip.sign_in()
    assert "played today" in pip.text
    await hall.pass_days(1)
    await pip.see("one try a day")
