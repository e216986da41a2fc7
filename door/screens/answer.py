"""One call from start to finish, the same by every way in."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from door.errors import CallEnded, Refused, StoreFailure
from door.links.link import Link
from door.play.hall import Hall
from door.screens import controls
from door.screens.exits import CallOver, Quit, ToMenu
from door.screens.menu import run_menu
from door.screens.opening import farewell, opening_show
from door.screens.prefs import read_prefs
from door.screens.visit import Visit
from door.store.accounts import calls, identities, players
from door.store.accounts.calls import Arrival
from door.store.db.tx import Tx
from door.text import counted, dollars
from door.ticket import Identity, Ticket
from door.ui.console import Console, HungUp
from door.ui.profile import Choices, Evidence

log = logging.getLogger(__name__)

_GRACE = 1.0  # seconds that a call may run on once it should have ended


async def answer(hall: Hall, link: Link, ticket: Ticket) -> None:
    """Never raises for a fault in the hall, and always closes the link."""
    console = Console(link, Evidence(ticket.ansi, ticket.charset, ticket.rows))
    visit = Visit(hall, console, controls.obey)
    try:
        console.leave(await _run(visit, ticket))
    finally:
        visit.close()
        await link.close()


async def _run(visit: Visit, ticket: Ticket) -> str:
    """Returns the parting words."""
    try:
        async with _until_ended(visit, ticket):
            await _visit(visit, ticket)
    except HungUp:
        pass
    except TimeoutError:
        return visit.ending
    except (CallOver, Refused) as reason:
        return str(reason)
    except CallEnded as ended:
        return str(ended)
    except StoreFailure as failure:
        log.error("%s", failure)
        return "Sorry, the hall cannot reach its records just now. Nothing is lost; call again."
    except Exception:
        log.exception("A fault ended the call of %s", visit.name or ticket.address)
        return "Sorry, something went wrong in the hall. Everything is saved; please call again."
    return ""


@asynccontextmanager
async def _until_ended(visit: Visit, ticket: Ticket) -> AsyncIterator[None]:
    """A call notices its end at a prompt. If it is stuck elsewhere, as on a lock, cut it short."""
    async with asyncio.timeout(None) as deadline:

        def cut_short() -> None:
            if deadline.when() is None:
                deadline.reschedule(asyncio.get_running_loop().time() + _GRACE)

        def dismiss(reason: str) -> None:
            visit.end(reason)
            cut_short()

        visit.hall.calls.add(dismiss)
        # A script piped to `play` reaches its end long before its keys have all been played.
        visit.console.on_hang_up = None if ticket.way == "local" else cut_short
        try:
            yield
        finally:
            visit.hall.calls.discard(dismiss)
            visit.console.on_hang_up = None


async def _visit(visit: Visit, ticket: Ticket) -> None:
    if ticket.seconds_left is not None:
        visit.limit_time(ticket.seconds_left)
    if ticket.identity is None:
        visit.clock.sign_in_by = time.monotonic() + visit.config.limits.login_seconds
    await visit.console.greet(f"Welcome to {visit.config.hall.name}.")
    try:
        with suppress(Quit):
            await _come_in(visit, ticket)
        await farewell(visit, linger=ticket.way not in ("telnet", "local"))
    finally:
        _go_out(visit)


async def _come_in(visit: Visit, ticket: Ticket) -> None:
    if ticket.identity:
        arrival = await visit.store.write(
            _arrive_from_board, ticket.identity, visit.hall.process, ticket
        )
    else:
        arrival = await _arrive_directly(visit, ticket)
    _settle_in(visit, arrival, ticket)
    if ticket.identity and not ticket.game and "*" not in ticket.letters:
        with suppress(ToMenu):
            await opening_show(visit)
    if arrival.topped_up:
        visit.display.announce(f"A new day: the house stakes you {dollars(arrival.topped_up)}.")
    if ended := arrival.ended_while_away:
        visit.display.say(f"{counted(ended, 'game')} in the lobby ended meanwhile.")
    await run_menu(visit, ticket.game)


def _arrive_from_board(tx: Tx, identity: Identity, process: str, ticket: Ticket) -> Arrival:
    return calls.begin(tx, identities.player_for(tx, identity), process, ticket)


def _arrive_as_guest(tx: Tx, process: str, ticket: Ticket) -> Arrival:
    return replace(calls.begin(tx, players.create_guest(tx), process, ticket), name="Guest")


async def _arrive_directly(visit: Visit, ticket: Ticket) -> Arrival:
    from door.screens.signin import sign_in

    with suppress(ToMenu):
        await opening_show(visit)
    while True:
        with suppress(ToMenu):
            player = await sign_in(visit, ticket.address)
            break
    visit.clock.sign_in_by = None
    if player is not None:
        return await visit.store.write(calls.begin, player, visit.hall.process, ticket)
    visit.store = visit.hall.guest_store
    return await visit.store.write(_arrive_as_guest, visit.hall.process, ticket)


def _settle_in(visit: Visit, arrival: Arrival, ticket: Ticket) -> None:
    visit.caller, visit.name, visit.bankroll = arrival.caller, arrival.name, arrival.bankroll
    if not visit.is_guest:
        visit.hall.notifications.connect(arrival.caller.player, visit.hear, arrival.last_signal)
        visit.hall.publisher.changed()
    log.info("%s came in by %s %s", arrival.name, ticket.way, ticket.address or ticket.node or "")
    _take_up_prefs(visit, arrival.prefs, ticket.letters.upper())
    if minutes := visit.config.time.minutes_per_day:
        if arrival.seconds_used >= minutes * 60:
            raise CallOver(f"You have had today's {minutes} minutes. Come back tomorrow.")
        visit.limit_time(minutes * 60 - arrival.seconds_used)


def _take_up_prefs(visit: Visit, saved: str, letters: str) -> None:
    """What was chosen in this call, before signing in or by start-up letter, wins."""
    console, early, prefs = visit.console, visit.prefs, read_prefs(saved)
    if "S" in letters:
        early.sound = False
    if screen := [letter for letter in letters if letter in "MC"]:
        console.choices.mono = screen[-1] == "M"
    choices = prefs.terminals.get(console.link.terminal, Choices())
    changes, screen_changes = _changed(early), _changed(console.choices)
    visit.prefs, console.choices = replace(prefs, **changes), replace(choices, **screen_changes)
    console.reconsider()
    if changes or screen_changes:
        visit.prefs_changed()


def _changed(chosen: Struct) -> dict[str, Any]:
    defaults = asdict(type(chosen)())
    return {name: value for name, value in asdict(chosen).items() if value != defaults[name]}


def _go_out(visit: Visit) -> None:
    if visit.caller is None:
        return
    if visit.is_guest:
        visit.store.write_and_forget(players.forget_guest, visit.caller.player)
    else:
        visit.hall.notifications.disconnect(visit.caller.player, visit.hear)
        visit.store.write_and_forget(calls.end, visit.caller)
