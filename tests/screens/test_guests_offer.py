"""A guest is offered an account wherever they find that they want one."""

import asyncio
import re

import pytest

from tests.support.accounts import PASSWORD, code_shown, code_works, newcomer
from tests.support.tour import step

# The keys from the menu, the reason given, the prompt before it, and the prompt that they wanted.
WANTS = [
    ("a", "Only an account keeps", "Pick a game", "Pick a game"),
    ("ou", "Only an account keeps", "Change which", "Pick a game"),
    ("lc", "a challenge needs", "Your choice", "Which game"),
    ('l"', "Talking in the lobby needs", "Your choice", "Say:"),
    ("d", "The Daily is for callers", "Pick a game", "any key"),
    ("ce", "The cup is for callers", "what now", "what now"),
    ('w"', "Writing on the wall needs", "At the wall", "Your line"),
    ("pu", "Today's puzzles need", "Which puzzle", "Which puzzle"),
]


async def guest_of(hall, **details):
    guest = await hall.dial(**details)
    await guest.see("Press Enter")
    await step(guest, "\rguest\r", "Pick a game")
    return guest


@pytest.mark.parametrize("details", [{}, {"terminal": None, "answers": False}])
@pytest.mark.parametrize(("keys", "reason", "before", "wanted"), WANTS)
async def test_they_may_decline_or_land_where_they_wanted(
    hall, details, keys, reason, before, wanted
):
    guest = await guest_of(hall, **details)
    await step(guest, keys, "Your name")
    assert reason in guest.text
    await step(guest, "\r", before)
    await step(guest, keys[-1], "Your name")
    await step(guest, f"Zed\ry{PASSWORD}\r{PASSWORD}\r", wanted)
    code = await code_shown(guest)
    await asyncio.sleep(3)
    assert hall.query("SELECT name FROM calls JOIN players ON players.id = player") == [("Zed",)]
    assert hall.query("SELECT id, is_guest FROM players") == [(1, 0)]
    assert await code_works(hall, code, "Zed")


async def test_the_main_hall_offers_it_to_guests_alone(hall, pip):
    guest = await guest_of(hall)
    assert "A sign up" in guest.text and "press A" in guest.text
    await pip.type("a", "The key A does nothing")
    assert "sign up" not in pip.text


@pytest.mark.parametrize("keys", ["a", "lc", "d", "ce", 'w"'])
async def test_with_sign_ups_closed_they_are_told_why_not(hall, keys):
    hall.sysop.ok("sign-ups", "off")
    guest = await guest_of(hall)
    await guest.type(keys, r"account.*\. Sign-ups are closed for now\.")
    assert "Your name" not in guest.prompt


@pytest.mark.parametrize("key", "ocwp")
async def test_with_sign_ups_closed_no_room_offers_it(hall, key):
    hall.sysop.ok("sign-ups", "off")
    guest = await guest_of(hall)
    seen = guest.text
    await step(guest, key, "Change which|what now|At the wall|Which puzzle")
    assert not re.search("(?i)sign up|write a line", seen + guest.text)


async def test_signing_up_at_a_table_returns_to_it_with_the_same_card(hall):
    guest = await guest_of(hall)
    await guest.no_delay()
    await guest.open("yahtsee")
    await guest.start_turn("Roll which dice")
    before = hall.query("SELECT owner, record FROM rounds WHERE state = 'open'")
    await step(guest, f"/options\ruZed\ry{PASSWORD}\r{PASSWORD}\r", "Roll which dice")
    assert re.search(r"Zed .*\$1,000", guest.lines[0])
    assert hall.query("SELECT owner, record FROM rounds WHERE state = 'open'") == before
    assert hall.query("SELECT calls, guest_calls FROM call_totals") == [(1, 0)]


async def test_a_staked_round_does_not_come_along(hall):
    guest = await guest_of(hall)
    await guest.no_delay()
    await guest.open("poker")
    await guest.bet(300, then="Roll which dice")
    await step(guest, f"/options\ruZed\ry{PASSWORD}\r{PASSWORD}\r", "Your bet")
    assert re.search(r"Zed .*\$1,000", guest.lines[0])


async def test_one_who_has_an_account_signs_in_and_goes_on(hall):
    member, _ = await newcomer(hall)
    await member.hang_up()
    guest = await guest_of(hall)
    await guest.type("dPip\r", "give it again")
    await step(guest, "Pip\r", "Password")
    await step(guest, f"{PASSWORD}\r", "any key")
    await hall.store.written()
    assert hall.query("SELECT name FROM players") == [("Pip",)] and "Pip" in guest.lines[0]
