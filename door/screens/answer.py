"""One call from start to finish, the same by every way in."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from copy import copy
from typing import TYPE_CHECKING

from door.base.errors import CallEnded, DatabaseGone, Refused, TurnedAway
from door.base.text import dollars
from door.base.ticket import Ticket
from door.call import entries
from door.call.addresses import of_game
from door.call.call import Call
from door.call.deadlines import clock_has_stopped, deadline_lines
from door.call.exits import Quit, ToMenu
from door.core.hall.call_log import CallLog
from door.core.hall.hall import RECORDS_GONE, Hall
from door.core.sign_in.front_desk import arrive_from_board
from door.screens import controls, parting
from door.screens.opening import farewell, opening_show
from door.transports.link import Link
from door.ui.console import Console, HungUp
from door.ui.profile import Evidence
from door.ui.terminal_console import TerminalConsole

if TYPE_CHECKING:
    from door.core.sign_in.sessions import Session

_GRACE = 1.0  # seconds that a call may run on once it should have ended


async def answer(hall: Hall, link: Link, ticket: Ticket) -> None:
    """A call from a terminal."""
    evidence = Evidence(ticket.ansi, ticket.charset, ticket.rows, ticket.columns)
    await answer_console(hall, TerminalConsole(link, evidence), ticket)


async def answer_console(
    hall: Hall, console: Console, ticket: Ticket, session: "Session | None" = None
) -> None:
    """Never raises for a fault in the hall, and always closes the console."""
    call = Call(hall, console, ticket, controls.obey, session)
    try:
        with closing(call):
            words = await _run_and_log(call, ticket)
            # Most parting words say that all is saved.
            console.leave(RECORDS_GONE if hall.has_lost_records() else words)
        if ticket.is_from_board:
            await console.linger()
    finally:
        await console.close()


async def _run_and_log(call: Call, ticket: Ticket) -> str:
    """Returns the parting words."""
    entry = CallLog(ticket)
    try:
        words = await _run(call, ticket, entry)
        entry.end(words or "hung up")
        if words and not call.is_signed_in:
            return f"{words} {call.hall.config.how_to_reach_sysop}".rstrip()
        return words
    finally:
        entry.write(call.player if call.is_signed_in else None)


async def _run(call: Call, ticket: Ticket, entry: CallLog) -> str:
    try:
        async with _until_ended(call, ticket):
            await _visit(call, ticket, entry)
    except HungUp:
        await parting.after_hang_up(call)
        return ""
    except DatabaseGone:
        return RECORDS_GONE
    except TurnedAway as refusal:
        entry.refuse(refusal.who)
        return str(refusal)
    except (CallEnded, Refused) as reason:
        return await parting.after_ending(call, reason)
    except Exception as fault:
        return await parting.after_fault(call, ticket, fault)
    return await parting.after_farewell(call)


@asynccontextmanager
async def _until_ended(call: Call, ticket: Ticket) -> AsyncIterator[None]:
    """A call notices its end at a prompt. If it is stuck elsewhere, as on a lock, cut it short."""
    async with _deadline(call) as deadline:

        def cut_short() -> None:
            if deadline.when() is None:
                deadline.reschedule(asyncio.get_running_loop().time() + _GRACE)

        def dismiss(reason: str) -> None:
            call.waiter.end(CallEnded(reason))
            cut_short()

        # A script piped to `play` reaches its end long before its keys have all been played.
        on_hang_up = None if ticket.way == "local" else cut_short
        with call.hall.taking_call(dismiss), call.console.on_hang_up(on_hang_up):
            orders = call.hall.orders
            async with orders.obeyed_by(ticket.address, call.waiter.hear_broadcast, dismiss):
                yield


@asynccontextmanager
async def _deadline(call: Call) -> AsyncIterator[asyncio.Timeout]:
    """Its expiry ends the call. Any other TimeoutError is a fault, and goes on to be logged."""
    deadline = asyncio.timeout(None)
    try:
        async with deadline:
            yield deadline
    except TimeoutError:
        if not deadline.expired():
            raise
        raise copy(call.waiter.ending or CallEnded()) from None


async def _visit(call: Call, ticket: Ticket, entry: CallLog) -> None:
    config = call.hall.config
    call.waiter.limit_time(ticket.seconds_left)
    if ticket.identity is None:
        call.waiter.clock.limit_sign_in(config.limits.login_seconds, time.monotonic())
    await call.console.greet(f"Welcome to {config.hall.name}.")
    with suppress(Quit):
        call.addresses.first = of_game(ticket.game) if ticket.game else ticket.opens_at
        await _come_in(call, ticket)
        await _tell_what_changed(call, ticket.opens_at)
        first, call.addresses.first = call.addresses.first, None
        for menu in entries.run_menu(call, first):
            await menu
    entry.end("quit")
    await farewell(call)


async def _come_in(call: Call, ticket: Ticket) -> None:
    _obey_letters(call, ticket.letters.upper())
    if call.session and call.session.secret:
        call.sign_in(await call.session.resume(ticket))
        return
    if ticket.identity:
        call.sign_in(await arrive_from_board(call.hall, ticket.identity, ticket))
    if ticket.credentials:
        from door.screens.sign_in import sign_in_unasked

        await sign_in_unasked(call, ticket, ticket.credentials)
        if call.is_signed_in:
            return
    if call.console.is_terminal and not ticket.game and "*" not in ticket.letters:
        with suppress(ToMenu):
            # A door's first screen should not wait for every game's to load.
            await opening_show(call, meanwhile=entries.declared)
    if not ticket.identity:
        from door.screens.sign_in import sign_in

        call.sign_in(await sign_in(call, ticket))
        await call.stay_signed_in()
    if ticket.credentials:
        from door.screens.ssh_keys import offer_to_remember

        await offer_to_remember(call)


def _obey_letters(call: Call, letters: str) -> None:
    if "S" in letters:
        call.options.change(sound=False)
    if screen := [letter for letter in letters if letter in "MC"]:
        call.options.change_terminal(mono=screen[-1] == "M")


async def _tell_what_changed(call: Call, address: str) -> None:
    """A page that opens at an `address` may only be reconnecting, in the midst of play."""
    arrival = call.player.arrival
    if call.player.account:
        from door.screens.recovery_code import show_owed_code

        await show_owed_code(call)
    if motd := call.hall.orders.switches.motd:
        call.waiter.announcements.add(f"Today: {motd}")
    lines = [*map(clock_has_stopped, arrival.stopped_clocks)]
    lines += await deadline_lines(call, only_pressing=True, in_play=bool(address))
    for row in arrival.missed:
        from door.screens.missed import is_shown_at, missed_line

        if not is_shown_at(address, row):
            call.waiter.announcements.add(await missed_line(call, row), until_key=True)
    for line in lines:
        call.waiter.announcements.add(line)
    if arrival.topped_up:
        call.display.announce(f"A new day: the house stakes you {dollars(arrival.topped_up)}.")
