"""Every kind of round between callers that release 1.1.0 can store comes through to its seats."""

import json
import shutil
import subprocess
from collections import Counter

import pytest

from door.core import ledger
from door.core.rounds import chat, rows, seating, series
from door.sysop import roster, voiding
from tests.support import parties
from tests.support.clock import Clock
from tests.support.hall import open_hall
from tests.support.hall_parts.database import query
from tests.support.live import pass_time, play_again, reached
from tests.support.party_play.books import require_sound
from tests.support.releases import RELEASES, release_command

STATES = {
    "offered": ("offered to one", "offered to anyone", "offered with a merged player"),
    "withdrawn": ("declined", "withdrawn", "unanswered", "begun with oneself"),
    "open": ("liar, open", "an open match with a clock", "begun with a merged player"),
    "done": ("resigned", "quit", "forfeited by the clock", "begun with a deleted host"),
    "void": ("void", "void while open", "a void match"),
    "lapsed": ("lapsed", "a lapsed match"),
}


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """That release's data, and its own account of it."""
    folder, python = tmp_path_factory.mktemp("released"), release_command("1.1.0")[:-2]
    command = [*python, RELEASES / "live_rounds_of_1_1_0.py", folder]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder / "data", json.loads(done.stdout)


@pytest.fixture
def told(released):
    return released[1]


@pytest.fixture
async def hall(released, told, tmp_path):
    shutil.copytree(released[0], tmp_path / "data")
    clock = Clock(told["at"], stopped=True)
    async with open_hall(tmp_path, 'hall.timezone = "UTC"', clock=clock) as opened:
        yield opened
        await opened.store.read(require_sound)
        opened.sysop.ok("check")


def as_seen(tx):
    for row in rows.select(tx, "WHERE kind = 'live' ORDER BY id"):
        for player in dict.fromkeys(filter(None, row.players)):
            table = seating.for_player(tx, player, row.id)
            lines = chat.latest(tx, row.party, player)
            yield {
                "round": [row.id, row.state, row.record, row.held],
                "player": player,
                "seat": table.seat,
                "other": table.other,
                "to move": table.my_move,
                "net": table.net,
                "match": table.in_series and [table.best_of, *table.in_series.before.won],
                "due": table.clock and table.clock.due,
                "forfeit": "".join(seat.left_by for seat in row.seats),
                "chat": [[line.player, line.text] for line in lines],
            }


def worths(tx):
    return {each.id: each.bankroll + each.staked for each in roster.everyone(tx)}


async def everyone(hall):
    return [await hall.tables.caller(name) for (name,) in hall.query("SELECT name FROM players")]


async def test_each_player_sees_what_they_saw(hall, released, told):
    for state, kinds in STATES.items():
        for kind in kinds:
            last = await hall.store.read(series.last_round, told["kinds"][kind])
            assert (await parties.row_of(hall, last)).state == state, kind
    assert {seen["forfeit"] for seen in told["seen"]} == {"", "resigned", "clock"}
    assert await hall.store.read(lambda tx: list(as_seen(tx))) == told["seen"]
    assert hall.sysop.money() == {name: tuple(money) for name, money in told["money"].items()}
    said = query(released[0] / "dicehall.db", "SELECT *, 0 FROM chat")  # none by a watcher
    assert hall.query("SELECT * FROM chat") == said != []
    for sql in ("SELECT * FROM ledger", "SELECT * FROM live_match_rounds"):
        assert hall.query(sql) == query(released[0] / "dicehall.db", sql) != []


async def test_the_open_ones_play_on_and_pay_their_winners(hall):
    callers = await everyone(hall)
    due = Counter(await hall.store.read(worths))
    waiting = await hall.store.read(rows.select, f"WHERE {rows.UNFINISHED}")
    assert len(waiting) == 10
    for row in waiting:
        if row.state == "offered":
            taker = next(each for each in callers if each.player in (row.awaited or [2]))
            await parties.sit(hall, taker, row.id)
        last = None
        while last != (last := await hall.store.read(series.last_round, row.id)):
            ended = await parties.play_out(hall, callers, last)
        first = next(each for each in callers if each.player == ended.players[0])
        winner = (await hall.tables.seat(first, last)).played.game.winner
        if winner is not None:
            due[ended.players[winner]] += row.held
            due[ended.players[1 - winner]] -= row.held
    assert {staked for _, staked in hall.sysop.money().values()} == {0}
    assert await hall.store.read(worths) == due


async def test_the_matchs_clock_runs_on_and_costs_the_stake(hall, told):
    cy, di = await hall.tables.caller("Cy"), await hall.tables.caller("Di")
    row = (await reached(hall, cy, told["kinds"]["an open match with a clock"])).row
    held = await hall.store.read(ledger.bankroll, di.player)
    assert row.awaited == [cy.player]
    await pass_time(hall, 60)
    assert await hall.store.read(ledger.bankroll, di.player) == held + 2 * row.held


async def test_an_old_round_can_be_played_again_and_voided(hall, told):
    ann, bob = await hall.tables.caller("Ann"), await hall.tables.caller("Bob")
    table = await hall.tables.seat(bob, told["kinds"]["resigned"])
    again = await parties.row_of(hall, await play_again(hall, table))
    assert (again.awaited, again.held) == ([ann.player], table.terms.stake)
    before = await hall.store.read(worths)
    await hall.store.write(voiding.void, table.row, "A dispute")
    assert (await hall.store.read(worths))[ann.player] == before[ann.player] + again.held
