"""What a block keeps from a player, and how little the other learns of it."""

import pytest

from door.base.errors import Refused
from door.core.accounts.calls import ActiveCall
from door.core.rounds import offers, sitting
from door.features.blocking.service import block
from door.features.invitations.service import invite
from door.features.wall import store as posts
from tests.support import parties
from tests.support.hosting import acquaint, host, open_table
from tests.support.tour import step


@pytest.fixture
async def troll(hall):
    """With no screen. Pip has played with them, and blocked them."""
    await hall.serve()
    await acquaint(hall, "Pip", "Troll")
    pip, troll = (
        await hall.tables.caller("Pip", "LOCAL"),
        await hall.tables.caller("Troll", "LOCAL"),
    )
    await hall.store.write(block, pip, troll.player)
    await hall.tables.hang_up(pip)
    return troll


async def test_they_cannot_challenge_or_invite_until_unblocked(hall, troll):
    pip, whom = await hall.call(), ActiveCall(await hall.player(), 0)
    round_id, _ = await open_table(hall, troll)
    with pytest.raises(Refused, match="That player is not taking challenges"):
        await hall.tables.offer(troll, whom)
    with pytest.raises(Refused, match="cannot be invited"):
        await hall.store.write(invite, troll, round_id, whom.player, "")
    assert await hall.bankroll("Troll") == 1000
    await pip.type("/unblock tro\r", "Troll is no longer blocked")
    await hall.tables.offer(troll, whom)
    await hall.store.write(invite, troll, round_id, whom.player, "")


async def test_they_cannot_sit_at_the_players_table_or_find_it(hall, troll):
    code = await host(await hall.call(), "p")
    challenge = await hall.tables.offer(await hall.tables.caller("Pip", "LOCAL"), None)
    for round_id in (challenge - 1, challenge):
        with pytest.raises(Refused, match="no seat for you"):
            await hall.store.write(sitting.sit, troll, round_id, hall.dice)
    caller = await hall.call("Troll")
    await caller.type(f"/join {code}\r", "No table is open with that code")
    await caller.type("g", "No public table")
    await caller.open("lobby")
    assert "wants" not in caller.text


async def test_a_block_calls_off_their_challenge_and_hides_their_invitation(hall):
    await hall.serve()
    await acquaint(hall, "Pip", "Troll")
    pip, troll = await hall.call(), await hall.tables.caller("Troll", "LOCAL")
    whom = ActiveCall(await hall.player(), 0)
    await hall.tables.offer(troll, whom, stake=40)
    await hall.store.write(invite, troll, (await open_table(hall, troll))[0], whom.player, "")
    await pip.see("Troll invites you")
    await pip.type("lb", "1 Troll +no")
    await pip.type("1", "1 Troll +blocked")
    await pip.to_menu()
    await pip.until(lambda: "Troll invites" not in pip.text and "challenges" not in pip.text)
    assert await hall.bankroll("Troll") == 1000


async def test_their_chat_is_never_sent_to_the_player(hall, troll):
    ann, pip = await hall.tables.caller("Ann", "LOCAL"), await hall.call()
    round_id, code = await open_table(hall, ann, public=True)
    await hall.store.write(sitting.sit, troll, round_id, hall.dice)
    await step(pip, f"/join {code}\r", "Sit down")
    await step(pip, "\r", "Waiting for the others")
    for caller, line in ((troll, "Boo"), (ann, "Welcome")):
        await (await hall.tables.seat(caller, round_id)).say(f"{line} at the table")
        await hall.store.write(posts.add, caller, "lobby", f"{line} here")
    await pip.see("Welcome at the table")
    await pip.to_menu()
    await pip.type("l", "Welcome here")
    assert b"Boo" not in pip.raw


@pytest.mark.parametrize(
    ("keys", "reply"),
    [
        ("/block pip\r", "cannot block yourself"),
        ("/block nobody\r", "No one player"),
        ("/unblock pip\r", "have not blocked Pip"),
        ("/block\r", "You have blocked nobody"),
    ],
)
async def test_a_slip_is_explained(pip, keys, reply):
    await pip.type(keys, reply)


async def test_it_follows_either_player_through_a_merge(hall, troll):
    for old, kept in (("Troll", "Ogre"), ("Pip", "Zed")):
        await hall.tables.caller(kept, "LOCAL")
        hall.sysop.ok("merge", old, kept, "--yes")
    pair = await hall.player("Zed"), await hall.player("Ogre")
    assert hall.query("SELECT * FROM blocks") == [pair]
    hall.sysop.ok("merge", "Ogre", "Zed", "--yes")
    assert hall.query("SELECT * FROM blocks") == []


async def test_a_table_has_kept_up_while_the_page_was_over_it(hall, pip):
    await host(pip)
    await step(pip, "/block\r", "unblock whom")
    await parties.sit(hall, await hall.tables.caller("Ann"), 1)
    await pip.see("1 Ann +no")
    await pip.type("q", "2 of 6 seats")


async def after_a_round(hall, blocker, blocked):
    """Of Ann's table with Bob and Cy. Returns the three by name, and a way to play again."""
    people = await parties.callers(hall, 3)
    row = await parties.play_out(hall, people, await parties.seated(hall, people))
    named = dict(zip(parties.NAMES, people, strict=False))
    await hall.store.write(block, named[blocker], named[blocked].player)

    async def play_again(name):
        terms = offers.Terms("poker", 3)
        round_id = await hall.store.write(
            offers.play_again, named[name], row.party, terms, hall.dice
        )
        return await parties.row_of(hall, round_id)

    return named, play_again


@pytest.mark.parametrize(
    ("blocker", "blocked", "proposer", "reserved"),
    [
        ("Ann", "Cy", "Ann", {"Bob"}),
        ("Ann", "Cy", "Bob", {"Ann"}),
        ("Bob", "Cy", "Bob", {"Ann"}),
        ("Cy", "Ann", "Ann", {"Bob"}),
        ("Bob", "Cy", "Ann", {"Bob", "Cy"}),  # neither is asking the other, or hosting them
    ],
)
async def test_playing_again_reserves_no_seat_against_a_block(
    hall, blocker, blocked, proposer, reserved
):
    named, play_again = await after_a_round(hall, blocker, blocked)
    offer = await play_again(proposer)
    assert set(offer.awaited) == {named[name].player for name in reserved}


async def test_they_cannot_play_again_by_sitting_down_before_the_host(hall):
    _, play_again = await after_a_round(hall, "Ann", "Cy")
    with pytest.raises(Refused, match="no seat for you"):
        await play_again("Cy")
    await play_again("Bob")
    with pytest.raises(Refused, match="no seat for you"):
        await play_again("Cy")
