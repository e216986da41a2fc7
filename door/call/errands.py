"""Work that goes on for a caller after they have left the screen that began it."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any


class Errands:
    def __init__(self) -> None:
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def start(self, name: str, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self.stop(name)
        self._tasks[name] = asyncio.create_task(work())

    def stop(self, name: str) -> None:
        if task := self._tasks.pop(name, None):
            task.cancel()

    def close(self) -> None:
        for name in list(self._tasks):
            self.stop(name)
