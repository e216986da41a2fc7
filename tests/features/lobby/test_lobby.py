"""A real challenge can always be found, and those that one player receives are bounded."""

import pytest

from door.base.errors import Refused
from door.core.rounds.offers import MOST_RECEIVED
from door.core.rounds.stakes import MOST_TABLES


async def flood(hall, accounts, each, stake, opponent=None):
    for number in range(accounts):
        pest = await hall.tables.caller(f"Pest {number}")
        for _ in range(each):
            await hall.tables.offer(pest, opponent, stake=stake)


def received(hall):
    return hall.query(
        """SELECT name, held FROM rounds JOIN seats ON round = rounds.id AND seat = 0
           JOIN players ON players.id = player
           WHERE rounds.state = 'offered' ORDER BY rounds.id"""
    )


@pytest.mark.parametrize(("idle", "real"), [(0, 0), (0, 25), (1, 0)])
@pytest.mark.parametrize("comes_first", [True, False])
async def test_a_few_accounts_cannot_push_a_challenge_off_the_page(hall, idle, real, comes_first):
    zed = await hall.tables.caller("Zed")
    if comes_first:
        await hall.tables.offer(zed, None, "poker", real)
    await flood(hall, 4, MOST_TABLES, idle)
    if not comes_first:
        await hall.tables.offer(zed, None, "poker", real)
    await (await hall.call()).type("l", "Zed +Poker Dice")


async def test_paging_reaches_the_last_of_any_number(hall):
    await hall.tables.offer(await hall.tables.caller("Zed"), None, "poker", 0)
    await flood(hall, 45, 1, 1)
    pip = await hall.call()
    for key, top in zip("lnnnn", (44, 35, 26, 17, 8), strict=True):
        await pip.type(key, f"1 Pest {top} ")
    await pip.type("n", "1 Zed +Poker Dice")


async def test_challenges_received_are_bounded_and_a_larger_one_still_gets_in(hall):
    pip, zed = await hall.tables.caller(), await hall.tables.caller("Zed")
    await flood(hall, MOST_RECEIVED, 1, 1, pip)
    before = received(hall)
    with pytest.raises(Refused, match="Pip has too many challenges waiting"):
        await hall.tables.offer(zed, pip, stake=1)
    assert (received(hall), await hall.tables.worth(zed)) == (before, (1000, 0))
    await hall.tables.offer(zed, pip, stake=2)
    assert received(hall) == [*before[:-1], ("Zed", 2)]
    assert hall.sysop.money()[before[-1][0]] == (1000, 0)
    hall.sysop.ok("check")


async def test_one_challenger_cannot_take_every_place(hall):
    pip, zed = await hall.tables.caller(), await hall.tables.caller("Zed")
    await flood(hall, 1, MOST_RECEIVED, 100, pip)
    await hall.tables.offer(zed, pip, stake=0)
    assert received(hall) == [("Pest 0", 100)] * (MOST_RECEIVED - 1) + [("Zed", 0)]
