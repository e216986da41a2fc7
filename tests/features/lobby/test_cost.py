"""The lobby's work does not grow with the crowd, or with a player's past."""

import asyncio
from collections import Counter
from contextlib import ExitStack

from door.core import signals
from door.core.rounds import seating
from tests.support.live import copy_round


async def test_a_burst_of_news_costs_a_few_reads_however_many_are_watching(hall, monkeypatch):
    zed = await hall.tables.caller("Zed")
    watchers = [await hall.call(f"Watcher {number}", quick=False) for number in range(12)]
    for watcher in watchers:
        await watcher.type("l", "Your choice")
    reads, first_edition = [], hall.running.notifications.lobby.edition
    for name in ("open_offers", "results"):
        read = getattr(seating, name)
        spy = lambda *args, name=name, read=read: reads.append(name) or read(*args)  # noqa: E731
        monkeypatch.setattr(seating, name, spy)
    for stake in range(1, 9):
        await hall.tables.offer(zed, None, stake=stake)
    await asyncio.gather(*(watcher.see(r"1 Zed .*\$8 wants") for watcher in watchers))
    assert "results" not in reads
    assert 0 < len(reads) <= hall.running.notifications.lobby.edition - first_edition + 1 < 12


async def test_news_reaches_a_crowd_ten_at_a_time(hall):
    await hall.serve()
    told, turn = Counter(), 0
    with ExitStack() as crowd:
        for _ in range(35):
            crowd.enter_context(
                hall.running.notifications.lobby.including(lambda: told.update([turn]))
            )
        await hall.store.write(signals.send, None)
        async with asyncio.timeout(20):
            while told.total() < 35:
                turn += 1
                await asyncio.sleep(0)
    assert list(told.values()) == [10, 10, 10, 5]


def steps_to_find_results(tx, player):
    steps = []
    tx.db.set_progress_handler(lambda: bool(steps.append(1)), 1)
    assert len(seating.results(tx, player)) == 3
    tx.db.set_progress_handler(None)
    return len(steps)


def play_again(tx, times):
    for _ in range(times):
        copy_round(tx, 1)


async def test_the_last_results_are_found_without_reading_the_rest(hall):
    pip, zed = await hall.tables.caller(), await hall.tables.caller("Zed")
    await hall.tables.play_out(pip, zed, await hall.tables.sit_down(pip, zed, "high"))
    await hall.store.write(play_again, 10)
    few = await hall.store.read(steps_to_find_results, pip.player)
    await hall.store.write(play_again, 1000)
    assert await hall.store.read(steps_to_find_results, pip.player) < 2 * few
