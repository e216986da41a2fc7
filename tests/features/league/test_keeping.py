"""The server's never-ending task."""

import asyncio
import logging
from contextlib import suppress

import pytest

from door.base.errors import StoreFailure
from door.features.league import service
from door.features.league import store as league
from door.features.league.broker import connected
from door.features.league.inbox import Inbox
from tests.support.clock import DAY
from tests.support.league.boards import NOON, sealed, until

ATTIC = "dicehall/north/attic"


@pytest.fixture
async def keep(join, monkeypatch, caplog):
    """Starts a board's task, with short waits. Returns a list that grows at each `changed`."""
    for name in ("STEP_SECONDS", "_FIRST_RETRY", "_LONGEST_RETRY"):
        monkeypatch.setattr(service, name, 0.03)
    caplog.set_level(logging.INFO, "door")
    tasks = []

    def keep(board):
        changes = []
        keeping = service.keep_in_step(board.store, lambda: changes.append(1))
        tasks.append(asyncio.create_task(keeping))
        return changes

    yield keep
    assert not any(task.done() for task in tasks)
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)


async def shows(board, row, key="richest"):
    async def listed():
        return row in await board.listed(key)

    await until(listed)


async def logs(caplog, text, times=1):
    async def logged():
        return caplog.text.count(text) >= times

    await until(logged)


async def test_results_and_the_days_end_reach_the_others(broker, join, keep, clock, rng):
    boards = [join(broker, name) for name in ("attic", "barn", "cellar")]
    changes = [keep(board) for board in boards]
    door = join(broker, "attic")  # another process's connection
    await door.pay("Pip", 25)
    score = await door.daily("Pip", rng)
    await shows(boards[1], ("Pip", 1025, "attic"))
    clock.now += DAY
    await shows(boards[2], ("Pip", score, "attic"), "daily")
    assert changes[1] and changes[2]


async def test_a_quiet_board_publishes_nothing(broker, join, keep, caplog):
    keep(join(broker, "attic"))
    await logs(caplog, "in step")
    first = await broker.retained("barn", ATTIC)
    await asyncio.sleep(0.3)
    assert await broker.retained("barn", ATTIC) == first is not None


async def test_an_outage_is_logged_once_and_loses_nothing(broker, join, keep, caplog):
    attic, barn = join(broker, "attic"), join(broker, "barn")
    caplog.clear()
    keep(attic)
    await logs(caplog, "in step")
    broker.stop(forget=True)
    await attic.pay("Pip", 25)
    await logs(caplog, "keeps trying")
    await asyncio.sleep(0.3)
    broker.start()
    await logs(caplog, "in step", 2)
    await barn.sync()
    assert await barn.listed("richest") == [("Pip", 1025, "attic")]
    assert [record.levelname for record in caplog.records] == ["INFO", "WARNING", "INFO"]
    assert attic.config.league.password not in caplog.text


@pytest.mark.parametrize("payload", [b"", b"noise", sealed("attic", NOON - 5)])
async def test_a_board_puts_back_its_own_message(open_broker, join, keep, caplog, payload):
    attic = join(open_broker, "attic")
    await attic.pay("Pip", 0)
    keep(attic)
    await logs(caplog, "in step")
    await open_broker.retain(None, ATTIC, payload)

    async def mended():
        return b'"Pip"' in (await open_broker.retained(None, ATTIC) or b"")

    await until(mended)


async def test_two_halls_under_one_name_are_told(broker, join, keep, caplog):
    twin = join(broker, "attic", folder="twin")
    await twin.pay("Zed", 0)
    keep(join(broker, "attic"))
    await logs(caplog, "in step")
    await twin.sync()
    await logs(caplog, "another hall is using this name")


async def test_a_flood_is_logged_once_and_others_are_still_heard(broker, join, keep, caplog):
    attic, cellar = join(broker, "attic"), join(broker, "cellar")
    keep(attic)
    await logs(caplog, "in step")
    await cellar.pay("Pip", 1)
    async with broker.client("barn") as client:
        for step in range(300):
            await client.publish("dicehall/north/barn", sealed("barn", NOON + step, step))
            await client.publish("dicehall/north/barn", b"noise")
        await cellar.sync()
    await shows(attic, ("Pip", 1001, "cellar"))
    await shows(attic, ("Zed", 299, "barn"))
    await logs(caplog, "not signed")
    assert caplog.text.count("not signed") == 1


async def test_a_message_that_could_not_be_stored_is_fetched_again(broker, join, keep, monkeypatch):
    def fail_once(*_):
        monkeypatch.setattr(league, "save", save)
        raise StoreFailure("The disk is full.")

    save = league.save
    monkeypatch.setattr(league, "save", fail_once)
    await broker.retain("attic", ATTIC, sealed("attic"))
    barn = join(broker, "barn")
    keep(barn)
    await shows(barn, ("Zed", 5000, "attic"))


async def test_the_hourly_exchange_keeps_a_quiet_board_listed(
    broker, join, keep, clock, monkeypatch
):
    monkeypatch.setattr(service, "_STEPS_AN_EXCHANGE", 2)
    attic, barn = join(broker, "attic"), join(broker, "barn")
    await attic.pay("Pip", 0)
    keep(attic)
    keep(barn)
    for _ in range(2):
        await shows(barn, ("Pip", 1000, "attic"))
        clock.now += 50 * DAY


async def test_a_connection_ends_though_its_work_swallows_a_cancellation(broker, join, clock):
    config, begun = join(broker, "attic").config, asyncio.Event()

    async def stubborn(connection):
        begun.set()
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    task = asyncio.create_task(connected(config.league, Inbox(config, clock), stubborn))
    await begun.wait()
    task.cancel()
    await asyncio.wait([task], timeout=60)
    assert task.cancelled()
