import json

import pytest

from door.base.errors import CallEnded
from door.core import seasons
from door.core.accounts import players
from door.features.record import store as record
from door.features.scores.store import high_scores


@pytest.fixture
async def three(hall):
    return (
        await hall.tables.caller("Old", "ATTIC"),
        await hall.tables.caller("Pip"),
        await hall.tables.caller("Zed"),
    )


def merge(hall, old="Old", kept="Pip"):
    """No merge makes or loses a dollar, nor leaves the books unsound."""
    before = hall.sysop.money()
    printed = hall.sysop.ok("merge", old, kept, "--yes")
    after = hall.sysop.money()
    assert sum(after.pop(kept)) == sum(before.pop(old)) + sum(before.pop(kept))
    assert after == before
    hall.sysop.ok("check")
    return printed


async def test_every_way_in_leads_to_the_one_player(hall, three):
    old, pip, _ = three
    merge(hall)
    with pytest.raises(CallEnded):
        await (await hall.tables.open(pip, "underover")).play("bet 1 under")
    assert hall.query("SELECT count(*) FROM signals WHERE ends_call = ?", old.call) == [(1,)]
    assert (await hall.tables.caller("Old", "ATTIC")).player == pip.player
    merge(hall, "Zed")
    assert await hall.store.read(players.account, "Zed") == (pip.player, "hash of Zed")
    hall.sysop.ok("rename", "Pip", "Pippin")
    assert sorted(hall.query("SELECT login FROM accounts")) == [("pippin",), ("zed",)]
    assert hall.sysop.money() == {"Pippin": (3000, 0)}


async def test_of_two_open_rounds_of_one_game_the_kept_players_goes_on(hall, three):
    old, pip, _ = three
    craps = ("bet 10 pass", "bet 5 field5", "roll")
    dropped = await hall.tables.leave_open(old, "craps", *craps)
    kept = await hall.tables.leave_open(pip, "craps", *craps)
    moved = await hall.tables.leave_open(old, "liar", "bet 30")
    assert f"Round {dropped.row.id} (Craps) was called off" in merge(hall)
    pip = await hall.tables.caller("Pip")
    assert hall.sysop.money()["Pip"][1] == 40
    assert (await hall.tables.play_round(pip, "craps")).id == kept.row.id
    assert (await hall.tables.play_round(pip, "liar")).id == moved.row.id
    hall.sysop.ok("check")


async def test_rounds_between_the_two_are_called_off(hall, three):
    old, pip, _ = three
    await hall.tables.play_out(old, pip, await hall.tables.sit_down(old, pip, "barbudi"))
    for one, other in ((old, pip), (pip, old)):
        await hall.tables.offer(one, other, stake=10 + one.player)
        await (await hall.tables.seat(one, await hall.tables.sit_down(one, other))).say("hello")
    assert merge(hall).count("called off") == 4
    assert hall.sysop.money()["Pip"] == (2000, 0)
    hall.sysop.ok("delete", "Pip", "--yes")
    assert "0 rounds" in hall.sysop.ok("check")


async def test_tables_with_others_go_on(hall, three):
    old, pip, zed = three
    first, second = await hall.tables.sit_down(old, zed), await hall.tables.sit_down(zed, old)
    offer = await hall.tables.offer(zed, old)
    merge(hall)
    pip = await hall.tables.caller("Pip")
    await (await hall.tables.seat(pip, offer)).accept()
    await hall.tables.play_out(pip, zed, first)
    await hall.tables.play_out(zed, pip, second)
    await hall.tables.play_out(zed, pip, offer)
    assert sum(held for held, _ in hall.sysop.money().values()) == 3000
    hall.sysop.ok("check")


async def test_only_the_first_attempt_at_a_daily_counts(hall, three):
    old, pip, _ = three
    first = await hall.tables.play_round(old, "daily")
    await hall.tables.leave_open(pip, "daily")
    assert "second attempt at 1 Daily was dropped" in merge(hall)
    assert hall.query("SELECT id, owner FROM rounds") == [(first.id, pip.player)]


async def test_totals_add_up_and_the_better_best_is_kept(hall, three):
    old, pip, _ = three
    for caller in (old, pip) * 8:
        await hall.tables.play_round(caller, "underover")
    scores = [(await hall.tables.play_round(caller, "yahtsee")).score for caller in (old, old, pip)]
    nets = [json.loads(line).get("net", 0) for line in hall.sysop.ok("rounds").splitlines()]
    merge(hall)
    underover, yahtsee = await hall.store.read(record.records, pip.player)
    assert (underover.rounds, underover.net, sum(underover.own_faces)) == (16, sum(nets), 32)
    assert (yahtsee.rounds, yahtsee.cards.points) == (3, sum(scores))
    for kind, best in (("yahtsee", max(scores)), ("win", max(nets))):
        assert [each.value for each in await hall.store.read(high_scores.bests, kind, 9)] == [best]
    assert hall.query("SELECT rounds FROM allowances") == [(16,)]


async def test_a_shared_title_is_listed_once_and_a_ban_holds(hall, three):
    await hall.store.write(seasons.end_season)
    hall.query("INSERT INTO fame VALUES (1, 'win', 1, 9), (1, 'win', 2, 9), (1, 'streak', 1, 4)")
    hall.sysop.ok("ban", "Old")
    assert "Pip is banned." in merge(hall)
    assert hall.query("SELECT kind, player FROM fame") == [("win", 2), ("streak", 2)]


async def test_a_player_cannot_be_merged_with_themselves(hall, three):
    assert hall.sysop.run("merge", "Pip", "PIP", "--yes").status == 2
    assert hall.sysop.money()["Pip"] == (1000, 0)


async def test_no_table_of_players_things_is_unknown_to_merge(hall):
    """A merge ends by deleting a player, so a new table that it skips would lose its rows."""
    owned = hall.query(
        """SELECT DISTINCT name FROM sqlite_schema, pragma_foreign_key_list(name) AS key
           WHERE type = 'table' AND key."table" = 'players'"""
    )
    assert {table for (table,) in owned} == {
        *("parties", "party_members", "seats"),
        *("blocks", "invitations"),
        *("posts", "tallies", "cup_entries", "cup_places", "refusals"),
        *("rank_marks", "cup_marks"),  # how each stood at their last call: the kept one's stand
        *("puzzle_answers", "way_back"),
        *("sysops", "traces", "households", "last_calls"),
        "announcements",  # of a table, which are not worth handing over
        *("unseen_results", "push_waits", "push_challengers"),  # the kept one's stand
        "deletions",  # which a merge calls off
        *("matches", "victories", "prize_money", "badges"),
        *("accounts", "identities", "rounds", "ledger", "allowances", "stats"),
        *("bests", "fame", "news", "chat", "calls", "carried_seats", "sessions"),
        *("grades", "slips", "ratings", "results"),
    }
