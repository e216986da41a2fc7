"""No slip or habit shows a password."""

import asyncio

import pytest

from tests.support.caller import F3, F5
from tests.support.tour import step


@pytest.fixture
async def caller(hall):
    """At the front desk of a hall where Pip has an account."""
    await (await hall.dial()).sign_up("Pip", "nightjar7")
    caller = await hall.dial()
    await caller.see("Press Enter")
    await step(caller, "\r", "Your name")
    return caller


async def slowly(caller, keys):
    for key in keys:
        caller.send(key)
        await asyncio.sleep(0.3 if key in "\rY" else 0.05)


@pytest.mark.parametrize("typed_ahead", [False, True])
@pytest.mark.parametrize(
    ("keys", "prompt"),
    [
        ("Pip\rwrong\rnightjar7\r", "Pick a game"),
        ("Pip\r\r\rnightjar7\r", "Pick a game"),
        ("Pip\rnightjar7\rnightjar7\r", "Pick a game|Your choice|Press Enter|Change|Your bet|Send"),
        ("Zed\rY\rnightjar7\r", "same password again"),
        ("Pipp\rnightjar7\r", "That name is new"),
        ("Pipp\rxnightjar7\r", "Sign up"),
        ("Pip (\rnightjar7\r", "That name is new"),
        (f"Pip\r{F5}{F3}nightjar7\r", "Pick a game"),
    ],
    ids=[
        "wrong first",
        "doubled Enter",
        "retyped",
        "Enter after Y",
        "mistyped name",
        "another",
        "refused name",
        "help",
    ],
)
async def test_it_is_never_shown(caller, keys, prompt, typed_ahead):
    await step(caller, "/plain\r", "Your name")
    if typed_ahead:
        caller.send(keys)
    else:
        await slowly(caller, keys)
    await asyncio.sleep(0.6)
    await caller.settle(prompt)
    assert b"jar" not in caller.raw.lower() and b"key J" not in caller.raw


async def test_escape_goes_back_to_the_name(caller):
    await step(caller, "Pip\r", "Password")
    await step(caller, "\x1b", "Your name")


async def test_it_can_be_changed_in_the_options(hall, caller):
    await step(caller, "Pip\rnightjar7\row", "present password")
    await caller.type("wrong\r", "password is wrong")
    await caller.type("nightjar7\rwoodcock8\rwoodcock8\r", "password is changed")
    await (await hall.dial()).sign_in("Pip", "woodcock8")
    assert b"woodcock" not in caller.raw


async def test_a_guest_signs_up_without_calling_again(hall, caller):
    hall.dice.line_up("444")
    await caller.type("guest\r9500 4\r", r"\$2,500")
    await step(caller, "qou", "Your name")
    await caller.type("Pip\r", "name is taken")
    await caller.settle("Your name")
    await step(caller, "Zed\rywoodcock8\rwoodcock8\r", "Pick a game")
    assert caller.lines[0].split()[0] == "Zed" and "$1,000" in caller.lines[0]
    await caller.open("daily", "any key")
    assert await hall.bankroll("Zed") == 1000
