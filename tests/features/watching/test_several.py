"""Watching a table of friends, following it from round to round, and coming to have a seat."""

import asyncio

import pytest

from door.core.rounds import chat, moves, sitting
from tests.support import parties as friends
from tests.support.tour import step
from tests.support.watching import give_code, play_again, stand_all, watch
from tests.support.web.visitor import visitors

# At High Dice for three, where seat 0 starts.
ANN_WINS, ANN_AND_BOB_TIE = "611 66666 55555 11111", "611 66666 66666 11111"


@pytest.fixture
async def ida(hall):
    return await hall.call("Ida")


@pytest.fixture
async def three(hall, ida):
    return await friends.callers(hall, 3)


async def begin(hall, people, faces=ANN_WINS, stake=5, seats=6, **kind):
    """With room for more in the next round."""
    hall.dice.line_up(faces)
    round_id = await friends.open_table(hall, people[0], "high", seats, stake, **kind)
    for caller in people[1:]:
        await friends.sit(hall, caller, round_id)
    if seats > len(people):
        await hall.store.write(sitting.start_early, people[0], round_id, hall.dice)
    return round_id


@pytest.mark.parametrize("game", ["poker", "high", "dice21", "yahtsee"])
async def test_six_seats_with_a_guest_and_characters_are_watched_and_played_back(hall, ida, game):
    people = [*await friends.callers(hall, 3), await hall.tables.guest("Gus")]
    round_id = await friends.seated(hall, people, game, characters=(0, 2))
    await ida.open("watching", r"1 \w.*, .* \+\d .* free +4 of 4 on")
    await step(ida, "1", "Waiting for (Ann|Bob|Cy|Gus)")
    assert all(name in ida.text for name in ("Ann", "Bob", "Cy", "Gus", "Puddle", "Old Hoot"))
    row = await friends.play_out(hall, people, round_id)
    await ida.asked("The round is over")
    await step(ida, "/plain\rpe", "the end")
    assert "Old Hoot: of the house" in ida.text and b"You " not in ida.raw[-1500:]
    await step(ida, "qq", "Watch which")
    winners = sum(seat.place == 1 for seat in row.seats)
    await ida.see("beat 5 others" if winners == 1 else "shared it")


async def test_a_shared_pot_is_told_and_listed(hall, ida, three):
    round_id = await begin(hall, three, ANN_AND_BOB_TIE)
    await watch(ida, "Waiting for Ann")
    await ida.see(r"\$15 in the pot")
    await stand_all(hall, three, round_id)
    await ida.see(r"The \$15 pot is shared")
    await step(ida, "q", "Watch which")
    await ida.see(r"6 Ann, Bob shared it +High Dice +\$5")


async def test_a_link_names_all_who_play(hall, three):
    round_id = await friends.seated(hall, three, characters=(0,))
    async with visitors(await hall.serve_web()) as visit:
        page = await (await visit().get(f"/rounds/{round_id}")).text()
    assert "Ann, Bob, Cy and Puddle at Poker Dice" in page


@pytest.mark.parametrize("settings", ["tables.live_turn_seconds = 40"])
async def test_a_watcher_sees_the_clock_a_missed_turn_and_why_a_seat_has_gone(hall, ida):
    for name in friends.NAMES[:3]:
        await hall.call(name)
    three = [await friends.call_of(hall, name) for name in friends.NAMES[:3]]
    round_id = await begin(hall, three, live=True)
    await watch(ida, "Waiting for Ann")
    await ida.see(r"Ann has \d:\d\d")
    await hall.store.write(moves.resign, three[2], round_id, hall.dice)
    await ida.see("Cy resigns")
    await ida.see("resigned")
    await step(ida, "/plain\r", "Waiting for Ann")
    await asyncio.sleep(40)
    await ida.see("Ann's time ran out, so the hall played")


async def test_a_watcher_follows_the_party_to_another_game(hall, ida, three):
    round_id = await begin(hall, three)
    await watch(ida)
    await stand_all(hall, three, round_id)
    await ida.asked("Stay for any rematch")
    await play_again(hall, three, round_id, "yahtsee")
    await ida.see("YAHTSEE LIVE")
    await ida.asked("Waiting for")


async def test_one_who_asks_for_a_seat_is_taken_to_it_when_it_is_kept(hall, ida, three):
    round_id = await begin(hall, three)
    await hall.store.write(chat.say, three[0], round_id, "before she came")
    await watch(ida)
    await ida.type("+", "You have asked for a seat")
    await stand_all(hall, three, round_id)
    await ida.asked("Stay for your seat")
    await play_again(hall, three[:1], round_id, "poker", 7)
    await ida.see("Ida +kept for you")
    await ida.asked(r"put \$7 in the pot")
    await hall.store.write(chat.say, three[0], round_id, "welcome")
    await ida.see("Ann says: welcome")
    assert await hall.bankroll("Ida") == 1000 and b"she came" not in ida.raw


async def test_an_open_seat_is_offered_and_a_full_table_offers_none(hall, ida, three):
    round_id = await begin(hall, three, seats=3)
    await watch(ida)
    await stand_all(hall, three, round_id)
    await ida.settle("Stay for any rematch")
    offer = await play_again(hall, three[:1], round_id, "poker")
    await ida.settle("Stay for any rematch")
    assert "seat" not in ida.text
    await hall.store.write(sitting.leave, three[1], offer, hall.dice)
    await ida.asked("The next has an open seat")
    await step(ida, "+", "Sit down")


async def test_a_guest_needs_a_nickname_to_ask_for_a_seat(hall, three):
    await begin(hall, three, stake=0)
    async with visitors(await hall.serve_web()) as visit:
        tab = await visit().come_in("")
        await tab.tap("t1+", "Your nickname")
        assert not hall.query("SELECT 1 FROM party_members WHERE asked NOT NULL")
        await tab.tap("Gus\r", "You have asked")
    assert hall.query("SELECT count(*) FROM party_members WHERE asked NOT NULL") == [(1,)]


async def test_its_address_leads_a_member_to_the_table_and_anyone_else_to_watch(hall, three):
    round_id = await begin(hall, three)
    async with visitors(await hall.serve_web()) as visit:
        member, other = await visit().come_in("Mo"), await visit().come_in("Otto")
        await give_code(hall, round_id, "Mo")
        for tab, asked in ((member, "in the midst of a round"), (other, "Waiting for Ann")):
            await tab.go(f"rounds/{round_id}")
            assert asked in tab.label
        await member.tap("w", "Waiting for Ann")


async def test_a_player_who_picks_their_own_table_has_their_seat(hall, ida, three):
    await begin(hall, [await friends.call_of(hall, "Ida"), *three[:2]], public=False)
    await ida.open("watching", "1 Private: Ida, Ann, Bob")
    await step(ida, "1", "Roll which")
