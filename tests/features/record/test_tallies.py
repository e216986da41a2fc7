"""A record's running totals follow whatever is done to the rounds."""

import pytest

from door.features.daily.store import ranks
from door.features.record.store import Cards, records
from door.sysop import events, merging
from tests.support.clock import MARCH_10_2027


@pytest.fixture
def start_time():
    return MARCH_10_2027


@pytest.fixture
def settings():
    return 'hall.timezone = "UTC"'


async def played(hall, name):
    caller = await hall.tables.caller(name)
    rounds = [await hall.tables.play_round(caller, game) for game in ("yahtsee", "daily", "poker")]
    await hall.grade()
    return caller, rounds


async def faults(hall):
    return await hall.store.read(lambda tx: [fault for each in events.faults(tx) for fault in each])


async def test_cards_are_full_given_up_or_paused(hall):
    pip, (card, daily, _) = await played(hall, "Pip")
    await (await hall.tables.leave_open(pip, "yahtsee")).play("quit")
    await hall.tables.leave_open(pip, "yahtsee")
    found = {each.title: each for each in await hall.store.read(records, pip.player)}
    assert found["Yahtsee"].cards == Cards(full=1, points=card.score, abandoned=1, paused=1)
    assert found["The Daily"].cards == Cards(full=1, points=daily.score)
    ((faces,),) = hall.query("SELECT record ->> 'faces' FROM rounds WHERE kind = 'daily'")
    assert found["The Daily"].own_faces == tuple(map(faces.count, "123456"))
    graded = hall.query("SELECT choices, best_choices FROM rounds WHERE game = 'poker'")
    assert [(found["Poker Dice"].choices, found["Poker Dice"].best_choices)] == graded


async def test_they_follow_a_void_a_merge_and_a_deletion(hall):
    pip, (card, _, _) = await played(hall, "Pip")
    zed, _ = await played(hall, "Zed")
    await played(hall, "Ida")
    hall.sysop.ok("void", str(card.id), "A test.", "--yes")
    assert await faults(hall) == []
    await hall.store.write(merging.merge, zed.player, pip.player)
    assert await faults(hall) == []
    hall.sysop.ok("delete", "Ida", "--yes")
    assert await faults(hall) == []
    found = {each.title: each.cards.full for each in await hall.store.read(records, pip.player)}
    assert (found["Yahtsee"], found["The Daily"]) == (1, 1)


async def test_a_banned_player_takes_no_place_in_a_daily(hall):
    entrants = [await played(hall, name) for name in ("Pip", "Zed", "Ida")]
    (best, _), *_, (last, _) = sorted(entrants, key=lambda each: -each[1][1].score)
    await hall.store.write(
        lambda tx: tx.run("UPDATE players SET banned = 1 WHERE id = ?", best.player)
    )
    (attempt,) = await hall.store.read(ranks.history, last.player, 5)
    assert (attempt.rank, attempt.cards) == (2, 2)


async def test_the_audit_finds_totals_that_are_wrong(hall):
    await played(hall, "Pip")
    await hall.store.write(lambda tx: tx.run("UPDATE tallies SET points = points + 1"))
    await hall.store.write(lambda tx: tx.run("UPDATE daily_spread SET cards = 2"))
    said = hall.sysop.run("check").out
    assert "Pip has totals in their record" in said and "places in the Daily" in said
