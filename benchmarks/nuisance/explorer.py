"""Finding the hall's screens, by pressing every key on each one that turns up."""

import asyncio
import random
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from string import ascii_lowercase, digits

from benchmarks.nuisance.atlas import LINES, Atlas, Screen
from benchmarks.nuisance.lines import Browser
from benchmarks.nuisance.walker import Walker
from benchmarks.rig import Served

_STAYING = {
    **{"\x1bOP": "F1", "\x1b[21~": "F10", "\x0c": "Ctrl-L", "\x03n": "Ctrl-C N"},
    **{"\x1b[B": "Down", "\x1b[A": "Up", "\x1b[D": "Left", "\x1b[C": "Right"},
    "/redraw\r": "/redraw",
}
CONTROLS = {
    **_STAYING,
    **{"\x1bOQ": "F2", "\x1bOR": "F3", "\x1b[15~": "F5"},
    **{"\r": "Enter", "\x1b": "Esc", "\b": "Backspace"},
}
_CHARACTERS = ascii_lowercase + digits + " ?!+-*#$<>,.=@[]"
_TO_MENU = "\x1bOR"
_PROMISING = {*LINES, "\r", "\x1b", _TO_MENU}
_PLAYING_ON = 150  # keys at each table


def named(keys: str) -> str:
    return CONTROLS.get(keys) or keys.upper().replace("\r", " Enter").strip() or "Space"


async def explore(
    hall: Served, seconds: float, enough: Callable[[Atlas], bool] = lambda atlas: False
) -> tuple[Atlas, int]:
    """Returns the atlas, and how many keys were left untried. Two go, so that they can meet.

    The keys that screens offer come first, as they find the most in the least time.
    """
    search = _Search(enough)
    async with (
        Walker(hall, Browser, search.atlas) as one,
        Walker(hall, Browser, search.atlas) as other,
    ):
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await search.open_every_door(one)
                await asyncio.gather(search.run(one), search.run(other))
                search.take_up_the_rest()
                await asyncio.gather(search.run(one), search.run(other))
    left = [*search.untried.values(), *search.for_later.values()]
    return search.atlas, search.given_up + sum(map(len, left))


class _Search:
    def __init__(self, enough: Callable[[Atlas], bool]) -> None:
        self.atlas, self._enough = Atlas(), enough
        self.untried: dict[Screen, list[str]] = defaultdict(list)
        self.for_later: dict[Screen, list[str]] = defaultdict(list)
        self.given_up = 0
        self._is_thorough = False
        self._listed: set[tuple[Screen, str, bool]] = set()
        self._one_by_one: set[Screen] = set()  # whose keys have had their paste
        self._played: set[str] = set()  # titles

    async def open_every_door(self, walker: Walker) -> None:
        """Of the menu, before going far through any."""
        self._look(walker)
        while self.untried[menu := walker.at]:
            await self._try(walker, self.untried[menu].pop())
            self._look(walker)
            await self._try(walker, _TO_MENU)
            if walker.at != menu:
                await walker.call_again()

    def take_up_the_rest(self) -> None:
        self._is_thorough = True
        while self.for_later:
            screen, keys = self.for_later.popitem()
            self.untried[screen] += keys

    async def run(self, walker: Walker) -> None:
        while not self._enough(self.atlas):
            self._look(walker)
            if idle := self._likely_idle(walker):
                await self._try_together(walker, idle)
            elif self.untried[walker.at]:
                await self._try(walker, self.untried[walker.at].pop())
            elif self._is_table(walker.at):
                await self._play_on(walker)
            elif goal := self._nearest_unfinished(walker.at):
                await self._go_or_give_up(walker, goal)
            elif walker.pressed:  # from here, no way is known to what is left
                await walker.call_again()
                walker.pressed.clear()
            else:
                return

    def _look(self, walker: Walker) -> None:
        """A key is tried again when it is first offered, as a review is once a round is over."""
        prompt, offered = walker.line.page["prompt"] or {}, _offered(walker)
        self.atlas.offered[walker.at] |= offered
        keys = [*("x" if _is_all_one(prompt) else _CHARACTERS), *CONTROLS]
        if prompt.get("entry") == "secret":  # each guess is made to wait, longer and longer
            keys = [each for each in keys if not each.startswith("/")]
        elif prompt.get("entry"):
            keys += LINES
        for each in (*keys, *sorted(offered)):
            if (entry := (walker.at, each, each in offered)) not in self._listed:
                self._listed.add(entry)
                is_due = self._is_thorough or each in offered or each in _PROMISING
                (self.untried if is_due else self.for_later)[walker.at].append(each)

    async def _try(self, walker: Walker, keys: str) -> None:
        screen = walker.at
        went_on = await walker.press(keys)
        if went_on and walker.at == screen and walker.line.page["typed"]:
            went_on, keys = await walker.press("\r"), keys + "\r"
        if went_on:
            self.atlas.note(screen, keys, walker.at)

    def _likely_idle(self, walker: Walker) -> list[str]:
        prompt, offered = walker.line.page["prompt"], self.atlas.offered[walker.at]
        if not (prompt and self._is_thorough) or walker.at in self._one_by_one:
            return []
        likely = {*_STAYING} if _is_all_one(prompt) else {*_STAYING, *_CHARACTERS}
        if prompt["entry"]:
            likely -= {*digits, " "}
        return [keys for keys in self.untried[walker.at] if keys in likely and keys not in offered]

    async def _try_together(self, walker: Walker, idle: list[str]) -> None:
        """Most keys do nothing on most screens, and one paste can show that."""
        screen, enter = walker.at, "\r" if walker.line.page["prompt"]["entry"] else ""
        typed = [keys + enter if keys in _CHARACTERS else keys for keys in idle]
        self._one_by_one.add(screen)
        if await walker.press("".join(typed)) and walker.at == screen:
            self.untried[screen] = [keys for keys in self.untried[screen] if keys not in idle]
            for keys in typed:
                self.atlas.note(screen, keys, screen)

    def _is_table(self, screen: Screen) -> bool:
        """Several questions under one title, which have not been played through."""
        alike = [each for each in self.atlas.moves if each.title == screen.title]
        is_tried = not any(self.untried[each] for each in alike)
        return screen.title not in self._played and len(alike) > 2 and is_tried

    async def _play_on(self, walker: Walker) -> None:
        """Some screens come only at the end of a long game."""
        self._played.add(walker.at.title)
        for _ in range(_PLAYING_ON):
            onward = self.atlas.playing_on(walker.at)
            if self.untried[walker.at] or not onward:
                return
            await self._try(walker, random.choice(onward))
            self._look(walker)

    def _nearest_unfinished(self, start: Screen) -> Screen | None:
        screens = [start]
        for screen in screens:
            if self.untried[screen] or self._is_table(screen):
                return screen
            led_to = {to: None for each in self.atlas.moves[screen].values() for to in each}
            screens += [to for to in led_to if to not in screens]
        return None

    async def _go_or_give_up(self, walker: Walker, goal: Screen) -> None:
        if not await walker.reach(goal):
            self.given_up += len(self.untried.pop(goal, ()))
            self._played.add(goal.title)


def _is_all_one(prompt: dict) -> bool:
    """Where any key will do, or any text, one character stands for them all."""
    return not prompt or prompt["any_key"] or prompt["entry"] in ("text", "secret")


def _offered(walker: Walker) -> set[str]:
    choices = (walker.line.page["prompt"] or {}).get("choices", ())
    return {choice["key"] for choice in choices if len(choice["key"]) == 1}
