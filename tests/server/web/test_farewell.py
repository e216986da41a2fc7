"""The farewell adds up a visit, however many times the page was loaded."""

import pytest

from tests.support.caller import F7
from tests.support.web.visitor import visitors


async def farewell(visitor):
    tab = await visitor.open("Pick a game|Your bet")
    await tab.send(F7)
    await tab.bye()
    return tab.text


@pytest.mark.parametrize("name", ["Pip", ""], ids=["a member", "a guest"])
@pytest.mark.parametrize(
    ("away", "told"), [(5, "After 1 round, you are up $10."), (7200, "You only looked in")]
)
async def test_a_reload_is_the_same_visit(hall, name, away, told):
    async with visitors(await hall.serve_web()) as visit:
        visitor = visit()
        tab = await visitor.come_in(name)
        await tab.sit_at("chuck", "Your bet")
        hall.dice.line_up("411")
        await tab.tap("10 4\r", r"\$1,010")
        await tab.close()
        await hall.store.written()
        hall.clock.advance(seconds=away)
        assert told in await farewell(visitor)
        assert "You only looked in" in await farewell(visitor)
