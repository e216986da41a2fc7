"""A caller whose player is removed between any two reads is told so, and nothing goes wrong."""

import itertools
import logging

import pytest

from door.core.store import Store
from door.sysop import removal


@pytest.mark.parametrize("keys", ["lq", "rq", "mq", "cq", "d", "pq", "sq"])
async def test_whenever_it_happens(hall, monkeypatch, caplog, keys):
    await hall.serve()
    real = Store.read
    for nth in itertools.count():
        pip = await hall.call(f"Pip{nth}", quick=False)
        player, reads = await hall.player(f"Pip{nth}"), itertools.count()
        is_removed = False

        async def read(store, operation, *arguments, nth=nth, player=player, reads=reads):
            nonlocal is_removed
            if player in arguments and next(reads) == nth:
                await store.write(removal.delete, player)
                is_removed = True
            return await real(store, operation, *arguments)

        with monkeypatch.context() as patched:
            patched.setattr(Store, "read", read)
            for key in keys:
                if not is_removed:
                    await pip.type(key)
                    await pip.settle("")
        if not is_removed:
            break
        await pip.see("removed you from the hall|something went wrong")
        assert "went wrong" not in pip.text
        await pip.hang_up()
    assert nth > 0 and not [each for each in caplog.records if each.levelno >= logging.ERROR]
