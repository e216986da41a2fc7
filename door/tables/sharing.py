"""The choice to tell others of the round that has just ended."""

from functools import partial

from door.call.call import Call
from door.call.places import Action
from door.tables.display import TableDisplay
from door.tables.games import screen_for
from door.tables.seats import Seats, Sitter
from door.ui.prompt import Choice, Share


def sharing(display: TableDisplay, address: str) -> dict[Choice, Action]:
    """Of a round that was played to its end, in the words that a watcher would get."""
    call, view, seats = display.call, display.shown, display.screen.seats
    if not view.over or view.events[-1].kind in ("quit", "forfeit"):
        return {}
    named = tuple(
        Sitter(call.player.name) if seats.is_you(seat) else sitter
        for seat, sitter in enumerate(seats.sitters)
    )
    told = Seats(named, view.seat, watched=True, has_room=not call.console.is_terminal)
    screen = screen_for(view.game)(told, call.hall.config)
    where = f"{screen.game.title} at {call.hall.config.hall.name}"
    share = Share((where, screen.outcome(view), screen.reason(view)), address)
    return {Choice("*", "share", spare=True, shares=share): partial(show_share, call, share)}


async def show_share(call: Call, share: Share) -> None:
    from door.call.sharing import show_to_copy

    await show_to_copy(call, share)
