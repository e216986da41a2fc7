"""A caller who finds its way about by the atlas, and calls again whenever it is lost."""

import random

from benchmarks.nuisance.atlas import Atlas, Screen
from benchmarks.nuisance.lines import Browser, Gone, Line, new_address
from benchmarks.rig import Served

_NEAR, _FAR = 25, 150  # steps; the second is enough to play Yahtsee out by trial and error


class Walker:
    line: Line
    at: Screen

    def __init__(self, hall: Served, way: type[Line], atlas: Atlas) -> None:
        self.hall, self.atlas, self._way = hall, atlas, way
        self._address = new_address()
        self.pressed: list[str] = []

    async def __aenter__(self) -> "Walker":
        await self._call()
        return self

    async def __aexit__(self, *raised: object) -> None:
        await self.line.hang_up()

    async def press(self, keys: str) -> bool:
        """False if that ended the call, or led somewhere unknown. It is then back at the menu."""
        self.pressed.append(keys)
        try:
            await self.line.press(keys)
            self.at = self._where()
        except Gone:
            await self.call_again()
            return False
        return True

    async def call_again(self) -> None:
        await self.line.hang_up()
        await self._call()

    async def reach(self, goal: Screen) -> bool:
        """If need be as a new player, who has today's Daily and puzzles still to come."""
        if await self.go_to(goal, _NEAR):
            return True
        await self.call_again()
        return await self.go_to(goal, _FAR)

    async def go_to(self, goal: Screen, most_steps: int) -> bool:
        """The dice have a say in where a key leads, so each step is chosen afresh."""
        taken: set[tuple[Screen, str]] = set()
        for _ in range(most_steps):
            if self.at == goal or not (keys := self.atlas.way_on(self.at, goal)):
                break
            if (self.at, keys) in taken:
                keys = self._instead_of(keys)
            taken.add((self.at, keys))
            await self.press(keys)
        return self.at == goal

    def _instead_of(self, keys: str) -> str:
        """It did not work before. What is wanted may come once more of the round is played."""
        playing = self.atlas.playing_on(self.at)
        gives_up = self._menu in self.atlas.moves[self.at][keys]
        is_retried = not playing or random.random() < (0.1 if gives_up else 0.5)
        return keys if is_retried else random.choice(playing)

    async def _call(self) -> None:
        self.line = self._way(self.hall, self._address)
        await self.line.come_in()
        self.at = self._menu = self._where()

    def _where(self) -> Screen:
        if isinstance(self.line, Browser):
            self.atlas.add(screen := Screen.of(self.line.page))
        elif not (screen := self.atlas.recognise(self.line.seen)):
            raise Gone
        return screen
