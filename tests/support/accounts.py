"""What a player does to look after their account, at a terminal."""

import re

from tests.support.tour import step

PASSWORD = "open sesame"
CODE = re.compile(r"\b(?:[A-Z\d]{4}-){3}[A-Z\d]{4}\b")


async def code_shown(caller):
    return (await caller.see(CODE))[0]


async def newcomer(hall, name="Pip", **details):
    """At the menu; and their recovery code."""
    caller = await hall.dial(**details)
    await caller.sign_up(name)
    return caller, await code_shown(caller)


async def at_password(hall, name="Pip", **details):
    caller = await hall.dial(**details)
    await caller.see("Press Enter")
    await step(caller, f"\r{name}\r", "Password")
    return caller


async def code_works(hall, code, name="Pip"):
    """It is not used up."""
    caller = await at_password(hall, name)
    caller.send("?\r")
    if "no recovery" in (await caller.see("Recovery code:|no recovery code"))[0]:
        return False
    caller.send(f"{code}\r")
    return "Choose" in (await caller.see("Choose a new password|code is wrong"))[0]


async def recover(hall, code, password="a new secret", name="Pip"):
    """At the menu."""
    caller = await at_password(hall, name)
    await step(caller, f"?\r{code}\r{password}\r{password}\r", "Pick a game")
    return caller


async def ask_for_deletion(caller):
    """From the menu, to the account page."""
    await caller.type(f"oady{PASSWORD}\r", "Keep account")
