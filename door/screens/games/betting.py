"""Asking for a bet."""

import re
import time
from collections.abc import Awaitable, Callable

from door.screens.exits import AskAgain
from door.screens.games.base import GameScreen
from door.screens.prompts import Options, ask_key, ask_line, expect_enter, was_meant
from door.screens.spill import HABIT
from door.text import dollars
from door.ui.input.keys import BACKSPACE
from engine.games import GAMES
from engine.moves import IllegalMove, read_amount

_WITH_COMMAS = re.compile(r"[0-9]{1,3}(,[0-9]{3})+")


def figures(typed: str) -> str:
    """An amount as people write it, such as $1,000, as bare figures."""
    word = typed.removeprefix("$").strip()
    return word.replace(",", "") if _WITH_COMMAS.fullmatch(word) else word


def read_stake(screen: GameScreen, typed: str) -> int:
    may_be_free = GAMES[screen.table.game].may_be_free
    amount = read_amount(figures(typed), screen.table.limits, may_be_free=may_be_free)
    if amount > (held := screen.visit.bankroll or 0):
        raise IllegalMove(f"You have only {dollars(held)}.")
    return amount


def bet_range(screen: GameScreen) -> str:
    least, most = screen.table.limits
    span = dollars(least) if least == most else f"{dollars(least)} to {dollars(most)}"
    if not GAMES[screen.table.game].may_be_free:
        return span
    return f"$0 to {dollars(most)}" if least == 1 else f"$0, or {span}"


async def ask_or_repeat(screen: GameScreen, label: str, options: Options, again: str) -> str:
    """What the caller types, or "" for an Enter that was meant to do `again`."""
    asked_at = time.monotonic()
    if again not in ("", "roll"):
        options = ()  # the bet to repeat is example enough, and the row is full
    options += (("Enter", again),) if again else ()
    while True:
        typed = await ask_line(screen.visit, label, options, bare_enter=bool(again))
        if typed or await was_meant(screen.visit, asked_at):
            return typed
        # The result of the last round stays on the table, and the message is free.
        screen.visit.display.announce("Pause a moment, then press Enter, if that was meant.")


async def ask_stake(screen: GameScreen) -> str:
    """The one even-money stake of a game against an opponent."""
    again = f"{dollars(int(screen.last_bets[0].split()[1]))} again" if screen.last_bets else ""
    typed = await ask_or_repeat(screen, f"Your bet, {bet_range(screen)}:", (), again)
    return f"bet {read_stake(screen, typed)}" if typed else screen.last_bets[0]


async def read_bet(screen: GameScreen, typed: str, spot: Callable[[str], Awaitable[str]]) -> str:
    """A move from an amount and a spot. `spot` makes a name of what followed the amount."""
    amount, _, rest = re.sub(r"^\$ +", "$", typed).partition(" ")
    return f"bet {read_stake(screen, amount)} {await spot(rest.strip().lower())}"


async def pick(screen: GameScreen, typed: str, label: str, spots: dict[str, str]) -> str:
    """One of `spots`, by its key or its name; asked for, if nothing was typed."""
    if not typed:
        options = (*((key.upper(), name) for key, name in spots.items()), ("Q", "cancel"))
        if all(key.isdigit() for key in spots) and len(spots) > 3:
            options = ((f"{min(spots)}-{max(spots)}", "pick"), options[-1])
        with screen.visit.aside("pick"):
            typed = await ask_key(screen.visit, label, options, {*spots, "q", BACKSPACE})
        expect_enter(screen.visit, HABIT)
        if typed not in spots:
            raise AskAgain
    if typed in spots.values():
        return typed
    if typed not in spots:
        raise IllegalMove(f"After the amount, give one of: {' '.join(spots).upper()}.")
    return spots[typed]


def describe(screen: GameScreen, move: str) -> str:
    """'bet 25 under' as '$25 on under'."""
    _, amount, spot = move.split()
    return f"{dollars(int(amount))} on {screen.spot_name(spot)}"
