"""The front desk, for callers who dial in directly: an account, or a guest's pass."""

import logging

from door.errors import Refused
from door.log import SPARINGLY
from door.screens.art.dice import HUGE, Die
from door.screens.art.faces import Portrait
from door.screens.exits import AskAgain, CallOver
from door.screens.prompts import ask_text, confirm
from door.screens.sheet import fixed, heading, keyed
from door.screens.stage import Scene
from door.screens.visit import Visit
from door.store.accounts import players
from door.text import NAME_WIDTH, dollars, printable
from door.ui.canvas import BLACK, BLUE, PINK
from door.ui.widgets import Box, Text, Widget, dim

log = logging.getLogger(__name__)

SHORTEST_PASSWORD = 6
_TRIES = 3


def _desk(visit: Visit) -> Scene:
    start = dollars(visit.config.money.start)
    cases = {
        "Been here before": ("Type your name, then your password.", ""),
        "New here": ("Type the name that you would like.", f"The house starts you with {start}."),
        "Just looking": ("Type {GUEST}. Nothing is kept, and", "you appear on no list."),
    }
    widgets: list[Widget] = []
    for index, (case, lines) in enumerate(cases.items()):
        y = 4 + 4 * index
        say = " ".join(lines).replace("{", "").replace("}", "")
        widgets += [heading(y, case), Text(4, y + 1, keyed(lines[0]), say)]
        widgets.append(Text(4, y + 2, keyed(lines[1]), say=""))
    widgets += [
        Text(4, 17, ("Telnet is not private: use a password that guards nothing else.",)),
        Box(46, 3, 29, 6, on=BLACK),
        Portrait(48, 3, "owl"),
        Text(62, 5, (dim('"Your name,'),), say="", on=BLACK),
        Text(62, 6, (dim(' please?"'),), say="", on=BLACK),
        Die(46, 10, 5, HUGE),
        Die(62, 10, 2, HUGE, PINK),
    ]
    return Scene("Front desk", BLUE, widgets)


async def sign_in(visit: Visit, address: str) -> int | None:
    """The caller's player, or None for a guest."""
    visit.display.set_scene(fixed(_desk(visit)))
    wrong = 0
    while wrong < _TRIES:
        typed = await ask_text(visit, "Your name:", (("GUEST", "play without an account"),))
        name = " ".join(typed.split())
        if name.lower() == "guest":
            return None
        try:
            if name and (account := await visit.store.read(players.account, name)):
                visit.display.announce(f"{name} has an account here.")
                if await _knows_password(visit, address, *account):
                    return account[0]
                wrong += 1
                visit.display.warn("That password is wrong.")
            elif name and (player := await _sign_up(visit, address, name)):
                return player
        except AskAgain:
            pass
        except Refused as refusal:
            visit.display.warn(str(refusal))
    raise CallOver("Too many wrong passwords. The sysop can reset a forgotten one.")


async def _knows_password(visit: Visit, address: str, player: int, stored_hash: str) -> bool:
    password = await _ask_password(visit, "Password:")
    visit.display.paint()
    if await visit.hall.passwords.admits(address, str(player), password, stored_hash):
        return True
    # Never the name as typed: people type their password there by mistake.
    log.info("A wrong password for player %d from %s", player, address, extra=SPARINGLY)
    return False


async def _sign_up(visit: Visit, address: str, name: str) -> int | None:
    _check_name(name)
    visit.hall.passwords.allow_sign_up(address)
    if not await confirm(visit, f"{name} is new here. Sign up?"):
        return None
    while True:
        password = await _ask_password(visit, "Choose a password:")
        if len(password) < SHORTEST_PASSWORD:
            visit.display.warn(f"A password needs {SHORTEST_PASSWORD} characters or more.")
        elif password != await _ask_password(visit, "The same password again:"):
            visit.display.warn("Those two were not the same.")
        else:
            hashed = await visit.hall.passwords.hash_new_password(address, password)
            return await visit.store.write(players.sign_up, name, hashed)


async def _ask_password(visit: Visit, label: str) -> str:
    shown = "your terminal shows it" if visit.console.link.echoes else "nothing shows as you type"
    options = (("Enter", f"when done, or alone to go back; {shown}"),)
    if password := await ask_text(visit, label, options, secret=True):
        return password
    raise AskAgain


def _check_name(name: str) -> None:
    if len(name) > NAME_WIDTH:
        raise Refused(f"A name has {NAME_WIDTH} characters at most.")
    if printable(name) != name or not any(char.isalnum() for char in name):
        raise Refused("A name needs a letter or a digit, and only characters that a PC has.")
    if "(" in name or ")" in name:
        raise Refused("A name cannot have brackets: they mark callers from a board.")
