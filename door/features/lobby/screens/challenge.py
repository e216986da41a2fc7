"""The three questions of a challenge: which game, for how much and how long, and whom."""

from collections.abc import Awaitable, Callable
from functools import partial

from door.call.asking import ask, forgiving
from door.call.call import Call
from door.call.entries import collect_money
from door.features.lobby import service
from door.features.parties.service.opening import read_stake
from door.tables.layouts.betting import figures
from door.tables.live.game_choice import ask_game, games_for_callers
from door.ui.input.keys import ENTER, ESCAPE
from door.ui.prompt import Choice, Prompt

_LENGTH = "m"
_EXPLAINED = {  # by the most rounds that can be won and lost
    1: "One round, and its winner takes both stakes.",
    3: "You each put down one stake. The first to win 2 rounds takes both.",
    5: "You each put down one stake. The first to win 3 rounds takes both.",
}
_WHOM = Prompt(
    "Challenge whom?",
    (
        Choice("A name", "or its start", "note"),
        Choice(ENTER, "whoever takes it up"),
        Choice(ESCAPE, "never mind"),
    ),
    entry="text",
)


async def make_challenge(call: Call, opponent: int | None = None) -> int | None:
    """Returns its round, unless the caller thinks better of it. Asks whom, unless it is told."""
    game = await ask_game(call, games_for_callers(call.hall.config))
    if game is None:
        return None
    if earning := await collect_money(call):
        call.display.say(earning)
    best_of = 1
    lines = [""]  # the amount as it is typed, which a change of length leaves standing
    while typed := await ask(call, _stake_prompt(best_of), on_edit=lines.append, draft=lines[-1]):
        if typed == _LENGTH:
            best_of = _next_length(best_of)
            call.display.announce(_EXPLAINED[best_of])
            continue
        lines.append("")
        with forgiving(call):
            stake = read_stake(call.player, game, figures(typed))
            offer = partial(service.offer_round, call.player, game, stake, best_of)
            return await (offer(opponent) if opponent else _ask_whom(call, offer))
    return None


async def _ask_whom(call: Call, offer: Callable[[int | None], Awaitable[int]]) -> int | None:
    while (name := await ask(call, _WHOM)) != ESCAPE:
        with forgiving(call):
            return await offer(await service.find_opponent(call.player, name) if name else None)
    return None


def _next_length(best_of: int) -> int:
    lengths = list(_EXPLAINED)
    return lengths[(lengths.index(best_of) + 1) % len(lengths)]


def _stake_prompt(best_of: int) -> Prompt:
    longer = _next_length(best_of)
    does = f"match: best of {longer}" if longer > 1 else "one round"
    label = f"Best of {best_of}. For what stake?" if best_of > 1 else "For what stake?"
    offered = Choice(_LENGTH, does, mid_line="answers"), Choice(ENTER, "go back")
    return Prompt(label, offered, entry="amount", escape="")
