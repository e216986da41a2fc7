import asyncio

import pytest

from door.base.errors import CallEnded, Refused, Stale
from door.core import ledger
from door.db import marks
from door.db.connect import db_version, open_to_read
from door.db.migrations import steps
from door.db.opening import open_database
from engine.moves import IllegalMove
from tests.support.hall import config_in


async def test_stakes_leave_the_bankroll_when_placed_and_return_as_they_are_settled(hall):
    pip = await hall.tables.caller()
    table = await hall.tables.play(pip, "craps", "22", "bet 100 pass", "bet 10 field4")
    assert await hall.tables.worth(pip) == (890, 110)
    await table.play("roll")
    assert await hall.tables.worth(pip) == (910, 100)
    await hall.tables.play(pip, "craps", "13", "roll")
    assert await hall.tables.worth(pip) == (1110, 0)


async def test_a_bet_beyond_the_bankroll_is_refused_even_if_it_would_win(hall):
    pip = await hall.tables.caller()
    await hall.store.write(ledger.pay, pip.player, -990, "sysop")
    with pytest.raises(Refused, match=r"only \$10"):
        await hall.tables.play(pip, "chuck", "444", "bet 11 4")
    assert await hall.tables.worth(pip) == (10, 0)
    assert hall.query("SELECT * FROM rounds") == []


async def test_a_move_on_a_stale_copy_of_a_round_pays_nothing(hall):
    pip = await hall.tables.caller()
    await hall.tables.play(pip, "big6", "", "bet 100 1")
    one, other = await hall.tables.open(pip, "big6"), await hall.tables.open(pip, "big6")
    hall.dice.line_up("123 123")
    results = await asyncio.gather(one.play("roll"), other.play("roll"), return_exceptions=True)
    assert isinstance(results[1], Stale)
    assert await hall.tables.worth(pip) == (1100, 0)


async def test_only_the_newest_call_can_move_money(hall):
    older, _ = await hall.tables.caller(), await hall.tables.caller()
    with pytest.raises(CallEnded, match="called again"):
        await hall.tables.play(older, "chuck", "444", "bet 5 4")
    assert await hall.tables.worth(older) == (1000, 0)


async def test_a_job_that_fails_part_way_leaves_its_batch_whole(hall):
    pip = await hall.tables.caller()

    def pay_then_fail(tx):
        ledger.pay(tx, pip.player, 500, "sysop")
        raise Refused("no")

    jobs = [hall.store.write(ledger.pay, pip.player, 1, "sysop") for _ in range(20)]
    jobs.insert(10, hall.store.write(pay_then_fail))
    results = await asyncio.gather(*jobs, return_exceptions=True)
    assert [index for index, result in enumerate(results) if result] == [10]
    assert await hall.tables.worth(pip) == (1020, 0)


async def test_the_top_up_comes_once_a_day_and_counts_open_stakes(hall):
    pip = await hall.tables.caller()
    await hall.tables.play(pip, "big6", "", "bet 30 1")
    await hall.store.write(ledger.pay, pip.player, -950, "sysop")
    assert (await hall.tables.arrive()).topped_up == 0
    hall.clock.advance(1)
    assert (await hall.tables.arrive()).topped_up == 50
    await hall.store.write(ledger.pay, pip.player, -70, "sysop")
    assert (await hall.tables.arrive()).topped_up == 0


async def test_the_daily_limit_counts_staked_rounds_only(hall):
    hall.reopen("[money]\nrounds_per_day = 2")
    pip = await hall.tables.caller()
    await hall.tables.play(pip, "chuck", "444", "bet 1 4")
    await hall.tables.play(pip, "craps", "22 11", "roll", "bet 1 craps", "bet 1 field4", "roll")
    with pytest.raises(Refused, match="today's 2 rounds"):
        await hall.tables.play(pip, "chuck", "", "bet 1 4")
    await hall.tables.play(pip, "poker", "", "bet 0")
    hall.clock.advance(1)
    assert (await hall.tables.play(pip, "chuck", "", "bet 1 4")).played.over


async def test_an_open_round_keeps_the_limits_and_rules_that_it_began_with(hall):
    pip = await hall.tables.caller()
    await hall.tables.play(pip, "big6", "", "bet 500 1")
    await hall.tables.play(pip, "yahtsee", "", None)
    hall.reopen('[money]\nmax_bet = 10\n[yahtsee]\nrules = "official"')
    assert (await hall.tables.open(pip, "yahtsee")).view().table.rules == "classic"
    await hall.tables.play(pip, "big6", "123", "bet 400 2", "roll")
    assert await hall.tables.worth(pip) == (1900, 0)
    with pytest.raises(IllegalMove, match=r"\$10"):
        await hall.tables.play(pip, "big6", "", "bet 11 1")


async def test_who_starts_is_carried_over_between_calls(hall):
    await hall.tables.play(await hall.tables.caller(), "fourfivesix", "61 456", "bet 1")
    assert (await hall.tables.open(await hall.tables.caller(), "fourfivesix")).view().first == 1


async def test_the_weaker_opponents_play_for_a_dollar_at_most(hall):
    table = await hall.tables.open(await hall.tables.caller(), "liar")
    table.wanted_level = 0
    table.next_round()
    with pytest.raises(IllegalMove, match=r"most you can bet here is \$1\."):
        await table.play("bet 2")


def test_the_format_counts_every_migration():
    assert list(steps.MIGRATIONS) == list(range(1, marks.CORE_FORMAT + 1))


def test_older_data_is_migrated_by_a_writer_and_only_in_a_copy_by_a_reader(tmp_path, monkeypatch):
    config = config_in(tmp_path)
    open_database(config, create=True).close()
    versions = marks.latest_format()
    monkeypatch.setitem(steps.MIGRATIONS, versions + 1, ["CREATE TABLE later (x)"])
    monkeypatch.setattr(marks, "CORE_FORMAT", versions + 1)
    before = (config.data / "dicehall.db").read_bytes()
    assert open_to_read(config).execute("SELECT count(*) FROM later").get == 0
    assert (config.data / "dicehall.db").read_bytes() == before
    assert db_version(open_database(config)) == versions + 1
