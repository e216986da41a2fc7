"""A forgotten password at the page's front door, and ending other browsers' sign-ins."""

import asyncio

import pytest

from tests.support.accounts import PASSWORD


async def signed_up(visitor):
    """Their tab, and their code."""
    assert await visitor.form("/sign-up") is None
    tab = await visitor.open("Pick a game")
    return tab, tab.parts("Code")[0]["code"]


async def recover(visitor, code, password="a new secret", name="Pip"):
    """Why it was refused, or None."""
    response = await visitor.post("/recover", username=name, code=code, password=password)
    return (await response.json()).get("error")


async def test_a_code_signs_this_browser_in_and_every_other_out(visit):
    tab, code = await signed_up(old := visit())
    assert await recover(new := visit(), code.lower()) is None
    assert (await tab.bye())["why"] == "signed-out"
    assert (await old.name(), await new.name()) == (None, "Pip")
    assert (await new.open("Pick a game")).parts("Code")[0]["code"] != code
    assert not (await new.open("Pick a game")).parts("Code")
    assert await recover(visit(), code) == "That recovery code is wrong."
    assert await visit().form("/sign-in", password="a new secret") is None


async def test_a_refusal_does_not_use_it_up(visit):
    _, code = await signed_up(visit())
    assert "6 characters" in await recover(visit(), code, "short")
    assert "Nobody of that name" in await recover(visit(), code, name="Zed")
    assert "16 letters" in await recover(visit(), "")
    assert await recover(visit(), code) is None


async def test_of_several_uses_at_once_one_counts(visit):
    _, code = await signed_up(visit())
    refusals = await asyncio.gather(*(recover(visit(), code, f"secret {n}") for n in range(3)))
    assert refusals.count(None) == 1
    assert await visit().form("/sign-in", password=f"secret {refusals.index(None)}") is None


@pytest.mark.parametrize("settings", ["limits.wrong_passwords_per_address = 1"])
async def test_a_wrong_code_counts_as_a_wrong_password(visit):
    _, code = await signed_up(visit())
    await recover(visit(), "C" * 16)
    assert "Too many wrong" in await visit().form("/sign-in")
    assert "Too many wrong" in await recover(visit(), code)


async def test_other_browsers_are_signed_out_and_this_one_stays(visit):
    here, there, zeds = visit(), visit(), visit()
    await signed_up(there)
    await zeds.form("/sign-up", "Zed")
    await here.form("/sign-in")
    tab = await here.open("Pick a game")
    await tab.tap("oa", "Other sign-ins: 1 browser")
    await tab.tap("en")
    assert await there.name() == "Pip"
    await tab.tap("ey", "Other sign-ins: none")
    assert [await each.name() for each in (here, there, zeds)] == ["Pip", None, "Zed"]
    await there.open("Your name")
    await tab.tap("e", "No other browser")


async def test_a_terminal_ends_them_all_and_keeps_its_ssh_keys(hall, visit):
    await signed_up(there := visit())
    hall.query("INSERT INTO ssh_keys VALUES ('SHA256:x', 'ssh-rsa', 'pip', 0, 0)")
    pip = await hall.dial()
    await pip.sign_in("Pip", PASSWORD)
    await pip.type("oae", "SSH keys are not touched")
    await pip.type("y", "signed out of 1 other browser")
    assert await there.name() is None and hall.query("SELECT 1 FROM ssh_keys")
