"""Keeping hold of background tasks, and ending them together."""

import asyncio
from collections.abc import Coroutine
from typing import Any


class Tasks(set[asyncio.Task[None]]):
    """Those that are still running."""

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self.add(task := asyncio.create_task(work))
        task.add_done_callback(self.discard)
        return task

    async def finish(self, seconds: float = 0) -> None:
        """Wait so long for them to end, and cut off any that have not."""
        if self and seconds:
            await asyncio.wait(self, timeout=seconds)
        for task in self:
            task.cancel()
        await asyncio.gather(*self, return_exceptions=True)
