"""A private table is for those who have had its code. Tests compare the bytes that others get."""

import asyncio
import re

import pytest

from door.base.errors import Refused
from door.core.rounds import chat, moves, sitting
from door.features.watching.service.feeds import feeds_of
from door.features.watching.service.listing import FRESH_SECONDS, table_list_of
from door.features.watching.service.reels import GONE, playbacks_of
from door.sysop import voiding
from tests.support import parties as friends
from tests.support.caller import F3
from tests.support.hall import open_hall
from tests.support.tour import step
from tests.support.watching import give_code, play_again, remove, stand_all, watch
from tests.support.web.visitor import visitors

ANN_WINS, ANN_JUST_WINS = "611 66666 55555 11111", "611 44445 44444 33333"
ROUNDS = ("rounds/{}", "rounds/{}/playback", "lobby/{}")
PAGES = ("tables", "lobby", *(each.format(number) for each in ROUNDS for number in (1, 2, 3)))


@pytest.fixture
def one_code(monkeypatch):
    """For comparing two halls, as one who has had the code sees them."""
    monkeypatch.setattr("door.core.rounds.parties._new_code", lambda tx: "BCDFGHJK")


async def private_evening(hall, people, faces=ANN_WINS, *, public=False):
    """Round 1 is over, 2 is in play, and 3 is another party's offer."""
    hall.dice.line_up(faces)
    first = await friends.seated(hall, people, "high", public=public)
    await hall.store.write(chat.say, people[0], first, "between ourselves")
    await stand_all(hall, people, first)
    await play_again(hall, people, first, "poker")
    await friends.open_table(hall, people[1], "dice21", public=public)
    await asyncio.sleep(FRESH_SECONDS)


def pages_of(tab):
    """Without the numbers of its questions, or a new account's recovery code."""
    pages = (re.sub(r'"turn":\d+,|(\w{4}-){3}\w{4}', "", each) for each in tab.raw)
    return "\n".join(dict.fromkeys(pages)).encode()


async def outsiders_bytes(folder, evening):
    """In ANSI, in plain text, to a browser, and as web pages."""
    folder.mkdir()
    async with open_hall(folder) as hall, visitors(await hall.serve_web()) as visit:
        people = await friends.callers(hall, 3)
        ansi, plain = await hall.call("Ida"), await hall.call("Otto")
        await step(plain, "/plain\r", "Pick a game")
        visitor = visit()
        tab = await visitor.come_in("")
        await evening(hall, people)
        for caller in (ansi, plain):
            await step(caller, "o", ".")
        await asyncio.sleep(5)
        starts, web = [len(each.raw) for each in (ansi, plain)], []
        for caller in (ansi, plain):
            for keys, prompt in (("t", "Watch which"), ("l", "Your choice"), ("", "Pick a game")):
                await step(caller, F3, "Pick a game")
                await step(caller, keys, prompt)
            await asyncio.sleep(5)
            # Away from the menu, which catches the next caller's steps or not as its refresh falls.
            await step(caller, "o", ".")
            await asyncio.sleep(5)  # until the others are told where this caller is
        await tab.go("tables")
        tab.raw.clear()
        for address in PAGES:
            await tab.go("")
            await tab.go(address)
            page = await visitor.get(f"/{address}")
            web.append(f"{page.status} {await page.text()}".replace(hall.url, ""))
        sent = ansi.raw[starts[0] :], plain.raw[starts[1] :], pages_of(tab), "".join(web).encode()
        return [bytes(each) for each in sent]


async def test_to_an_outsider_a_private_table_is_as_if_it_never_was(tmp_path):
    async def nothing(hall, people):
        await asyncio.sleep(FRESH_SECONDS)

    async def in_public(hall, people):
        await private_evening(hall, people, public=True)

    without = await outsiders_bytes(tmp_path / "none", nothing)
    assert await outsiders_bytes(tmp_path / "private", private_evening) == without
    public = await outsiders_bytes(tmp_path / "public", in_public)
    assert all(one != other for one, other in zip(public, without, strict=True))


async def test_a_players_record_counts_a_private_round_but_has_no_more_of_it(tmp_path):
    async def record(folder, faces, opponents, public=False):
        folder.mkdir()
        async with open_hall(folder) as hall, visitors(await hall.serve_web()) as visit:
            ann, *others = await friends.callers(hall, 5)
            await private_evening(hall, [ann, *others[opponents]], faces, public=public)
            visitor = visit()
            tab = await visitor.come_in("")
            await hall.grade()
            tab.raw.clear()
            for address in ("players/Ann", "players/Ann/2", "high-scores/news"):
                await tab.go(address)
            page = await (await visitor.get("/players/Ann")).text()
            return pages_of(tab) + page.replace(hall.url, "").encode()

    won = await record(tmp_path / "one", ANN_WINS, slice(2))
    assert won == await record(tmp_path / "twin", ANN_JUST_WINS, slice(2, 4))
    assert b"play back" not in won
    assert b"play back" in await record(tmp_path / "public", ANN_WINS, slice(2), public=True)


@pytest.fixture
async def ida(hall):
    return await hall.call("Ida")


@pytest.fixture
async def people(hall, ida):
    people = await friends.callers(hall, 3)
    await private_evening(hall, people)
    return people


async def test_a_member_finds_its_table_and_results_which_are_in_no_shared_list(hall, ida, people):
    await give_code(hall, 1, "Ida")
    await ida.open("watching", r"1 Private: Ann, Bob, Cy +Poker Dice")
    await ida.see("6 Private: Ann beat 2 others +High Dice")
    await step(ida, "6e", "the end")
    await step(ida, "q", "Watch which")
    await friends.play_out(hall, people, 2)
    await ida.see("7 Private: Ann beat 2 others +High Dice")
    otto = await hall.call("Otto")
    await otto.open("watching", "No table is in play")
    assert b"Private" not in otto.raw and not table_list_of(hall.running).latest.finished


async def test_what_a_member_has_open_is_not_given_to_an_outsider(hall, ida, people):
    """A process keeps one feed and one reel for all who look."""
    await give_code(hall, 1, "Ida")
    await playbacks_of(hall.running).of_round(await hall.player("Ida"), 1)
    await watch(ida)
    otto = (await hall.tables.caller("Otto")).player
    for is_void in (False, True):
        if is_void:
            await hall.store.write(voiding.void, await friends.row_of(hall, 1), "a test")
        for round_id in (1, 2, 3, 99):
            for look in (playbacks_of(hall.running).of_round, feeds_of(hall.running).party_for):
                with pytest.raises(Refused, match=GONE):
                    await look(otto, round_id)


async def test_private_rounds_do_not_shorten_the_list_on_a_record(hall, ida):
    ann, bob = people = await friends.callers(hall, 2)
    for public in (True, *[False] * 20):
        round_id = await friends.seated(hall, people, "high", public=public)
        await hall.store.write(moves.resign, bob, round_id, hall.dice)
    tables = table_list_of(hall.running)
    seen = await tables.results_of(ann.player, await hall.player("Ida"))
    assert [each.facts.round for each in seen] == [1]
    assert len(await tables.results_of(ann.player, bob.player)) == 20


async def test_one_who_is_removed_while_watching_is_sent_nothing_more(hall, ida, people):
    await give_code(hall, 1, "Ida")
    await watch(ida)
    await friends.play_out(hall, people, 2)
    await ida.settle("The round is over")
    await hall.store.write(
        lambda tx: tx.run("UPDATE party_members SET is_removed = 1 WHERE player = 1")
    )
    await hall.store.write(chat.say, people[0], 2, "now that she has gone")
    await ida.see("The host has removed you")
    await ida.see("No table is in play")
    assert b"she has gone" not in ida.raw and "Private" not in ida.text


async def removed_players_bytes(folder, faces, game):
    """Cy played in round 1, and goes back to it once the others have played on without him."""
    folder.mkdir()
    async with open_hall(folder) as hall, visitors(await hall.serve_web()) as visit:
        tab = await visit().come_in("Cy")
        people = [*await friends.callers(hall, 2), await friends.call_of(hall, "Cy")]
        hall.dice.line_up(ANN_WINS)
        await stand_all(hall, people, await friends.seated(hall, people, "high", public=False))
        await remove(hall, people[0], await play_again(hall, people[::2], 1, game), people[2])
        hall.dice.line_up(faces)
        await hall.store.write(sitting.sit, people[1], 2, hall.dice)
        await hall.store.write(chat.say, people[0], 2, faces)
        await stand_all(hall, people, 2)
        await play_again(hall, people[:1], 2, game)
        await tab.go("tables")
        tab.raw.clear()
        for address in (*PAGES, "rounds/1"):
            await tab.go("")
            await tab.go(address)
        assert "is over" in tab.label
        await tab.tap("#", "Scoreboard")
        return pages_of(tab)


async def test_one_who_was_removed_learns_nothing_of_the_later_rounds(tmp_path, one_code):
    sent = await removed_players_bytes(tmp_path / "one", "61 66666 11111", "high")
    assert sent == await removed_players_bytes(tmp_path / "other", "61 11111 66666", "poker")


async def liar_bytes(folder, hands, last_face="2"):
    """To Ida and Otto, who watch; and to Mo, who has left the table and comes back late."""
    folder.mkdir()
    async with open_hall(folder) as hall, visitors(await hall.serve_web()) as visit:
        people = await friends.callers(hall, 2)
        ansi, plain = await hall.call("Ida"), await hall.call("Otto")
        await step(plain, "/plain\r", "Pick a game")
        tab = await visit().come_in("Mo")
        mo = await friends.call_of(hall, "Mo")
        first = await friends.seated(hall, [people[0], mo], "high", public=False)
        await hall.store.write(moves.resign, mo, first, hall.dice)
        round_id = await play_again(hall, people[:1], first, "liar")
        await hall.store.write(sitting.leave, mo, round_id, hall.dice)
        await give_code(hall, round_id, "Ida", "Otto")
        hall.dice.line_up(f"6{last_face} {hands}")
        await friends.sit(hall, people[1], round_id)
        for caller in (ansi, plain):
            await step(caller, "t", "Watch which")
        await tab.go("tables")
        starts = [each.raw.rindex(b"in play") for each in (ansi, plain)]
        tab.raw.clear()
        await tab.go(f"rounds/{first}")
        await tab.tap("#", "Scoreboard")
        await tab.go(f"rounds/{round_id}/playback")
        await tab.go(f"rounds/{round_id}")
        assert "Every seat is taken" in tab.label
        ansi.send("1"), plain.send("1"), await tab.send("w")
        for move, mover in ((None, "Ann"), ("stand", "Ann"), ("claim 44445", "Bob")):
            if move:
                await friends.move(hall, people, round_id, move)
                await asyncio.sleep(1)
            await tab.see(f"Waiting for {mover}")
            for caller in (ansi, plain):
                await caller.settle(f"Waiting for {mover}")
        return ansi.raw[starts[0] :], plain.raw[starts[1] :], pages_of(tab)


async def test_liars_hands_change_no_byte_for_those_who_have_the_code(tmp_path, one_code):
    sent = await liar_bytes(tmp_path / "one", "33452 66661")
    assert sent == await liar_bytes(tmp_path / "twin", "11112 23456")
    different = await liar_bytes(tmp_path / "other", "33452 66661", last_face="3")
    assert all(one != other for one, other in zip(sent, different, strict=True))


async def seats_bytes(folder, way, hands):
    """To Bob, who sits second at Liar Dice, until it is his turn to call."""
    folder.mkdir()
    async with open_hall(folder) as hall, visitors(await hall.serve_web()) as visit:
        (ann,) = await friends.callers(hall, 1)
        bob = await (visit().come_in("Bob") if way == "browser" else hall.call("Bob"))
        if way == "plain":
            await step(bob, "/plain\r", "Pick a game")
        hall.dice.line_up(f"61 {hands}")
        people = [ann, await friends.call_of(hall, "Bob")]
        round_id = await friends.seated(hall, people, "liar", public=False)
        await asyncio.sleep(5)
        bob.raw = bob.raw[:0]
        await (bob.go(f"rounds/{round_id}") if way == "browser" else step(bob, "l1", "Waiting"))
        for move in ("stand", "claim 44445"):
            await friends.move(hall, people, round_id, move)
            await asyncio.sleep(1)
        await bob.see("Ann claims")
        return pages_of(bob) if way == "browser" else bytes(bob.raw)


@pytest.mark.parametrize("way", ["ansi", "plain", "browser"])
async def test_the_other_liars_hand_changes_no_byte_for_a_seat(tmp_path, one_code, way):
    sent = await seats_bytes(tmp_path / "one", way, "33452 66661")
    assert sent == await seats_bytes(tmp_path / "twin", way, "11112 66661")
    assert sent != await seats_bytes(tmp_path / "other", way, "33452 22335")
