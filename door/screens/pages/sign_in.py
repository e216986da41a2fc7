"""The front desk, for callers who dial in directly: an account, or a guest's pass."""

from contextlib import suppress

from door.errors import Refused
from door.play.accounts import GUEST, Account, FrontDesk, check_password
from door.play.player import Player
from door.screens.call.asking import ask, confirm, forgiving
from door.screens.call.call import Call
from door.screens.call.exits import AskAgain, ToMenu
from door.screens.call.places import fixed
from door.text import dollars
from door.ticket import Ticket
from door.ui.colours import BLUE, FELT, PINK
from door.ui.input.keys import ENTER
from door.ui.page import Scene
from door.ui.parts.dice import Hand
from door.ui.parts.part import Panel, Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.text import Heading, Notes, Text
from door.ui.prompt import Choice, Prompt
from door.ui.spans import dim, with_keys, without_braces

_NAME = Prompt("Your name:", (Choice(GUEST, "play without an account", "word"),), entry="text")


async def sign_in(call: Call, ticket: Ticket) -> Player:
    desk = FrontDesk(call.hall, ticket)
    with call.at("front desk", fixed(_scene(call))):
        return await desk.admit(await _account(call, desk))


def _scene(call: Call) -> Scene:
    start = dollars(call.hall.config.money.start)
    cases = {
        "Been here before": ("Type your name, then your password.",),
        "New here": ("Type the name that you would like.", f"The house starts you with {start}."),
        "Just looking": ("Type {GUEST}. Nothing is kept, and", "you appear on no list."),
    }
    parts: list[Part] = []
    for index, (case, lines) in enumerate(cases.items()):
        y, say = 4 + 4 * index, without_braces(" ".join(lines))
        notes = Notes((4, y + 1), "", tuple(map(with_keys, lines)), say, on=FELT)
        parts += [Heading((4, y), case), notes]
    parts += [
        Text((4, 17), ("Telnet is not private: use a password that guards nothing else.",)),
        Panel((46, 3), (29, 6)),
        Portrait((44, 3), "owl"),
        Notes((62, 5), "", ((dim('"Your name,'),), (dim(' please?"'),))),
        Hand((46, 10), (5,), "huge"),
        Hand((62, 10), (2,), "huge", colour=PINK),
    ]
    return Scene("Front desk", BLUE, parts)


async def _account(call: Call, desk: FrontDesk) -> Account | None:
    """None for a guest."""
    while True:
        with suppress(ToMenu), forgiving(call):
            name = " ".join((await ask(call, _NAME)).split())
            if name.lower() == GUEST:
                return None
            known = await desk.find(name)
            return await (_check(call, desk, name, known) if known else _sign_up(call, desk, name))


async def _check(call: Call, desk: FrontDesk, name: str, account: Account) -> Account:
    call.display.announce(f"{name} has an account here.")
    password = await _ask_password(call, "Password:")
    call.display.paint()
    if not await desk.knows_password(account, password):
        raise Refused("That password is wrong.")
    return account


async def _sign_up(call: Call, desk: FrontDesk, name: str) -> Account:
    await desk.allow_sign_up(name)
    if not await confirm(call, f"{name} is new here. Sign up?"):
        raise AskAgain
    return await desk.sign_up(name, await _choose_password(call))


async def _choose_password(call: Call) -> str:
    while True:
        password = await _ask_password(call, "Choose a password:")
        try:
            check_password(password)
        except Refused as refusal:
            call.display.warn(str(refusal))
            continue
        if password == await _ask_password(call, "The same password again:"):
            return password
        call.display.warn("Those two were not the same.")


async def _ask_password(call: Call, label: str) -> str:
    shown = "your terminal shows it" if call.console.shows_secrets else "nothing shows as you type"
    done = Choice(ENTER, f"when done, or alone to go back; {shown}")
    if password := await ask(call, Prompt(label, (done,), entry="secret")):
        return password
    raise AskAgain
