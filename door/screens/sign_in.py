"""The front desk, for callers who dial in directly: an account, or a guest's pass."""

from contextlib import suppress
from functools import partial
from itertools import count

from door.base.text import dollars
from door.base.ticket import Credentials, Ticket
from door.call.addresses import of_round
from door.call.asking import forgiving
from door.call.call import Call
from door.call.exits import ToMenu
from door.core.accounts.players import Account
from door.core.hall.player import Player
from door.core.sign_in.front_desk import GUEST, FrontDesk
from door.screens.passwords import GoBack, ask_name, prove_or_recover, sign_up
from door.ui.colours import BLUE, FELT, YELLOW
from door.ui.page import Scene
from door.ui.parts.dice import Hand
from door.ui.parts.part import Panel, Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.text import Heading, Notes, Text
from door.ui.prompt import Choice, Prompt
from door.ui.spans import dim, with_keys, without_braces

_AS_GUEST = Choice(GUEST, "play without an account", "word")
_QUICKEST = ("Type {GUEST}. A table for $0 needs", "no account, only a nickname.")
_WAY_BACK = "If your line dropped at a table, /join it again and give the same nickname."


async def sign_in(call: Call, ticket: Ticket) -> Player:
    desk = FrontDesk(call.hall, ticket)
    with call.at("front desk", partial(_scene, call, ticket)):
        found = await _identify(call, desk, ticket)
        return found if isinstance(found, Player) else await desk.admit(found)


def _scene(call: Call, ticket: Ticket) -> Scene:
    start, switches = dollars(call.hall.config.money.start), call.hall.orders.switches
    cases = {
        "Been here before": ("Type your name, then your password.",),
        "New here": ("Type the name that you would like.", f"The house starts you with {start}."),
        "Just looking": ("Type {GUEST}. Nothing is kept, and", "you appear on no list."),
    }
    if not switches.sign_ups:
        cases["New here"] = ("Sign-ups are closed for now.",)
    if not switches.guests:
        del cases["Just looking"]
    elif _is_joining(call):
        del cases["Just looking"]
        cases = {"The quickest way in": _QUICKEST, **cases}
    parts: list[Part] = []
    for index, (case, lines) in enumerate(cases.items()):
        y, say = 4 + 4 * index, without_braces(" ".join(lines))
        notes = Notes((4, y + 1), "", tuple(map(with_keys, lines)), say, on=FELT)
        parts += [Heading((4, y), case), notes]
    if ticket.way != "ssh":
        warning = "Telnet is not private: use a password that guards nothing else."
        parts.append(Text((4, 17), (warning,), terminal_only=True))
    if contact := call.hall.config.how_to_reach_sysop:
        parts.append(Text((4, 18), (contact,)))
    parts += [
        Panel((46, 3), (29, 6), region="side"),
        Portrait((44, 3), "owl"),
        Notes((62, 5), "", ((dim('"Your name,'),), (dim(' please?"'),))),
        Hand((46, 10), (5,), "huge", terminal_only=True),
        Hand((62, 10), (2,), "huge", colour=YELLOW, terminal_only=True),
    ]
    return Scene("Front desk", BLUE, parts)


def _is_joining(call: Call) -> bool:
    return (call.addresses.first or "").startswith("join/")


async def _identify(call: Call, desk: FrontDesk, ticket: Ticket) -> Account | Player | None:
    """None for a new guest. One who is back for their seat has come in already."""
    for attempt in count():
        with suppress(ToMenu, GoBack), forgiving(call):
            call.display.show(partial(_scene, call, ticket))
            offered = (_AS_GUEST,) if call.hall.orders.switches.guests else ()
            prompt = Prompt("Your name:", offered, entry="text")
            name, may_show = await ask_name(call, prompt, again=attempt > 0)
            if name.lower() == GUEST:
                await desk.allow_guest()
                if not _is_joining(call) and await desk.has_dropped_guest():
                    call.waiter.announcements.add(_WAY_BACK)
                return None
            if (account := await desk.find(name)) is None:
                guest = await _dropped_guest(call, desk, name)
                return guest or await sign_up(call, desk, name, may_show=may_show)
            call.display.announce(f"{name} has an account here.")
            account = await prove_or_recover(call, desk, account, "Password:")
            break
    return account


async def _dropped_guest(call: Call, desk: FrontDesk, nickname: str) -> Player | None:
    """If they cannot come back, the name may still be signed up."""
    with forgiving(call):
        if back := await desk.readmit(nickname):
            call.addresses.first = call.addresses.first or of_round(back[1])
            return back[0]
    return None


async def sign_in_unasked(call: Call, ticket: Ticket, credentials: Credentials) -> None:
    """Leaves a stranger, or one whose password is wrong, to the front desk."""
    desk = FrontDesk(call.hall, ticket)
    account = await _by_password(call, desk, credentials)
    if credentials.key and not account:
        account = await desk.find_by_key(credentials.key)
    if account:
        call.sign_in(await desk.admit(account))


async def _by_password(call: Call, desk: FrontDesk, credentials: Credentials) -> Account | None:
    password = credentials.take_password()
    if not (password and (account := await desk.find(credentials.name))):
        return None
    with forgiving(call):
        if await desk.knows_password(account, password):
            return account
        call.display.warn("That password is wrong. You can sign in at the front desk.")
    return None
