"""The last words of a call, and what becomes of its clocks."""

import logging
import time

from door.base.errors import MaybeSaved, StoreFailure, TakenOver, TimeIsUp, WasIdle
from door.base.ticket import Ticket
from door.call.call import Call
from door.call.deadlines import clock_has_stopped, deadline_lines

log = logging.getLogger(__name__)


async def after_farewell(call: Call) -> str:
    return await _what_waits(call, stops_clocks=False)


async def after_hang_up(call: Call) -> None:
    """A board counts its minutes from before the door started, and so may cut the line first."""
    minutes = call.waiter.clock.minutes_left(time.monotonic())
    if call.is_signed_in and minutes is not None and minutes <= 1:
        await call.player.stop_clocks()


async def after_ending(call: Call, reason: Exception) -> str:
    if not str(reason):  # the line dropped while the call was busy
        await after_hang_up(call)
        return ""
    if isinstance(reason, TakenOver):
        call.console.is_taken_over = True
        return str(reason)
    # To fall idle is no way out of a turn clock, any more than to hang up is.
    waiting = await _what_waits(call, stops_clocks=not isinstance(reason, WasIdle))
    otherwise = "Everything is saved." if isinstance(reason, TimeIsUp | WasIdle) else ""
    return f"{reason} {waiting or otherwise}".rstrip()


async def after_fault(call: Call, ticket: Ticket, fault: Exception) -> str:
    """A player who has just been removed can trip any screen before word of it comes."""
    if call.is_signed_in and (reason := await call.player.why_ended()):
        log.debug("A call that had been ended tripped on that", exc_info=fault)
        call.console.is_taken_over = isinstance(reason, TakenOver)
        return str(reason)
    if isinstance(fault, StoreFailure):
        log.error("%s", fault)
        if isinstance(fault, MaybeSaved):
            return "Sorry, the hall's disk failed. Your last step may have happened; call again."
        return "Sorry, the hall cannot reach its records just now. Nothing is lost; call again."
    who = call.player.name if call.is_signed_in else ticket.address
    log.error("A fault ended the call of %s", who, exc_info=fault)
    waiting = (
        await _what_waits(call, stops_clocks=True) or "Everything is saved; please call again."
    )
    return f"Sorry, something went wrong in the hall. {waiting}"


async def _what_waits(call: Call, *, stops_clocks: bool) -> str:
    stopped = await call.player.stop_clocks() if stops_clocks and call.is_signed_in else ()
    return " ".join([*map(clock_has_stopped, stopped), *await deadline_lines(call)])
