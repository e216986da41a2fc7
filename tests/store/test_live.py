import asyncio
import random

import pytest

from door.errors import Refused, Stale
from door.play.tables.live import LIVE_GAMES, LiveTable, challenge
from door.store.accounts import ledger
from door.store.rounds import challenges
from engine.record import parse_record
from engine.round import restore
from tests.support.random_play import random_move


async def sit(room, caller, round_id):
    seating = await room.store.read(challenges.seating, caller.player, round_id)
    return LiveTable(seating, room.dice, room.store, caller)


async def begin(room, game, stake=100, faces=""):
    pip, zed = await room.caller(), await room.caller("Zed")
    round_id = await challenge(room.store, pip, game, stake, zed.player)
    room.dice.line_up(faces)
    tables = [await sit(room, caller, round_id) for caller in (pip, zed)]
    await tables[1].accept()
    await tables[0].catch_up()
    return tables


async def worths(room, tables):
    return [await room.worth(table.caller) for table in tables]


@pytest.mark.parametrize("game", LIVE_GAMES)
async def test_both_stakes_are_held_and_paid_exactly_once(room, game):
    tables, rng = await begin(room, game), random.Random(3)
    while (turn := tables[0].played.turn) is not None:
        assert await worths(room, tables) == [(900, 100)] * 2
        await tables[turn].play(random_move(tables[turn].played, rng))
        await tables[1 - turn].catch_up()
    net = restore(parse_record(tables[0].row.record)).result()["net"]
    await room.pass_days(8)
    assert await worths(room, tables) == [(1000 + net, 0), (1000 - net, 0)]


async def test_the_seat_that_does_not_move_for_seven_days_forfeits(room):
    tables = await begin(room, "dice21", faces="16 3")
    await room.pass_days(6.9)
    assert await worths(room, tables) == [(900, 100)] * 2
    room.clock.advance(0.2)
    with pytest.raises(Stale):
        await tables[1].play("roll")
    await room.pass_days(0)
    assert await worths(room, tables) == [(1100, 0), (900, 0)]


async def test_a_challenge_never_accepted_is_refunded(room):
    pip = await room.caller()
    await challenge(room.store, pip, "liar", 250, None)
    assert await room.worth(pip) == (750, 250)
    await room.pass_days(7.1)
    await room.pass_days(7.1)
    assert await room.worth(pip) == (1000, 0)


async def test_only_one_of_two_takers_gets_an_open_challenge(room):
    round_id = await challenge(room.store, await room.caller(), "liar", 100, None)
    takers = [await sit(room, await room.caller(name), round_id) for name in ("Zed", "Ace")]
    results = await asyncio.gather(*(table.accept() for table in takers), return_exceptions=True)
    assert isinstance(results[1], Stale)
    assert await worths(room, takers) == [(900, 100), (1000, 0)]


async def test_a_taker_who_cannot_pay_sees_no_dice(room):
    round_id = await challenge(room.store, await room.caller(), "barbudi", 100, None)
    table = await sit(room, zed := await room.caller("Zed"), round_id)
    await room.store.write(ledger.pay, zed.player, -901, "sysop")
    with pytest.raises(Refused, match=r"only \$99"):
        await table.accept()
    assert table.played.faces == ""


async def test_the_daily_cap_counts_winnings_and_stakes_still_out(room):
    pip, zed = (table.caller for table in await begin(room, "barbudi", 500, "61 33"))
    await challenge(room.store, pip, "liar", 400, None)
    with pytest.raises(Refused, match=r"only \$100 more"):
        await challenge(room.store, pip, "liar", 101, None)
    table = await sit(room, pip, await challenge(room.store, zed, "liar", 101, pip.player))
    with pytest.raises(Refused, match=r"only \$100 more"):
        await table.accept()
    await room.pass_days(1)
    await table.accept()
    assert table.row.state == "open"


async def test_the_last_winner_starts_a_rematch_whoever_offers_it(room):
    pip, zed = (table.caller for table in await begin(room, "barbudi", 5, "61 33"))
    table = await sit(room, pip, await challenge(room.store, zed, "barbudi", 5, pip.player))
    assert table.view().first == table.seat == 1


async def test_chat_is_rate_limited_and_the_sysop_can_mute_it(room):
    pip, zed = await begin(room, "liar")
    await pip.say("hello")
    with pytest.raises(Refused, match="every few seconds"):
        await pip.say("hello again")
    await zed.catch_up()
    assert zed.seating.said == "hello"
    zed.store = room.reopen("[tables]\nchat = false")
    with pytest.raises(Refused, match="muted"):
        await zed.say("hi")
    await zed.catch_up()
    assert zed.seating.said == ""
