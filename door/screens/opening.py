"""The opening show and the farewell, ours or the sysop's."""

import asyncio
import logging
from functools import lru_cache
from pathlib import Path

from door.screens.art.dice import BIG, Die, dice_row
from door.screens.art.letters import Bulbs, Headline
from door.screens.prompts import wait_for_key
from door.screens.sheet import fixed
from door.screens.stage import MESSAGE_ROW, Scene, with_money
from door.screens.visit import Visit
from door.store.accounts import ledger
from door.store.db.tx import Tx
from door.text import counted, dollars
from door.ui.art_files import LARGEST_FILE, Art, Line, read_art
from door.ui.canvas import BLACK, BROWN, GREEN, GREY, WIDTH, YELLOW
from door.ui.widgets import Box, Group, Say, Text, Widget, dim

log = logging.getLogger(__name__)

_SHOW_DICE = (5, 3, 6, 1, 4, 2)
_FAREWELL_SECONDS = 3.0
_ART_STEP = 4  # rows that tall art scrolls by


@lru_cache(maxsize=8)
def _poster(word: str, step: int) -> Group:
    """A lit sign over a long table."""
    return Group(
        (
            Bulbs(3, 0, WIDTH - 4, step),
            Headline(2, word),
            Bulbs(3, 8, WIDTH - 4, step + 1),
            Text(2, 11, (("▄" * (WIDTH - 4), BROWN),), say="", on=BLACK),
            Box(1, 12, WIDTH - 2, 7, on=BROWN),
            Box(3, 12, WIDTH - 6, 7),
            Text(2, 19, (("▀" * (WIDTH - 4), BROWN),), say="", on=BLACK),
        )
    )


def _centred(y: int, line: str, colour: int = GREY, on: int = BLACK) -> Text:
    return Text(0, y, with_money(line, colour), on=on, centre_in=WIDTH)


def _opening(visit: Visit, frame: int) -> Scene:
    """The dice come to rest one after another, from the left."""
    hall = visit.config.hall
    rolling = range(max(0, frame - 3), len(_SHOW_DICE))
    widgets = [
        _poster("DICE HALL", frame % 2),
        _centred(9, f"Welcome to {hall.name}, kept by {hall.sysop}"[:WIDTH], YELLOW),
        Text(0, 10, (dim("Eleven games, one bankroll, fair dice"),), "", BLACK, WIDTH),
        *dice_row(7, 13, _SHOW_DICE, BIG, rolling=rolling, tumble=frame + 1),
        Say("Commands start with a slash: /help lists them, /quit leaves, /ansi draws pictures."),
    ]
    return Scene("Dice Hall", GREEN, widgets, framed=False)


async def opening_show(visit: Visit) -> None:
    keys_before = visit.key_at
    if not await _sysops_art(visit, visit.config.hall.opening_art):
        last = len(_SHOW_DICE) + 3
        for frame in range(last if visit.animates else 0):
            visit.display.set_scene(fixed(_opening(visit, frame)))
            if not await visit.frame(0.11):
                break
        visit.display.set_scene(fixed(_opening(visit, last)))
    if visit.key_at == keys_before:  # an Enter that skipped the show also passes it
        await wait_for_key(visit, "Press Enter to come in.")


async def farewell(visit: Visit, *, linger: bool) -> None:
    """`linger` holds the screen a moment, as a board clears it as soon as a door returns."""
    result = await _result(visit)
    visit.display.hush()
    if await _sysops_art(visit, visit.config.hall.farewell_art):
        visit.display.announce(" ".join(result))
    else:
        widgets: list[Widget] = [
            _poster("SO LONG", 0),
            _centred(9, f"Come again, {visit.name}." if visit.name else "Come again.", YELLOW),
            Die(5, 13, 6),
            Die(65, 13, 6),
            *(
                Text(0, 14 + 2 * n, with_money(line), centre_in=WIDTH)
                for n, line in enumerate(result)
            ),
        ]
        visit.display.set_scene(fixed(Scene("Goodbye", GREEN, widgets, framed=False)))
    visit.display.paint()
    if visit.caller and not visit.console.profile.plain and linger:
        await visit.frame(_FAREWELL_SECONDS)


async def _result(visit: Visit) -> list[str]:
    if visit.caller is None:
        return ["The tables will be waiting."]
    held, out = await visit.store.read(_worth, visit.caller.player)
    leaving = f"You leave with {dollars(held)}{f', and {dollars(out)} in play' * bool(out)}."
    if not visit.rounds:
        return ["You only looked in this time.", leaving]
    swing = (
        f"{'up' if visit.net > 0 else 'down'} {dollars(abs(visit.net))}" if visit.net else "even"
    )
    return [f"After {counted(visit.rounds, 'round')}, you are {swing}.", leaving]


def _worth(tx: Tx, player: int) -> tuple[int, int]:
    return ledger.bankroll(tx, player), ledger.staked(tx, player)


async def _sysops_art(visit: Visit, path: str) -> bool:
    """Show the file, scrolling if it is tall. False if ours should be shown instead."""
    if not path or visit.console.profile.plain:
        return False
    try:
        lines = await asyncio.to_thread(_read_art, Path(path))
    except OSError as error:
        log.warning("Cannot read the art file %s: %s", path, error.strerror)
        return False
    # Art may use the message row, which is blank while there is nothing to say.
    height = MESSAGE_ROW + 1
    overflow = max(0, len(lines) - height)
    for top in [*range(0, overflow if visit.animates else 0, _ART_STEP), overflow]:
        art = Art(lines[top : top + height])
        visit.display.set_scene(fixed(Scene("", BLACK, [art], framed=False)))
        if top < overflow:
            await visit.frame(visit.prefs.delay * (1 if top else 3))
    return bool(lines)


def _read_art(path: Path) -> tuple[Line, ...]:
    return _parsed_art(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=4)
def _parsed_art(path: Path, changed: int) -> tuple[Line, ...]:
    with path.open("rb") as file:
        return read_art(file.read(LARGEST_FILE))
