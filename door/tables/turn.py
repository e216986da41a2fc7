"""One turn at any table whose rounds are kept: ask, commit, and only then show."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial

from door.base.errors import Refused
from door.call.asking import Actions, ask, forgiving
from door.call.call import Call
from door.call.exits import GetUp, GoTo, Quit, ToMenu
from door.call.places import Action
from door.core.play.house import HouseTable
from door.core.play.saved import SavedTable
from door.core.play.table import Table, Views
from door.tables import events
from door.tables.animation import show_views
from door.tables.display import TableDisplay
from door.tables.question import BEGIN, NO_HINT, Answer, Purse, Question
from door.ui.prompt import Choice, Prompt, ending_with_enter, played_alone
from engine.moves import IllegalMove

_PATIENCE = 1.0  # seconds that a move may take before the caller is told why


async def take_turn(
    display: TableDisplay, table: SavedTable, actions: Actions, purse: Purse | None = None
) -> None:
    """Only a table that asks for bets needs a purse."""
    view = table.view()
    if forced := display.screen.forced_move(view):
        # Under `HouseTurns`, the table has usually made it along with the move before.
        # If it cannot be saved, it is asked for after all, or it would be tried without end.
        with forgiving(display.call):
            await commit_and_show(display, table, table.play(forced))
            return
    answer: Answer = display.screen.question(view, purse or Purse(0, table.limits))
    while isinstance(answer, Question):
        answer = await put_question(display, answer, actions)
    for move in (answer,) if isinstance(answer, str) else answer:
        await commit_and_show(display, table, table.play(None if move == BEGIN else move))


async def commit_and_show(display: TableDisplay, table: SavedTable, move: Awaitable[Views]) -> None:
    call = display.call
    # In a busy hall, saying that a move is slow would only add to the load.
    views = await (move if call.hall.meter.busy else _saying_if_slow(call, move))
    call.hall.meter.count_move()
    call.player.count_move()
    if table.has_company:  # who need not wait for the mover's dice to tumble
        call.hall.notifications.hurry()
    await show_committed(display, table, views)


async def show_committed(
    display: TableDisplay,
    table: SavedTable,
    views: Views,
    *,
    at_once: bool = False,
    pauses: bool = True,
) -> None:
    player = display.call.player
    if views[-1].over:
        player.count_round(views[-1].net)
    try:
        await show_views(display, views, at_once=at_once, pauses=pauses)
    finally:
        # Only now, or the status row would give the result away while the dice are still rolling.
        player.note_bankroll(table.bankroll)


@contextmanager
def seated_at(table: SavedTable) -> Iterator[None]:
    """A call that is cut off meanwhile may have missed the last result, which is then kept."""
    try:
        yield
    except (GetUp, ToMenu, GoTo, Quit, Refused):
        table.get_up()
        raise
    table.get_up()


async def get_up() -> None:
    raise GetUp


def without_hints(call: Call, hint: Callable[[], Awaitable[object]]) -> dict[Choice, Action]:
    """The key still answers, with the table's reason for refusing."""

    async def say_why() -> None:
        with forgiving(call):
            await hint()

    return {NO_HINT: say_why}


def announce_awards(call: Call, table: HouseTable) -> list[str]:
    """Of the round that has just ended. Returns the words."""
    lines = [line for lines in events.awards(table.earned) for line in lines]
    for line in lines:
        call.display.say(line)
    return lines


async def put_question(display: TableDisplay, question: Question, actions: Actions) -> Answer:
    """An answer that is refused leaves the same question standing."""
    call = display.call
    prompt = _at_table(question.prompt, display.table)
    try:
        if question.is_aside:
            with call.aside("question"):
                typed = await ask(call, prompt)
        else:
            actions = display.with_card_key(actions)
            typed = await ask(call, prompt, actions, partial(display.follow, question))
        answer = question.read(typed)
        if isinstance(answer, str) and answer != BEGIN:
            display.table.check(answer)
        return answer
    except IllegalMove as reason:
        call.display.warn(str(reason))
        return question
    finally:
        display.follow(question, "")


def _at_table(prompt: Prompt, table: Table) -> Prompt:
    return ending_with_enter(prompt) if table.has_company else played_alone(prompt)


async def _saying_if_slow(call: Call, move: Awaitable[Views]) -> Views:
    notice = asyncio.get_running_loop().call_later(_PATIENCE, _say_saving, call)
    try:
        return await move
    finally:
        notice.cancel()


def _say_saving(call: Call) -> None:
    call.display.announce("One moment: the hall's records are busy.")
    call.display.paint()
    call.display.hush()
