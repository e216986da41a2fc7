"""Showing what a move led to, one view after another. All of it is already committed."""

from typing import Any

from door.core.play.table import Views
from door.tables.display import TableDisplay
from door.tables.screen import ROLLS
from door.ui.parts.pictures import Flourish
from engine.game import Event, View

_TUMBLE_FRAMES = _FLOURISH_FRAMES = 4
_IN_HASTE = 1.5  # delays
_SLOWEST_IN_COMPANY = 0.4  # seconds of delay, where a turn's clock may be running


async def show_views(
    display: TableDisplay, views: Views, *, at_once: bool = False, pauses: bool = True
) -> None:
    """`at_once` shows the first without a tumble: it is news from another seat."""
    call = display.call
    lively = call.animates
    # Without animation a stage shows only the end of the story; plain mode tells all of it.
    brief = not (lively or call.console.profile.plain)
    in_haste = False
    for view in views[-2:] if brief else views:
        if view is not views[-1] and display.screen.is_passed_over(view, views[-1]):
            in_haste = True
            continue
        events = view.events[0 if display.shown.over else len(display.shown.events) :]
        rolled, is_last = any(event.kind in ROLLS for event in events), view is views[-1]
        if rolled and is_last and pauses and (pause := display.screen.pause_before(view)):
            await display.pause(pause)
        if rolled and lively and not (at_once and view is views[0]):
            lively = await _tumble(display, view)
        in_haste &= not is_last
        if events and lively and not in_haste:
            lively = await _build_up(display, view)
        display.show(view, events, briefly=brief)
        cheer = _conclude(display, view) if view.over else ""
        if lively and in_haste:
            lively = await _hold(display, _IN_HASTE)
        elif lively:
            lively = await _dwell(display, events, view, is_last, cheer)
        in_haste = False


def _conclude(display: TableDisplay, view: View[Any]) -> str:
    """Returns the word in lights for a new best, if there is one."""
    # On the stage, the outcome has the plaque, and its reason the foot of the table.
    display.call.console.tell(display.screen.outcome(view))
    display.call.console.tell(display.reason(view))
    if (outcome := display.outcome(view)) != "even":
        display.call.options.play("win" if outcome == "won" else "loss")
    return display.honour()


# Each of these returns false if a key has skipped it.


async def _tumble(display: TableDisplay, view: View[Any]) -> bool:
    call = display.call
    call.options.play("roll")
    for frame in range(1, _TUMBLE_FRAMES + 1):
        with display.showing(falling=view, tumble=frame):
            if not await call.waiter.frame(call.options.chosen.delay / _TUMBLE_FRAMES):
                return False
    return True


async def _build_up(display: TableDisplay, view: View[Any]) -> bool:
    for step, delays in enumerate(display.screen.build_up(view), 1):
        display.call.display.hush()
        with display.showing(falling=view, step=step):
            if not await _hold(display, delays):
                return False
    return True


async def _hold(display: TableDisplay, delays: float) -> bool:
    delay = display.call.options.chosen.delay
    if display.table.has_company:
        delay = min(delay, _SLOWEST_IN_COMPANY)
    return await display.call.waiter.frame(delay * delays)


async def _dwell(
    display: TableDisplay, events: tuple[Event, ...], view: View[Any], is_last: bool, cheer: str
) -> bool:
    """Time to take a view in, and then any word in lights."""
    call = display.call
    words = (display.screen.flourish(event, view) for event in events)
    word = cheer or next(filter(None, words), "WINNER!" if display.outcome(view) == "won" else "")
    if not word and (is_last or events[-1].kind == "bet"):
        return True
    if not await _hold(display, display.screen.time_to_take_in(view)):
        return False
    for step in range(_FLOURISH_FRAMES if word else 0):
        with display.showing(overlay=[Flourish(word, step)]):
            if not await call.waiter.frame(call.options.chosen.delay / 2):
                return False
    return True
