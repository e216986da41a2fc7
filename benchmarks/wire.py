"""Bytes on the wire, for a typed character, a re-roll and a whole screen.

python -m benchmarks.wire
"""

import asyncio
import statistics

from benchmarks.rig import report, scratch
from tests.support.caller import F3, Caller
from tests.support.hall import InProcessHall, open_hall
from tests.support.tour import GAMES, step, walk_table


async def cost(caller: Caller, keys: str, prompt: str = ".") -> int:
    before = len(caller.raw)
    await step(caller, keys, prompt)
    return len(caller.raw) - before


async def whole_screens(hall: InProcessHall, caller: Caller) -> dict[str, int]:
    sizes = {"menu": await cost(caller, "\x0c")}
    for key, faces, stops in GAMES:
        async for name in walk_table(hall, caller, key, faces, stops):
            sizes[name] = await cost(caller, "\x0c")
        await step(caller, F3, "Pick a game")
    return sizes


async def rerolls(caller: Caller) -> tuple[list[int], list[int]]:
    """The cost of each mark and result, for one to five dice in Yahtsee and Poker Dice."""
    marks, results = [], []

    async def reroll(count: int) -> None:
        marks.extend([await cost(caller, position) for position in "12345"[:count]])
        results.append(await cost(caller, "\r"))

    await step(caller, "y", "any key")
    for turn in range(10):
        await step(caller, " ", "Roll which")
        await reroll(turn % 5 + 1)
        await step(caller, "0qy", "Play again")
        await step(caller, "p", "any key")
    await step(caller, F3 + "2", "Your bet")
    for turn in range(10):
        await step(caller, "1\r", "Roll which")
        await reroll(turn % 5 + 1)
        await step(caller, "0", "Your bet")
    return marks, results


async def measure(charset: str) -> None:
    with scratch() as folder:
        async with open_hall(folder) as hall:
            caller = await hall.call(charset=charset)
            marks, results = await rerolls(caller)
            typed = [await cost(caller, key) for key in "125\x7f\x7f\x7f"]
            sizes = await whole_screens(hall, await hall.call("Zed", charset=charset))
    largest = max(sizes, key=sizes.__getitem__)
    report(f"{charset}: a typed character, at most", max(typed), 40, "bytes")
    report("  one that also recolours a die, at most", max(marks), 40, "bytes")
    report("  the result of a re-roll, median", statistics.median(results), unit="bytes")
    report("  the result of a re-roll, at most", max(results), 1200, "bytes")
    report(
        f"  a whole screen, median of {len(sizes)}", statistics.median(sizes.values()), unit="bytes"
    )
    report(f"  a whole screen, at most ({largest})", sizes[largest], 4000, "bytes")


if __name__ == "__main__":
    for each in ("cp437", "utf-8"):
        asyncio.run(measure(each))
