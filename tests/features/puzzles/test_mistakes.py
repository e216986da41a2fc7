"""A caller's own mistakes, as puzzles."""

from door.base.ticket import Ticket
from door.core import arrivals
from tests.support.tour import step


async def stand_on_16(hall, pip):
    hall.dice.line_up("61 556 666")
    await pip.open("dice21")
    await pip.bet(10, then="You have 16")
    await pip.stand(then="Your bet")
    await pip.to_menu()


async def test_a_slip_is_asked_again_until_it_is_right(hall, pip):
    await stand_on_16(hall, pip)
    await pip.open("puzzles")
    for _ in range(2):
        assert "1 to put right" in pip.text
        await step(pip, "s", "You have 16")
        await step(pip, "s", "seen why")
        assert "yours, your slip" in pip.text and "asked again" in pip.text
        await step(pip, "q", "Which puzzle")
    await step(pip, "s", "You have 16")
    await step(pip, "r", "seen why")
    assert "Now it is put right" in pip.text
    await step(pip, "q", "Which puzzle")
    await pip.type("s", "no slips to put right")
    assert await hall.bankroll() == 990


async def test_none_comes_from_an_open_round_or_the_daily_until_its_day_is_over(hall):
    await (await hall.call()).hang_up()
    player, ticket = await hall.player(), Ticket("telnet")
    caller = (await hall.store.write(arrivals.begin, player, hall.process, ticket)).caller
    await hall.tables.play(caller, "yahtsee", "66666 12345", None, "score o")
    await hall.tables.finish(await hall.tables.open(caller, "daily"))
    await hall.tables.hang_up(caller)
    pip = await hall.call()
    await pip.open("puzzles")
    assert "none to put right" in pip.text
    await pip.to_menu()
    await hall.pass_days(1)
    await pip.open("puzzles")
    assert "none to put right" not in pip.text
    sql = "SELECT DISTINCT kind FROM slips JOIN rounds ON rounds.id = round"
    assert hall.query(sql) == [("daily",)]
