"""The opening show and the farewell, ours or the sysop's."""

import asyncio
from collections.abc import Callable

from door.base.text import counted, dollars
from door.call.asking import wait_for_key
from door.call.call import Call
from door.core.accounts.visits import Visit
from door.screens.sysop_art import show_art
from door.ui.canvas import Canvas
from door.ui.cells import WIDTH
from door.ui.colours import BLACK, BROWN, GREEN, YELLOW
from door.ui.drawing.boxes import draw_box
from door.ui.page import Scene
from door.ui.parts.dice import Hand
from door.ui.parts.part import Part, Scenery
from door.ui.parts.pictures import Sign
from door.ui.parts.text import Say, Text
from door.ui.spans import dim, with_money

_COME_IN = "Press Enter to come in."
_SHOW_DICE = (5, 3, 6, 1, 4, 2)
_LAST_FRAME = len(_SHOW_DICE) + 3
_FRAME_SECONDS = 0.11
_LONGEST_LINK = 66


class _LongTable(Scenery, frozen=True):
    def draw(self, canvas: Canvas) -> None:
        canvas.put(2, 11, "▄" * (WIDTH - 4), BROWN, BLACK)
        draw_box(canvas, (1, 12), (WIDTH - 2, 7), on=BROWN)
        draw_box(canvas, (3, 12), (WIDTH - 6, 7))
        canvas.put(2, 19, "▀" * (WIDTH - 4), BROWN, BLACK)


async def opening_show(call: Call, meanwhile: Callable[[], object]) -> None:
    """`meanwhile` is called once the caller has something to look at."""
    with call.at("opening", _opening(call, _LAST_FRAME)):
        has_art = await show_art(call, call.hall.config.hall.opening_art, _COME_IN)
        asyncio.get_running_loop().call_soon(meanwhile)  # each wait below sends its page first
        if not has_art:
            await _roll_in(call)
        await wait_for_key(call, _COME_IN)


async def farewell(call: Call) -> None:
    result = await _result(call)
    if call.is_signed_in:
        call.player.note_visit(Visit())
    call.display.hush()
    with call.at("farewell", _goodbye(call, result)):
        if await show_art(call, call.hall.config.hall.farewell_art, " ".join(result)):
            call.display.announce(" ".join(result))
        call.display.paint()


async def _roll_in(call: Call) -> None:
    for frame in range(_LAST_FRAME if call.animates else 0):
        call.display.show(_opening(call, frame))
        if not await call.waiter.frame(_FRAME_SECONDS):
            break
    call.display.show(_opening(call, _LAST_FRAME))


def _opening(call: Call, frame: int) -> Scene:
    """The dice come to rest one after another, from the left."""
    hall = call.hall.config.hall
    rolling = tuple(range(max(0, frame - 3), len(_SHOW_DICE)))
    motto = dim("Thirteen games, one bankroll, fair dice")
    parts = [
        Sign(hall.name, frame % 2),
        _LongTable(),
        _under_the_sign(f"Welcome to {hall.name}, kept by {hall.sysop}"),
        Text((0, 10), (motto,), say="", on=BLACK, centre_in=WIDTH),
        Hand((7, 13), _SHOW_DICE, rolling=rolling, tumble=frame + 1, ornament=True),
        Say(
            "Commands start with a slash: /help lists them, /quit leaves, /ansi draws pictures.",
            terminal_only=True,
        ),
    ]
    return Scene(hall.name, GREEN, parts, framed=False)


def _goodbye(call: Call, result: list[str]) -> Scene:
    parts: list[Part] = [
        Sign("SO LONG"),
        _LongTable(),
        _under_the_sign(f"Come again, {call.player.name}." if call.is_signed_in else "Come again."),
        Hand((5, 13), (6, 6), pitch=60, ornament=True),
    ]
    for index, line in enumerate(result):
        parts.append(Text((0, 14 + 2 * index), with_money(line), centre_in=WIDTH))
    link = call.hall.config.link_to("")
    if call.console.is_terminal and 0 < len(link) <= _LONGEST_LINK:
        parts.append(Text((0, 20), (dim(f"On the web: {link}"),), on=BLACK, centre_in=WIDTH))
    return Scene("Goodbye", GREEN, parts, framed=False)


def _under_the_sign(line: str) -> Text:
    return Text((0, 9), ((line, YELLOW),), on=BLACK, centre_in=WIDTH)


async def _result(call: Call) -> list[str]:
    if not call.is_signed_in:
        return ["The tables will be waiting."]
    player, visit = call.player, call.player.visit
    held, out = await player.worth()
    leaving = f"You leave with {dollars(held)}."
    if out:
        leaving = f"You leave with {dollars(held)}, and {dollars(out)} in play."
    if not visit.rounds:
        if not visit.has_played:
            return ["You only looked in this time.", leaving]
        return [leaving] if player.ends_with_call else ["Your moves are saved.", leaving]
    swing = f"{'up' if visit.net > 0 else 'down'} {dollars(abs(visit.net))}"
    rounds = counted(visit.rounds, "round")
    return [f"After {rounds}, you are {swing if visit.net else 'even'}.", leaving]
