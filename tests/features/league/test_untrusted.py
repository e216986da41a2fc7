"""Other boards that lie, shout or are broken."""

from datetime import date

import pytest
from aiomqtt import MqttError
from msgspec.structs import replace

from door.base.config import Config
from door.features.league.inbox import Inbox
from door.features.league.message import Purse, signed
from door.features.scores.store import high_scores
from tests.support.league.boards import LEAGUE, NOON, as_game, dice_of, play, sealed

BARN = "dicehall/north/barn"
LATER = sealed("barn", NOON + 1, 9999)
BAD = {
    "not signed": sealed("barn", NOON + 1, league=replace(LEAGUE, secret="a guess at the phrase")),
    "signed with": sealed("cellar", NOON + 1),
    "secret": b"\xff\x00 noise",
    "malformed": signed(LEAGUE, "barn", LATER[65:-9]),
    "larger than": signed(LEAGUE, "barn", LATER[65:] + b" " * 32768),
    "newer Dice Hall": signed(LEAGUE, "barn", LATER[65:].replace(b'"version":1', b'"version":2')),
}


async def test_a_bad_message_is_named_and_leaves_the_last_good_one(broker, join):
    attic = join(broker, "attic")
    await broker.retain("barn", BARN, sealed("barn"))
    await attic.sync()
    for reason, payload in BAD.items():
        await broker.retain("barn", BARN, payload)
        [complaint] = (await attic.sync()).complaints
        assert complaint.startswith("Board barn: ") and reason in complaint
        assert await attic.listed("richest") == [("Zed", 5000, "barn")]


async def test_the_shipped_broker_keeps_each_board_to_its_topic_and_size(broker):
    await broker.retain("cellar", BARN, LATER)
    with pytest.raises(MqttError):
        async with broker.client("barn") as client:
            await client.publish(BARN, b"x" * 70000, qos=1, retain=True, timeout=0.5)
    assert await broker.retained("attic", BARN) is None
    with pytest.raises(MqttError, match="Not authorized"):
        await broker.retain(None, BARN, LATER)


async def test_only_games_that_replay_are_listed(broker, join, rng):
    attic, true = join(broker, "attic"), as_game("Pip", play(rng))
    today = as_game("Early", play(rng, dice_of("2027-01-15")))
    games = (replace(true, name="Zed", score=1500), true)
    payload = sealed("barn", yahtsee=games, day=date(2027, 1, 15), daily=(today,))
    await broker.retain("barn", BARN, payload)
    assert (await attic.sync()).complaints == ["Board barn: 2 games failed the replay."]
    assert await attic.listed("yahtsee") == [("Pip", true.score, "barn")]
    assert (await attic.listed("boards"))[0] == ("barn", true.score, "barn")


async def test_names_are_inert_and_no_bankroll_is_touched(broker, join):
    attic = join(broker, "attic")
    await attic.pay("Pip", 0)
    names = ("Pip", "|04Zed", "@HANGUP@", "Zed\x1b[2J\r\n\x01r", "\x00")
    purses = tuple(Purse(name, 9999) for name in names)
    await broker.retain("barn", BARN, sealed("barn", hall="@X0C|04", richest=purses))
    await attic.sync()
    shown = [name for name, _, _ in await attic.listed("richest")]
    assert shown == ["Pip", "!04Zed", "*HANGUP*", "Zed[2J r", "?", "Pip"]
    assert ("*X0C!04", 0, "barn") in await attic.listed("boards")
    assert await attic.store.read(high_scores.richest, 9) == [("Pip", 1000, "")]


async def test_a_full_league_keeps_the_boards_it_has(open_broker, join):
    attic = join(open_broker, "attic", limits="league_boards = 3")
    await open_broker.retain(None, "dicehall/north/zoo", sealed("zoo"))
    await attic.sync()
    async with open_broker.client() as client:
        for board in (*(f"b{number}" for number in range(50)), "zoo"):
            payload = sealed(board, NOON + 1, 7)
            await client.publish(f"dicehall/north/{board}", payload, qos=1, retain=True)
    outcome = await attic.sync()
    assert (outcome.boards, len(outcome.complaints)) == (3, 20)
    assert ("Zed", 7, "zoo") in await attic.listed("richest")
    assert (await join(open_broker, "attic", limits="league_boards = 1").sync()).boards == 1


async def test_a_stock_broker_delivers_hundreds_of_boards_in_one_sync(open_broker, join):
    async with open_broker.client() as client:
        for board in (*(f"b{number}" for number in range(900)), "|04 odd", "attic"):
            payload = sealed(board, bankroll=len(board))
            await client.publish(f"dicehall/north/{board}", payload, qos=1, retain=True)
    outcome = await join(open_broker, "attic").sync()
    assert outcome.boards == 900
    assert outcome.complaints == ["Board ?: its topic is not a board's name."]


def test_a_flood_leaves_one_message_waiting_and_that_the_latest():
    inbox = Inbox(Config(league=replace(LEAGUE, board="attic")), lambda: NOON)
    for step in (*range(500), 7):
        inbox.offer(BARN, sealed("barn", NOON + step, step))
        inbox.offer(BARN, b"noise")
        inbox.offer(f"{BARN}{step}", b"noise")
    [(_, _, message)] = inbox.take(999)
    assert message.standings.richest[0].bankroll == 499
    assert (len(inbox.known), len(inbox.complaints)) == (1, 20)
