import asyncio
import json

import pytest

from door.core import calendar, seasons
from door.core.rounds import sitting
from engine.games import GAMES
from tests.support.hall_parts.sysop import run

RESET = "[money]\nreset_each_season = true\n"


@pytest.fixture
async def rounds(hall):
    """One round in every state that play can leave it in."""
    pip, zed = await hall.tables.caller("Pip"), await hall.tables.caller("Zed")
    while (won := await hall.tables.play_round(pip, "underover")).net <= 0:
        pass
    withdrawn = await hall.tables.offer(pip, zed)
    await hall.store.write(sitting.leave, zed, withdrawn, hall.dice)
    return {
        "won": won.id,
        "yahtsee": (await hall.tables.play_round(pip, "yahtsee")).id,
        "daily": (await hall.tables.play_round(pip, "daily")).id,
        "open": (
            await hall.tables.leave_open(pip, "craps", "bet 10 pass", "bet 5 field5", "roll")
        ).row.id,
        "offered": await hall.tables.offer(pip, None),
        "withdrawn": withdrawn,
        "seated": await hall.tables.sit_down(pip, zed),
        "live": await hall.tables.play_out(
            pip, zed, await hall.tables.sit_down(pip, zed, "barbudi")
        ),
    }


async def test_every_game_played_every_way_is_sound(hall, rounds):
    pip, zed = await hall.tables.caller("Pip"), await hall.tables.caller("Zed")
    for key, game in GAMES.items():
        await hall.tables.play_round(zed, key)
        if game.has_opponent:
            await hall.tables.play_out(zed, pip, await hall.tables.sit_down(zed, pip, key, 5))
    (count,) = hall.query("SELECT count(*) FROM rounds")[0]
    assert hall.sysop.ok("check") == f"All is sound: 2 players and {count} rounds.\n"


@pytest.mark.parametrize("settings", ["", RESET])
@pytest.mark.parametrize("days", [0, 8, 70])
async def test_forfeits_refunds_and_lapses_are_sound(hall, rounds, days):
    await hall.tables.leave_open(await hall.tables.caller("Zed"), "daily")
    hall.clock.advance(days)
    await hall.store.write(calendar.catch_up)
    await hall.store.write(seasons.end_season)
    assert "All is sound" in hall.sysop.ok("check")


def pay(player, amount, kind, round_id):
    values = f"({player}, {amount}, '{kind}', {round_id}, 0)"
    return f"INSERT INTO ledger (player, amount, kind, round, at) VALUES {values}"


def change(columns, name):
    return f"UPDATE rounds SET {columns} WHERE id = {{{name}}}"


def rewrite(field, value, name):
    return change(f"record = json_set(record, '$.{field}', {value})", name)


TAMPERING = [
    ("UPDATE players SET bankroll = bankroll + 1 WHERE name = 'Zed'", "Zed has $"),
    ("UPDATE ledger SET amount = 2000 WHERE id = 1", "the ledger adds up to"),
    ("DELETE FROM ledger WHERE round = {won} AND kind = 'payout'", "has a payout of $0 for Pip"),
    (pay(1, 5, "payout", "{won}"), "Round {won}: the ledger has a payout"),
    (pay(2, 5, "payout", "{won}"), "payout of +$5 for Zed"),
    (pay(2, 5, "payout", "{live}"), "Round {live}: the ledger has a payout"),
    (pay(2, 40, "stake", "{seated}"), "Round {seated}: the ledger has a stake of $0 for Zed"),
    (pay(1, 40, "refund", "{withdrawn}"), "refund of +$80"),
    (pay(1, 40, "refund", "{offered}"), "Round {offered}: the ledger has a refund"),
    (pay(1, 5, "sysop", "{won}"), "has a sysop of +$5"),
    (pay(1, 5, "payout", "NULL"), "belongs to no round"),
    (pay(1, 5, "payout", 9999), "Round 9999 is in the ledger, but is missing"),
    (pay(77, 5, "sysop", "NULL"), "ledger name players that do not exist"),
    ("DELETE FROM rounds WHERE id = {open}", "Round {open} is in the ledger, but is missing"),
    (change("net = net + 1", "won"), "Round {won}: its net is"),
    (change("net = 0", "open"), "Round {open}: its net is 0"),
    (change("score = 999", "yahtsee"), "its score is 999"),
    (change("held = 1", "open"), "its held is 1"),
    (change("held = 40", "withdrawn"), "its held is 40"),
    (change("turn = 1 - turn", "seated"), "Round {seated}: its turn is"),
    (change("game = 'chuck'", "won"), "its game is chuck"),
    (change("state = 'done'", "open"), "it is done, but its record is not finished"),
    (change("state = 'lapsed'", "won"), "it is lapsed, but its record is finished"),
    (change("state = 'offered'", "seated"), "it was never accepted"),
    (change("state = 'open'", "offered"), "dice still to roll"),
    (change("state = 'withdrawn', held = 0, turn = NULL", "open"), "has a refund of $0"),
    (change("state = 'paid'", "won"), "cannot be that of a house round that is paid"),
    (change("kind = 'house'", "live"), "cannot be that of a house round"),
    (change("owner = 2", "won"), "Round {won}: the ledger has a stake"),
    ("UPDATE seats SET player = NULL WHERE round = {seated} AND seat", "its seats do not hold"),
    ("DELETE FROM seats WHERE round = {live} AND seat", "it has 1 seats, but its record has 2"),
    ("UPDATE seats SET payout = payout + 1 WHERE round = {live}", "seat 0's payout is"),
    ("UPDATE seats SET place = 3 - place WHERE round = {live}", "seat 0's place is"),
    ("UPDATE seats SET stake = 1 WHERE round = {seated}", "seat 0's stake is 1"),
    (change("record = 'dice'", "won"), "its record does not replay"),
    (change("record = CAST(x'ff' AS TEXT)", "won"), "is damaged"),
    (rewrite("moves[0]", "'bet 9999 under'", "won"), "its record does not replay"),
    (rewrite("moves[0]", "'bet 41'", "live"), "Round {live}: the ledger has a stake"),
    (
        change("record = (SELECT record FROM rounds WHERE id = {yahtsee})", "daily"),
        "not played on the dice and rules of the Daily",
    ),
    ("UPDATE dailies SET seed = x'00'", "Round {daily}: it was not played on the dice"),
    ("DELETE FROM dailies", "Round {daily}: it was not played on the dice"),
    ("UPDATE bests SET value = 999 WHERE kind = 'yahtsee'", "Pip has a best yahtsee of 999"),
    ("DROP TRIGGER ledger_pays", "The trigger ledger_pays is missing"),
    ("DELETE FROM hall", "no current season"),
]


async def test_each_kind_of_tampering_is_found(hall, rounds):
    hall.close_store()
    sound = hall.database.read_bytes()
    for statement, fault in TAMPERING:
        hall.database.write_bytes(sound)
        hall.query(statement.format(**rounds))
        outcome = hall.sysop.run("check")
        assert outcome.status == 1, statement
        assert fault.format(**rounds) in outcome.out + outcome.err, statement


@pytest.mark.parametrize("settings", [RESET])
async def test_a_lapsed_stake_that_came_back_is_found(hall, rounds):
    await hall.store.write(seasons.end_season)
    hall.query(pay(2, 40, "refund", rounds["seated"]))
    assert "refund of +$40 for Zed, but its record gives $0" in hall.sysop.run("check").out


@pytest.mark.parametrize(
    "damage",
    [
        lambda raw: raw[: len(raw) // 2],
        lambda raw: b"",
        lambda raw: b"not a database" * 1000,
        lambda raw: raw[:40960] + bytes(8192) + raw[49152:],
    ],
)
async def test_a_damaged_file_is_named_and_left_untouched(hall, rounds, damage):
    hall.close_store()
    hall.database.write_bytes(damaged := damage(hall.database.read_bytes()))
    outcome = hall.sysop.run("check")
    assert outcome.status == 1 and str(hall.database) in outcome.err.splitlines()[-1]
    assert hall.database.read_bytes() == damaged


@pytest.mark.parametrize(
    ("lines", "fault"),
    [("nmae = 'x'", "name"), ("opening_art = 'gone.ans'", "gone.ans, and there is no such file")],
)
@pytest.mark.parametrize("settings", ["[hall]\n"], ids=["hall"])
async def test_a_bad_config_is_a_fault(hall, lines, fault):
    hall.config_file.write_text(hall.config_file.read_text() + lines)
    outcome = hall.sysop.run("check")
    assert outcome.status == 1 and fault in outcome.out + outcome.err


def test_nothing_to_check_is_a_mistake(tmp_path):
    assert run("sysop", "check", "--data", tmp_path / "none").status == 2
    assert run("sysop", "check", "--config", tmp_path / "none.toml").status == 2
    assert not list(tmp_path.iterdir())


async def test_it_sees_one_snapshot_while_callers_play(hall):
    pip, outcomes = await hall.tables.caller("Pip"), []

    def audit():
        outcomes.extend(hall.sysop.run("check") for _ in range(15))

    auditing = asyncio.create_task(asyncio.to_thread(audit))
    while not auditing.done():
        await (await hall.tables.open(pip, "underover")).play("bet 1 under")
        if hall.query("SELECT count(*) FROM rounds")[0][0] > 450:
            break
    await auditing
    assert [outcome.status for outcome in outcomes] == [0] * 15
    assert json.loads(hall.sysop.ok("rounds").splitlines()[0])["player"] == "Pip"
