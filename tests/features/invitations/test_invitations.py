"""Inviting those one has played with, and being told of that or of a challenge."""

import re

import pytest

from door.base.errors import Refused
from door.core.accounts.calls import ActiveCall
from door.core.rounds import sitting
from door.features.invitations.service import MOST_TO_ALL, MOST_TO_ONE, invite
from tests.support.hosting import acquaint, host, open_table

AT_THE_TABLE = r"Sit down\?"


@pytest.fixture
def settings():
    return '[moderation]\nforbidden_words = ["darn"]'


@pytest.fixture
async def ann(hall):
    """With no screen. She has played with Pip."""
    await hall.serve()
    await acquaint(hall, "Ann", "Pip")
    return await hall.tables.caller("Ann", "LOCAL")


@pytest.fixture
def send(hall, ann):
    """Ann opens a table, and invites somebody to it. Returns the round."""

    async def send(line="", whom="Pip", round_id=None):
        round_id = round_id or (await open_table(hall, ann))[0]
        await hall.store.write(invite, ann, round_id, await hall.player(whom), line)
        return round_id

    return send


async def test_it_reaches_a_caller_in_the_midst_of_a_bet_and_takes_no_key(hall):
    await hall.serve()
    await acquaint(hall, "Ann", "Pip")
    ann, pip = await hall.call("Ann"), await hall.call()
    await pip.open("craps")
    await pip.type("2")
    await host(ann)
    await ann.type("i\r", "1 Pip .* on")
    await ann.type("1|04Come {and} play\r", "Pip is invited")
    await pip.see(r"Ann invites you to Poker Dice for \$0. Type /join to see it. Ann says:")
    await pip.see(r"\|04Come\s+\{and\} play")
    await pip.type("5")
    await pip.settle("Your bet.* 25")
    assert hall.query("SELECT count(*) FROM seats WHERE state = 'reserved'") == [(0,)]
    await pip.type("/join\r", AT_THE_TABLE)
    await pip.until(lambda: "invites you" not in pip.text)
    await pip.type("/join\r", "Table code:")


async def test_the_page_closes_when_the_round_begins(hall):
    await hall.serve()
    ann = await hall.call("Ann")
    await host(ann, "4ssssp")
    await ann.type("i\r", "You can invite anyone")
    hall.dice.line_up("61 2")
    await hall.store.write(sitting.sit, await hall.tables.caller("Pip", "LOCAL"), 1, hall.dice)
    await ann.asked("Roll or stand")


async def test_one_who_was_not_on_finds_it_in_the_main_hall_and_then_in_the_lobby(hall, send):
    hall.clock.advance(seconds=60)
    await send("Bring your luck")
    pip = await hall.call()
    await pip.see(r"(?s)AN INVITATION.*Poker Dice.*Press I.*Ann invites you to play for \$0")
    await pip.see("Since your last call:.*Ann says: Bring your luck")
    await pip.type("i", AT_THE_TABLE)
    await pip.to_menu()
    assert "AN INVITATION" not in pip.text
    await pip.type("l", r"1 Ann +Poker Dice +\$0 invites you")
    await pip.type("1", AT_THE_TABLE)


async def test_it_leaves_the_spotlight_when_the_table_closes(hall, ann, send):
    pip = await hall.call()
    round_id = await send()
    await pip.see("AN INVITATION")
    await hall.store.write(sitting.leave, ann, round_id, hall.dice)
    await pip.until(lambda: "AN INVITATION" not in pip.text and "invites" not in pip.text)
    await pip.type("/join\r", "Table code:")


async def test_a_challenge_is_announced_until_it_is_withdrawn(hall, ann):
    pip = await hall.call()
    await pip.open("scores")
    whom = ActiveCall(await hall.player(), 0)
    offer = await hall.tables.seat(ann, await hall.tables.offer(ann, whom, "liar", 25))
    await pip.see(r"Ann challenges you to Liar Dice for \$25")
    await offer.call_off()
    await pip.until(lambda: "challenges you" not in pip.text)
    await hall.tables.offer(ann, whom, "high", 5)
    await pip.see("to High Dice")
    await pip.type("/join\r", r"Ann will play you for \$5")


async def test_only_someone_played_with_can_be_invited_and_only_from_a_seat(hall, ann, send):
    zed = await hall.tables.caller("Zed", "LOCAL")
    with pytest.raises(Refused, match="cannot be invited"):
        await send(whom="Zed")
    with pytest.raises(Refused, match="no seat to offer"):
        await send(round_id=(await open_table(hall, zed, public=True))[0])
    assert hall.query("SELECT * FROM invitations") == []


async def test_its_line_is_moderated_as_chat_is(hall, send):
    for line, why in (("Darn it", "not allowed"), ("x" * 61, "too long")):
        with pytest.raises(Refused, match=why):
            await send(line)
    await send("You \x1b[2Jcoward")
    hall.sysop.ok("mute", "Ann")
    assert re.search(r"Ann +Pip +You \[2Jcoward", hall.sysop.ok("chat", "Ann"))
    with pytest.raises(Refused, match="muted"):
        await send("Hello")
    pip = await hall.call()
    await pip.type("i", AT_THE_TABLE)
    assert b"coward" not in pip.raw


async def test_nobody_can_be_pestered(hall, send):
    round_id = await send()
    with pytest.raises(Refused, match="already"):
        await send(round_id=round_id)
    for _ in range(MOST_TO_ONE - 1):
        await send()
    with pytest.raises(Refused, match="tomorrow"):
        await send()
    await hall.store.write(
        sitting.sit, await hall.tables.caller("Pip", "LOCAL"), round_id, hall.dice
    )
    await send()  # since one was welcome


async def test_nor_can_everybody(hall):
    names = [f"Friend {number}" for number in range(MOST_TO_ALL + 1)]
    await acquaint(hall, "Ann", *names)
    round_id, _ = await open_table(hall, ann := await hall.tables.caller("Ann", "LOCAL"))
    *first, last = [await hall.player(name) for name in names]
    for friend in first:
        await hall.store.write(invite, ann, round_id, friend, "")
    with pytest.raises(Refused, match="one hour"):
        await hall.store.write(invite, ann, round_id, last, "")


async def test_it_follows_a_merge_and_goes_with_a_reset(hall, send):
    await send()
    await hall.tables.caller("Zed", "LOCAL")
    hall.sysop.ok("merge", "Pip", "Zed", "--yes")
    assert hall.query("SELECT player FROM invitations") == [(await hall.player("Zed"),)]
    hall.sysop.ok("check")
    hall.sysop.ok("start-afresh", "--yes")
    assert hall.query("SELECT * FROM invitations") == []


async def test_the_audit_finds_one_that_admits_nobody(hall, send):
    await send()
    await hall.store.write(lambda tx: tx.clear("party_members"))
    assert "has not admitted" in str(hall.sysop.run("check"))
