"""A table's code: where it may be typed, how it may be spelt, and why it cannot be guessed."""

import logging

import pytest

from door.base.errors import Refused
from door.core.rounds import parties
from door.features.parties.service.codes import FOR_A_PLAYER, FOR_AN_ADDRESS, read_code
from door.features.parties.store import COUNTED_SECONDS
from tests.support.hosting import host, open_table
from tests.support.web.visitor import visitors

WRONG = "BBBBBBBB"
NO_TABLE, TOO_MANY, AT_THE_TABLE = "No table is open", "Too many wrong codes", r"Sit down\?"


@pytest.fixture
async def code(hall):
    await hall.serve()
    return (await open_table(hall, await hall.tables.caller("Ann")))[1]


@pytest.fixture
async def visit(hall):
    async with visitors(await hall.serve_web()) as make:
        yield make


async def guess(caller, times):
    for _ in range(times):
        await caller.type("/sound\r", "ound is o")
        await caller.type(f"/join {WRONG}\r", NO_TABLE)


@pytest.mark.parametrize(
    "typed",
    [
        "bcdf2345",
        " BCDF-2345 ",
        "B C D F  2 3 4 5",
        "ＢＣＤＦ２３４５",
        "/join bcdf2345",
        "https://join.example/join/dice/join/BCDF2345/?from=chat#help",
        "<https://dice.example/join/BCDF2345>.",
    ],
)
def test_a_code_may_be_written_in_many_ways(typed):
    assert read_code(typed) == "BCDF2345"


@pytest.mark.parametrize("typed", ["", "BCDF234", "BCDF23456", "ABCD2345", "join/", "\x00" * 8])
def test_what_is_no_code_is_explained(typed):
    with pytest.raises(Refused, match="8 letters and figures"):
        read_code(typed)


@pytest.mark.parametrize(
    "keys",
    [
        "/join {code}\r",
        "5/j {code}\r",
        "h/join/{code}\r",
        "/join\r{code}\r",
        "j{code}\r",
        "l/join https://a-rather-long-name.example.org/games/dice-hall/join/{code}\r",
    ],
)
async def test_it_leads_to_the_table_from_any_prompt(hall, code, pip, keys):
    await pip.type(keys.format(code=code.lower()), AT_THE_TABLE)
    assert hall.query("SELECT count(*) FROM seats WHERE state = 'taken'") == [(1,)]


async def test_a_wrong_one_leaves_the_caller_where_they_were(code, pip):
    await pip.open("craps")
    await pip.type(f"25/join {WRONG}\r", NO_TABLE)
    await pip.settle("Your bet.* 25")


@pytest.mark.parametrize("before", ["", "\r"])
@pytest.mark.parametrize("name", ["guest\r", "Pip\ryopen sesame\ropen sesame\r"])
async def test_before_signing_in_it_is_kept_until_the_caller_is_in(hall, code, before, name):
    caller = await hall.dial()
    await caller.see("Press Enter")
    await caller.type(
        f"{before}/join {code}\r", r"Once you are in.*Ann's table: Poker Dice for \$0"
    )
    await caller.settle("Your name")
    await caller.type(name, AT_THE_TABLE)


async def test_a_boards_caller_may_type_it_at_the_opening(hall, code):
    caller = await hall.rlogin()
    await caller.see("Press Enter")
    await caller.type(f"/join {code}\r", AT_THE_TABLE)


async def test_a_players_guesses_run_out_across_calls_and_nobody_elses_do(hall, code):
    for _ in range(2):
        await guess(zed := await hall.call("Zed"), FOR_A_PLAYER // 2)
    await zed.type(f"/join {code}\r", TOO_MANY)
    await (await hall.call()).type(f"/join {code}\r", AT_THE_TABLE)
    hall.clock.advance(seconds=COUNTED_SECONDS + 1)
    await zed.type(f"/join {code}\r", AT_THE_TABLE)


async def test_a_boards_callers_do_not_share_a_limit(hall, code):
    for number in range(FOR_AN_ADDRESS // FOR_A_PLAYER):
        await guess(await hall.call(f"Zed {number}"), FOR_A_PLAYER)
    await (await hall.call()).type(f"/join {code}\r", AT_THE_TABLE)


async def test_new_guests_bring_no_new_guesses_and_shut_no_member_out(code, visit):
    for _ in range(FOR_AN_ADDRESS // FOR_A_PLAYER):
        await (guest := visit()).form("/guest")
        for _ in range(FOR_A_PLAYER):
            await guest.open(NO_TABLE, at=f"join/{WRONG}")
    for source, form, seen in (
        ("127.0.0.1", "/guest", TOO_MANY),
        ("127.0.0.1", "/sign-up", AT_THE_TABLE),
        ("127.0.0.2", "/guest", AT_THE_TABLE),
    ):
        await (visitor := visit(source=source)).form(form)
        await visitor.open(seen, at=f"join/{code}")


async def test_one_who_was_removed_is_told_and_counted_as_for_a_wrong_code(hall, code, pip):
    await hall.store.write(parties.remove, 1, await hall.player())
    await pip.type(f"/join {code}\r", NO_TABLE)
    assert hall.query("SELECT count(*) FROM wrong_codes") == [(1,)]


async def test_a_link_names_the_table_but_not_to_a_search_engine(hall, visit):
    _, code = await open_table(hall, await hall.tables.caller("<b>Ann"), stake=5)
    response = await visit().get(f"/join/{code.lower()}")
    page = await response.text()
    assert 'og:title" content="&lt;b&gt;Ann&#39;s table"' in page and "<b>" not in page
    assert "<br>Poker Dice for $5, 5 seats left. It needs an account." in page
    assert 'content="noindex"' in page and "private" in response.headers["Cache-Control"]
    assert response.headers["Referrer-Policy"] == "strict-origin"


async def test_past_its_limit_a_stranger_cannot_tell_a_right_link_from_a_wrong(hall, code, visit):
    stranger = visit()
    for _ in range(FOR_AN_ADDRESS + 5):
        wrong = await stranger.get(f"/join/{WRONG}")
    right = await stranger.get(f"/join/{code}")
    assert (right.status, await right.text()) == (wrong.status, await wrong.text())
    assert hall.query("SELECT count(*) FROM wrong_codes") == [(FOR_AN_ADDRESS,)]
    assert "Ann" in await (await visit(source="127.0.0.2").get(f"/join/{code}")).text()

    await stranger.form("/guest")
    await stranger.open(AT_THE_TABLE, at=f"join/{code}")
    caller = await hall.dial()
    await caller.see("Press Enter")
    await caller.type(f"\r/join {code}\r", "will be tried once you are in")
    await caller.type("guest\r", AT_THE_TABLE)


async def test_no_code_reaches_the_log(hall, code, visit, caplog):
    caplog.set_level(logging.DEBUG)
    await (visitor := visit()).get(f"/join/{code}")
    await visitor.form("/guest")
    await visitor.open(AT_THE_TABLE, at=f"join/{code}")
    await (pip := await hall.call()).type(f"/join {code}\r", AT_THE_TABLE)
    await pip.leave()
    await pip.dropped()
    assert "Call ended" in caplog.text and code not in caplog.text


async def test_between_doors_a_code_works_and_wrong_ones_are_counted(installed):
    code = await host((await installed.by_door("Ann")).caller)
    await (await installed.by_door("Bob")).caller.type(f"/join {code}\r", AT_THE_TABLE)
    await guess((await installed.by_door("Zed")).caller, FOR_A_PLAYER)
    await (await installed.by_door("Zed")).caller.type(f"/join {code}\r", TOO_MANY)
