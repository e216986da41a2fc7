"""`sysop void`: the money goes back, and the lists are as if the round had never been."""

import random
from contextlib import suppress

import pytest

from door.base.errors import Refused
from door.core.round_state import Step
from door.core.rounds import rows
from door.features.daily.store import ranks
from door.features.news import store as news
from door.features.record.store import records
from door.features.scores.store import high_scores, stats
from engine.games import GAMES
from engine.record import parse_record
from engine.round import restore


async def craps(hall, caller, result, bet=5):
    faces = {"win": "34", "loss": "11"}[result]
    return (await hall.tables.play(caller, "craps", faces, f"bet {bet} pass", "roll")).row.id


def void(hall, round_id):
    said = hall.sysop.ok("void", round_id, "disputed", "--yes")
    hall.sysop.ok("check")
    return said


async def best(hall, kind):
    return [(each.name, each.value) for each in await hall.store.read(high_scores.bests, kind, 9)]


async def test_a_win_goes_back_and_the_next_best_is_listed(hall):
    pip = await hall.tables.caller()
    await craps(hall, pip, "win", 20)
    disputed = await craps(hall, pip, "win", 300)
    assert "biggest win" in str(await hall.store.read(news.latest, 9))
    assert "Pip gives $300 back." in void(hall, disputed)
    assert await hall.bankroll() == 1020
    assert (await best(hall, "win"), await best(hall, "streak")) == ([("Pip", 20)], [])
    assert "biggest win" not in str(await hall.store.read(news.latest, 9))
    assert hall.query("SELECT amount, kind, note FROM ledger WHERE round = ?", disputed) == [
        (-300, "stake", None),
        (600, "payout", None),
        (-300, "void", "disputed"),
    ]
    assert "For Pip: void" in hall.sysop.ok("replay", disputed)


async def test_a_void_loss_joins_two_runs_of_wins(hall):
    pip = await hall.tables.caller()
    played = [await craps(hall, pip, result) for result in ("win", "win", "loss", "win")]
    assert "Pip gets $5 back." in void(hall, played[2])
    await craps(hall, pip, "win")
    assert await best(hall, "streak") == [("Pip", 4)]


@pytest.mark.parametrize("left", [1040, 15, 0])
async def test_between_callers_the_loser_is_repaid_whatever_the_winner_has_left(hall, left):
    pip, zed = await hall.tables.caller("Pip"), await hall.tables.caller("Zed")
    round_id = await hall.tables.play_out(pip, zed, await hall.tables.sit_down(pip, zed))
    winner, loser = ("Pip", "Zed") if await hall.bankroll("Pip") > 1000 else ("Zed", "Pip")
    await hall.set_bankroll(winner, left)
    said = void(hall, round_id)
    assert hall.sysop.money() == {loser: (1000, 0), winner: (max(0, left - 40), 0)}
    assert (f"the house bears the other ${40 - left}." in said) == (left < 40)
    assert hall.query("SELECT sum(won) FROM allowances") == [(0,)]
    assert await hall.store.read(records, pip.player) == []


async def test_a_round_whose_other_player_was_deleted_or_merged(hall):
    pip, zed, ann = [await hall.tables.caller(name) for name in ("Pip", "Zed", "Ann")]
    with_zed = await hall.tables.play_out(pip, zed, await hall.tables.sit_down(pip, zed))
    with_ann = await hall.tables.play_out(pip, ann, await hall.tables.sit_down(pip, ann))
    hall.sysop.ok("delete", "Zed", "--yes")
    hall.sysop.ok("merge", "Ann", "Pip", "--yes")
    void(hall, with_zed)
    assert "No money moves." in void(hall, with_ann)
    assert hall.sysop.money() == {"Pip": (2000, 0)}
    assert await hall.store.read(records, pip.player) == []


class _Undo(Exception):
    pass


def counted_anew(tx, into):
    """The totals and bests that play itself would have made of the rounds that are not void."""
    tx.run("DELETE FROM stats; DELETE FROM bests")
    for row in rows.select(tx, "WHERE state != 'void' AND kind != 'daily' ORDER BY id"):
        step = Step.of(restore(parse_record(row.record)))
        if row.kind == "house":
            stats.begin(tx, row)
            if step.over:
                stats.finish(tx, row.owner, row, step)
        elif step.over:
            stats.finish_live(tx, row, step)
    into += counts(tx)
    raise _Undo


def counts(tx):
    return [
        tx.rows("SELECT * FROM stats WHERE rounds ORDER BY 1, 2, 3"),
        tx.rows("SELECT kind, player, value, round FROM bests ORDER BY 1, 2"),
    ]


async def test_voiding_any_round_leaves_the_lists_as_if_it_had_never_been_played(hall):
    pip, zed = await hall.tables.caller("Pip"), await hall.tables.caller("Zed")
    for game in [*GAMES, *GAMES, *["high", "big6"] * 12, "daily"]:
        await hall.tables.play_round(pip, game)
    await hall.tables.play_out(pip, zed, await hall.tables.sit_down(pip, zed))
    await hall.tables.sit_down(zed, pip)
    await hall.tables.leave_open(pip, "yahtsee")
    await hall.tables.play(pip, "craps", "22", "bet 5 pass", "bet 7 field5", "roll")
    played = [round_id for (round_id,) in hall.query("SELECT id FROM rounds")]
    random.Random(3).shuffle(played)
    for round_id in played:
        hall.sysop.ok("void", round_id, "disputed", "--yes")
        expected = []
        with suppress(_Undo):
            await hall.store.write(counted_anew, expected)
        assert await hall.store.read(counts) == expected, round_id
    hall.sysop.ok("check")
    assert hall.sysop.money() == {"Pip": (1000, 0), "Zed": (1000, 0)}
    assert await hall.store.read(records, pip.player) == []


async def test_a_void_daily_is_off_the_list_and_earns_no_second_attempt(hall):
    pip = await hall.tables.caller()
    row = await hall.tables.play_round(pip, "daily")
    void(hall, row.id)
    assert await hall.store.read(ranks.best_cards, row.day, 9) == []
    with pytest.raises(Refused, match="had today's attempt"):
        await hall.tables.play_round(pip, "daily")


@pytest.mark.parametrize("settings", ["[money]\nreset_each_season = true"])
async def test_in_a_past_season_the_title_passes_on_and_fresh_bankrolls_stand(hall):
    disputed = await craps(hall, await hall.tables.caller("Pip"), "win", 300)
    await craps(hall, await hall.tables.caller("Zed"), "win", 20)
    hall.sysop.ok("end-season", "--yes")
    assert "No money moves" in void(hall, disputed)
    assert hall.sysop.money() == {"Pip": (1000, 0), "Zed": (1000, 0)}
    titles = [title[1:] for title in await hall.store.read(high_scores.fame, 9)]
    assert titles == [("richest", "Pip", 1300), ("win", "Zed", 20)]


async def test_mistakes_change_nothing(hall):
    pip = await hall.tables.caller()
    done, gone = await craps(hall, pip, "win"), await craps(hall, pip, "win")
    offer = await hall.tables.offer(pip, None)
    void(hall, gone)
    before = hall.contents()
    for arguments, said in [
        ((99, "why", "-y"), "no round 99"),
        ((gone, "why", "-y"), "void already"),
        ((offer, "why", "-y"), "nobody has accepted"),
        ((done, " ", "-y"), "Give a reason"),
        ((done, "why"), "Nothing was changed"),
    ]:
        outcome = hall.sysop.run("void", *arguments, typed="n\n")
        assert outcome.status == 2 and said in outcome.err
    assert hall.contents() == before


async def test_check_notices_a_void_round_whose_money_did_not_go_back(hall):
    void(hall, await craps(hall, await hall.tables.caller(), "win"))
    hall.query("DELETE FROM ledger WHERE kind = 'void'; UPDATE players SET bankroll = 1005")
    assert "has a void of" in hall.sysop.run("check").out


async def test_a_caller_at_the_table_is_told(hall, pip):
    await pip.open("dice21")
    hall.dice.line_up("1 1 1 1 1 1")
    await pip.bet(50)
    void(hall, 1)
    await pip.roll_again(then="sysop has voided that round")
    await pip.see(r"\$1,000")


async def test_both_callers_at_a_live_table_are_told(hall, pip):
    zed = await hall.call("Zed")
    await pip.challenge("liar", 40, "Zed")
    await zed.open("lobby")
    await zed.type("1", "will play you")
    await zed.type("a", r"\$960")
    void(hall, 1)
    for caller in (pip, zed):
        await caller.see("sysop has voided that round")
        await caller.see(r"\$1,000")
