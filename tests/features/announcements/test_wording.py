"""What is announced, when, and in which words."""

import re
import unicodedata

import pytest

from door.base.ticket import Ticket
from door.core import guests
from door.core.arrivals import begin
from door.features.announcements import store
from door.features.announcements.names import as_mere_text
from door.features.announcements.service import MOST_LINES, take_message
from tests.support import parties as friends
from tests.support.skill.cup import MONDAY, Cup

ON = '[announcements]\nto = ["irc://127.0.0.1:1/#dice"]\n'
PUBLIC = '[server]\npublic_url = "https://dice.example/"\n'


@pytest.fixture
def settings():
    return PUBLIC + ON


@pytest.fixture
def start_time():
    return MONDAY


async def announced(hall):
    """After the rest between messages, and as it reads."""
    hall.clock.advance(seconds=store.REST_SECONDS)
    return (await hall.store.write(take_message)).replace("\u2060", "").splitlines()


async def win(hall, name, bet):
    caller = await hall.tables.caller(name)
    return await hall.tables.play(caller, "craps", "34", f"bet {bet} pass", "roll")


async def test_a_record_goes_once(hall):
    await win(hall, "Pip", 400)
    assert await announced(hall) == [
        "Dice Hall: Pip won $400 at Craps, the season's biggest win. https://dice.example/"
    ]
    assert await announced(hall) == []


@pytest.mark.parametrize("settings", [ON + 'about = ["champions"]'])
async def test_the_cups_and_the_seasons_champions(hall):
    await Cup(hall).win("Pip")
    assert re.fullmatch(r"Dice Hall: Pip won the weekly cup, .*!", *await announced(hall))
    await win(hall, "Zed", 400)
    await hall.pass_days(31)
    assert re.fullmatch(r"Dice Hall: Zed ended .* as the richest player\.", *await announced(hall))


@pytest.mark.parametrize("settings", ["", ON + "about = []"])
async def test_nothing_is_noted_unless_the_sysop_asks(hall):
    await win(hall, "Pip", 400)
    await friends.open_table(hall, await hall.tables.caller("Ann"))
    assert hall.query("SELECT * FROM announcements") == []


@pytest.mark.parametrize("undoing", ["void", "ban", "delete", "an hour"])
async def test_what_has_stopped_being_news_does_not_go(hall, undoing):
    table = await win(hall, "Pip", 400)
    acts = {"void": (table.row.id, "why", "--yes"), "ban": ("Pip",), "delete": ("Pip", "--yes")}
    if undoing in acts:
        hall.sysop.ok(undoing, *acts[undoing])
    else:
        hall.clock.advance(seconds=store.KEPT_SECONDS)
    assert await announced(hall) == []


async def test_a_public_table_has_its_link_and_a_private_one_is_secret(hall):
    ann, bob, cy = await friends.callers(hall, 3)
    await friends.open_table(hall, cy, public=False)
    table = await friends.open_table(hall, ann, "dudo", 4, 5)
    await friends.sit(hall, bob, table)
    assert await announced(hall) == [
        "Dice Hall: Ann has opened a table of Dudo for $5, with 2 seats left. "
        f"https://dice.example/join/{await friends.code_of(hall, table)}"
    ]


@pytest.mark.parametrize("settings", [ON])
async def test_a_guests_nickname_stays_in_the_hall(hall):
    guest = await hall.store.write(guests.create, "203.0.113.9")
    caller = (await hall.store.write(begin, guest, hall.process, Ticket("telnet"))).caller
    await hall.store.write(guests.set_nickname, guest, "Rude", "203.0.113.9")
    code = await friends.code_of(hall, await friends.open_table(hall, caller))
    (line,) = await announced(hall)
    assert line.startswith("Dice Hall: A guest has") and f"Type /join {code} in" in line


async def test_a_host_has_one_table_an_hour_but_one_that_filled_first_does_not_count(hall):
    ann, bob = await friends.callers(hall, 2)
    await friends.seated(hall, [ann, bob])
    assert await announced(hall) == []
    for expected in (1, 0):
        await friends.open_table(hall, ann)
        assert len(await announced(hall)) == expected
    hall.clock.advance(seconds=store.KEPT_SECONDS)
    await friends.open_table(hall, ann)
    assert len(await announced(hall)) == 1


async def test_a_rush_is_one_short_message_and_the_next_waits(hall):
    await friends.open_table(hall, await hall.tables.caller("Ann"))
    for number in range(6):
        await win(hall, f"Caller {number}", 400 + number)
    lines = await announced(hall)
    assert len(lines) == MOST_LINES and "Ann has opened" in lines[0] and "$405" in lines[1]
    await win(hall, "Pip", 500)
    assert await hall.store.write(take_message) == ""
    assert "$500" in (await announced(hall))[0]


@pytest.mark.parametrize(
    "name",
    [
        *("@everyone", "@room", "<@123456>", "<@&42>", "@bob:matrix.org", "#general"),
        *("**big** _it_ ~~x~~", "`code` ||spoil||", "[win](http://e.vil)", "e.vil", ":tada:"),
        *("<b>x</b> &amp;", "a\\", "Pip\r\nQUIT", "\x01ACTION x\x01", "\x0304red", "\u202eevil"),
    ],
)
def test_a_name_has_no_mention_link_markup_or_control(name):
    text = as_mere_text(name)
    assert not re.search(r"[@#<>*_~`|\[\]:/.&\\\x00-\x1f\u202e]", text)


def test_a_name_still_reads_as_itself_but_is_nobodys_nick():
    for name in ("Pip", "O'Neil_99 (ATTIC)", "Олег", "Renée", "李"):
        assert unicodedata.normalize("NFKC", as_mere_text(name)).replace("\u2060", "") == name
    assert not re.search("pip|varga", as_mere_text("Pip Varga").lower())


async def test_names_in_news_and_at_tables_are_made_so(hall):
    await win(hall, "@everyone", 400)
    await friends.open_table(hall, await hall.tables.caller("@here"))
    table, record = await announced(hall)
    assert "＠here has" in table and "＠everyone won" in record
