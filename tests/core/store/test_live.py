import asyncio
import random

import pytest

from door.base.errors import Refused, Stale
from door.core import ledger
from door.core.play.live import LiveTable
from door.core.rounds import chat, seating
from engine.games import GAMES
from engine.record import parse_record
from engine.round import restore
from tests.support.live import challenge
from tests.support.random_play import random_move


async def sit(hall, caller, round_id):
    found = await hall.store.read(seating.for_player, caller.player, round_id)
    return LiveTable(found, hall.dice, hall.store, caller)


async def begin(hall, game, stake=100, faces=""):
    pip, zed = await hall.tables.caller(), await hall.tables.caller("Zed")
    round_id = await challenge(hall, pip, game, stake, zed.player)
    hall.dice.line_up(faces)
    tables = [await sit(hall, caller, round_id) for caller in (pip, zed)]
    await tables[1].accept()
    for table in tables:
        await table.catch_up()
    return tables


async def worths(hall, tables):
    return [await hall.tables.worth(table.caller) for table in tables]


@pytest.mark.parametrize("game", [key for key, game in GAMES.items() if game.has_opponent])
async def test_both_stakes_are_held_and_paid_exactly_once(hall, game):
    tables, rng = await begin(hall, game), random.Random(3)
    while (turn := tables[0].played.turn) is not None:
        assert await worths(hall, tables) == [(900, 100)] * 2
        await tables[turn].play(random_move(tables[turn].played, rng))
        await tables[1 - turn].catch_up()
    net = restore(parse_record(tables[0].row.record)).result()["net"]
    await hall.pass_days(8)
    assert await worths(hall, tables) == [(1000 + net, 0), (1000 - net, 0)]


async def test_the_seat_that_does_not_move_for_seven_days_forfeits(hall):
    tables = await begin(hall, "dice21", faces="16 3")
    await hall.pass_days(6.9)
    assert await worths(hall, tables) == [(900, 100)] * 2
    hall.clock.advance(0.2)
    with pytest.raises(Stale):
        await tables[1].play("roll")
    await hall.pass_days(0)
    assert await worths(hall, tables) == [(1100, 0), (900, 0)]


async def test_a_challenge_never_accepted_is_refunded(hall):
    pip = await hall.tables.caller()
    await challenge(hall, pip, "liar", 250, None)
    assert await hall.tables.worth(pip) == (750, 250)
    await hall.pass_days(7.1)
    await hall.pass_days(7.1)
    assert await hall.tables.worth(pip) == (1000, 0)


async def test_only_one_of_two_takers_gets_an_open_challenge(hall):
    round_id = await challenge(hall, await hall.tables.caller(), "liar", 100, None)
    takers = [await sit(hall, await hall.tables.caller(name), round_id) for name in ("Zed", "Ace")]
    results = await asyncio.gather(*(table.accept() for table in takers), return_exceptions=True)
    assert isinstance(results[1], Stale)
    assert await worths(hall, takers) == [(900, 100), (1000, 0)]


async def test_a_taker_who_cannot_pay_sees_no_dice(hall):
    round_id = await challenge(hall, await hall.tables.caller(), "barbudi", 100, None)
    table = await sit(hall, zed := await hall.tables.caller("Zed"), round_id)
    await hall.store.write(ledger.pay, zed.player, -901, "sysop")
    with pytest.raises(Refused, match=r"only \$99"):
        await table.accept()
    assert table.played.faces == ""


async def test_the_daily_cap_counts_winnings_and_stakes_still_out(hall):
    pip, zed = (table.caller for table in await begin(hall, "barbudi", 500, "61 33"))
    await challenge(hall, pip, "liar", 400, None)
    with pytest.raises(Refused, match=r"only \$100 more"):
        await challenge(hall, pip, "liar", 101, None)
    table = await sit(hall, pip, await challenge(hall, zed, "liar", 101, pip.player))
    with pytest.raises(Refused, match=r"only \$100 more"):
        await table.accept()
    await hall.pass_days(1)
    await table.accept()
    await table.catch_up()
    assert table.row.state == "open"


async def test_the_last_winner_starts_a_rematch_whoever_offers_it(hall):
    pip, zed = (table.caller for table in await begin(hall, "barbudi", 5, "61 33"))
    table = await sit(hall, pip, await challenge(hall, zed, "barbudi", 5, pip.player))
    assert table.view().first == table.seat == 1


async def test_chat_is_rate_limited_and_the_sysop_can_mute_it(hall):
    pip, zed = await begin(hall, "liar")
    for _ in range(chat.MOST_LINES):
        await pip.say("hello")
    with pytest.raises(Refused, match="every few seconds"):
        await pip.say("hello again")
    await zed.catch_up()
    assert zed.seating.said == "hello"
    zed.store = hall.reopen("[tables]\nchat = false")
    with pytest.raises(Refused, match="muted"):
        await zed.say("hi")
    await zed.catch_up()
    assert zed.seating.said == ""
