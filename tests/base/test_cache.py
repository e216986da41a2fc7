import asyncio

import pytest

from door.base.cache import Cached


class Source:
    """Each read waits until the test answers it."""

    def __init__(self):
        self.reads = []
        self.cached = Cached(self._read)

    def _read(self):
        self.reads.append(asyncio.get_running_loop().create_future())
        return self.reads[-1]

    async def ask(self, max_age):
        asking = asyncio.create_task(self.cached.get(max_age))
        for _ in range(2):
            await asyncio.sleep(0)
        return asking


async def test_a_crowd_shares_one_read_though_the_first_hangs_up():
    source = Source()
    first, second = await source.ask(5), await source.ask(5)
    first.cancel()
    (read,) = source.reads
    read.set_result("news")
    assert await second == await source.cached.get(5) == "news"


async def test_an_answer_is_read_again_once_it_is_too_old_for_whoever_asks(monkeypatch):
    source = Source()
    monkeypatch.setattr("door.base.cache.monotonic", lambda: 100)
    source.cached.put("old")
    monkeypatch.setattr("door.base.cache.monotonic", lambda: 103)
    assert await source.cached.get(4) == "old"
    asking = await source.ask(2)
    source.reads[0].set_result("new")
    assert await asking == "new"


async def test_a_slow_read_does_not_replace_a_later_one():
    source = Source()
    slow, fresh = await source.ask(5), await source.ask(0)
    source.reads[1].set_result("later")
    source.reads[0].set_result("earlier")
    assert (await slow, await fresh, await source.cached.get(5)) == ("earlier", "later", "later")


async def test_a_failure_is_not_kept():
    source = Source()
    asking = await source.ask(5)
    source.reads[0].set_exception(OSError())
    with pytest.raises(OSError):
        await asking
    asking = await source.ask(5)
    source.reads[1].set_result("news")
    assert await asking == "news"
