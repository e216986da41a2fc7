"""A guest is a player who is on no list, is forgotten in time, and may sign up."""

import json

import pytest

from door.base.errors import Refused, TurnedAway
from door.core import events, guests, ledger, seasons
from door.core.accounts import naming, players, presence
from door.core.rounds import free
from door.db.tx import Tx
from door.features.bailout import store as bailout
from door.features.ladder import store as ladder
from door.features.ratings.store import opponents
from door.features.record import store as record
from door.features.scores.catalogue import gather, read_rankings
from door.features.scores.service import every_list
from tests.support.clock import MARCH_10_2027
from tests.support.skill.ladder import high_match, high_round


@pytest.fixture
def start_time():
    return MARCH_10_2027


async def sign_up(hall, guest, name="Zed"):
    await hall.store.write(guests.sign_up, guest.player, name, "hash")


async def name_of(hall, caller):
    return await hall.store.read(players.name_of, caller.player)


async def lucky(hall, caller):
    """Enough for a place on every list that one can reach alone, a badge, a prize and news."""
    for _ in range(6):
        await hall.tables.play(caller, "underover", "11", "bet 500 under")
    for _ in range(3):
        await hall.tables.play_round(caller, "yahtsee")
    await hall.tables.play_round(caller, "liar")
    await high_match(hall, caller)
    await hall.grade()


async def listed(hall):
    scores = await hall.store.read(gather)
    return {(each.key, line.name) for each in every_list(scores) for line in each.lines}


async def test_a_guest_is_on_no_list_until_they_sign_up_and_then_brings_nothing_to_any(hall):
    pip, guest = await hall.tables.caller(), await hall.tables.guest("Zed")
    await lucky(hall, pip)
    pips, news = await listed(hall), hall.news()
    assert len(pips) >= 7
    await lucky(hall, guest)
    await hall.tables.hang_up(await hall.tables.guest("Amy"))
    assert (await listed(hall), hall.news()) == (pips, news)
    read = hall.store.read
    assert [*(await read(read_rankings)).names.values()] == ["Pip"]
    assert [each.name for each in await read(opponents.latest_callers, 9)] == ["Pip"]
    assert await read(presence.last_callers, 9) == []
    assert not await read(record.is_listed, guest.player)
    assert [each["name"] for each in json.loads(hall.sysop.ok("players", "--json"))] == ["Pip"]
    stats = json.loads(hall.sysop.ok("stats", "--json"))
    assert (stats["players"], stats["rounds"], stats["on_now"]) == (1, 12, 2)
    assert len(hall.sysop.ok("rounds").splitlines()) == 12

    left_open = await hall.tables.leave_open(guest, "yahtsee")
    played = await read(record.records, guest.player)
    await sign_up(hall, guest)
    assert len(played) == 4 and await read(record.records, guest.player) == played
    await hall.tables.finish(left_open)
    await hall.grade()
    assert await listed(hall) == pips | {("richest", "Zed")}
    await hall.store.write(seasons.end_season)
    assert hall.query("SELECT DISTINCT player FROM fame") == [(pip.player,)]
    hall.sysop.ok("check")


@pytest.mark.parametrize("settings", ["ladder.prizes_per_day = 25"])
async def test_nothing_won_staked_or_owed_reaches_the_new_bankroll(hall):
    guest = await hall.tables.guest()
    won = await hall.tables.play(guest, "underover", "11", "bet 500 under")
    lost = await hall.tables.play(guest, "underover", "66", "bet 400 under")
    await hall.tables.leave_open(guest, "poker", "bet 300")
    for _ in range(2):  # the second prize waits for tomorrow
        await high_match(hall, guest)
    await high_round(hall, guest, win=True)
    assert hall.query("SELECT count(*) FROM victories WHERE prize AND entry IS NULL") == [(1,)]
    await sign_up(hall, guest)
    await hall.pass_days(1)
    await hall.store.write(ladder.pay_owed, guest.player)
    await high_round(hall, guest, win=True)
    ladders_first = hall.query("SELECT min(round) FROM match_rounds")[0][0]
    for round_id in (lost.row.id, ladders_first):
        hall.sysop.ok("void", round_id, "a fault", "--yes")
    assert await hall.tables.worth(guest) == (1000, 0)
    assert "No money moves" in hall.sysop.ok("void", won.row.id, "a fault", "--yes")
    hall.sysop.ok("check")


async def test_a_guests_way_back_neither_pays_nor_binds_the_account(hall):
    guest = await hall.tables.guest()
    await hall.store.write(ledger.pay, guest.player, -1000, "sysop")
    await hall.tables.play_round(guest, "yahtsee")
    paid = (await hall.store.write(bailout.collect, guest))[0].due
    await sign_up(hall, guest)
    await hall.store.write(events.staking_against_caller, guest.player, 500)
    await hall.set_bankroll("Zed", 0)
    assert (await hall.store.read(bailout.look, guest.player)).due == 0
    await hall.tables.play_round(guest, "yahtsee")
    assert (await hall.store.write(bailout.collect, guest))[0].due == paid > 0
    hall.sysop.ok("check")


@pytest.mark.parametrize("settings", ['moderation.forbidden_words = ["darn"]'])
@pytest.mark.parametrize(
    "nickname",
    [
        "pip",
        "P1p",
        "Рip",
        "Old Hoot",
        "Sysop",
        "Guest 7",
        "darn",
        "Al (BBS)",
        "<b>",
        "\x1b[2J",
        "x" * 17,
    ],
)
async def test_a_nickname_passes_for_nobody(hall, nickname):
    await hall.tables.caller()
    with pytest.raises(Refused):
        await hall.tables.guest(nickname)


async def test_a_nickname_keeps_no_member_from_a_name(hall):
    both = await hall.tables.guest("Zed"), await hall.tables.guest("zed", "192.0.2.8")
    assert [await name_of(hall, each) for each in both] == ["Zed (guest)", "zed (guest 2)"]
    zed = await hall.tables.caller("ZED")
    assert await name_of(hall, zed) == "ZED"
    assert await hall.store.read(naming.find, "Zed") == zed.player
    assert await hall.store.read(naming.find_by_start, "ze") == zed.player
    assert await name_of(hall, await hall.tables.caller("Guest 9", "BBS")) == "Guest 9 (BBS)"


async def test_a_member_who_has_a_guests_number_for_a_name_keeps_it(hall):
    await hall.store.write(players.add, "Guest 2")
    assert await name_of(hall, await hall.tables.guest()) == "Guest 2 (guest)"


async def test_the_sysop_deals_with_a_guest_by_their_nickname(hall):
    unnamed = await hall.tables.guest()
    await hall.tables.guest("Troll")
    await hall.tables.caller()
    assert "Troll (guest)" in hall.sysop.ok("who")
    assert "Troll (guest) is muted" in hall.sysop.ok("mute", "troll")
    for words in (("rename", "Troll", "Pal"), ("merge", "Troll", "Pip", "--yes")):
        assert "is a guest" in hall.sysop.run(*words).err
    assert "is kicked" in hall.sysop.ok("kick", await name_of(hall, unnamed))
    assert "is kicked" in hall.sysop.ok("kick", "Troll")
    again = await hall.tables.guest("troll")
    assert hall.query("SELECT muted FROM players WHERE id = ?", again.player) == [(1,)]
    assert "Did you mean" in hall.sysop.run("ban", "Troll").err
    assert "192.0.2.7" in hall.sysop.ok("ban", "Troll (guest)")
    await hall.pass_days(30)
    await hall.store.write(events.housekeeping)
    with pytest.raises(TurnedAway):
        await hall.tables.guest("Troll")
    await hall.tables.guest("Troll", "192.0.2.8")


async def test_they_are_forgotten_with_all_that_they_took_up(hall):
    unnamed, named, on = [await hall.tables.guest(name) for name in ("", "Zed", "")]
    await lucky(hall, named)
    stored = hall.query("SELECT sum(length(record)) FROM rounds")[0][0]
    assert await hall.store.read(free.guest_bytes) == stored + 12 * free.ROUND_BYTES
    await hall.tables.hang_up(unnamed, named)
    for days, kept in ((0.9, [named, on]), (0.2, [on])):
        await hall.pass_days(days)
        await hall.store.write(events.housekeeping)
        assert hall.query("SELECT id FROM players ORDER BY id") == [(each.player,) for each in kept]
    assert await hall.store.read(free.guest_bytes) == 0
    assert hall.query("SELECT * FROM rounds") == []
    hall.sysop.ok("check")


async def test_to_forget_one_reads_no_table_that_grows_with_the_hall(hall):
    small = {"news", "sysops", "push_challengers", "announcements"}
    for table in ("players", "rounds"):
        sql = f"EXPLAIN QUERY PLAN DELETE FROM {table} WHERE id = 1"
        plan = await hall.store.write(Tx.rows, sql)
        assert len(plan) > 9
        assert {step.split()[1] for *_, step in plan if step.startswith("SCAN")} <= small
