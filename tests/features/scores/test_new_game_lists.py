"""A second game with a score has lists of its own, and its rounds pass the audit."""

import pytest

from door.base.config import Config, Hall, Yahtsee
from door.core import seasons
from door.core.rounds import rows
from door.features.bulletins.publish import pages
from door.features.record.store import records
from door.features.scores.catalogue import gather
from door.sysop import describe
from door.sysop.audit.books import data_faults
from door.sysop.audit.rounds import round_faults
from tests.support.every_game import register_pig


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    register_pig(monkeypatch)


async def win_at_pig(hall, caller, last_die):
    """Scores 18 and the last die, in one turn."""
    return await hall.tables.play(
        caller, "pig", f"61666{last_die}", "bet 10", "roll", "roll", "roll"
    )


async def lists_in(hall):
    scores = await hall.store.read(gather)
    return {each.key: [(line.name, line.value) for line in each.lines] for each in scores.lists}


async def faults_in(hall):
    return await hall.store.read(lambda tx: [*data_faults(tx), *round_faults(tx, lambda _: None)])


async def test_each_game_keeps_its_own_lists(hall):
    pip, zed = await hall.tables.caller("Pip"), await hall.tables.caller("Zed")
    for last_die in (2, 6, 4):
        await win_at_pig(hall, pip, last_die)
    card = await hall.tables.finish(await hall.tables.open(zed, "yahtsee"))
    listed = await lists_in(hall)
    assert (listed["pig"], listed["pig-averages"]) == ([("Pip", 24)], [("Pip", 22.0)])
    assert (listed["yahtsee"], listed["averages"]) == ([("Zed", card["score"])], [])
    assert (listed["wins"], listed["streaks"]) == ([("Pip", 10)], [("Pip", 3)])
    (record,) = await hall.store.read(records, pip.player)
    assert (record.rounds, record.wins, record.net, record.cards.points) == (3, 3, 30, 66)


async def test_it_has_its_own_headline_bulletins_and_champion(hall):
    await win_at_pig(hall, await hall.tables.caller(), 5)
    scores = await hall.store.read(gather)
    assert scores.news[0][1] == "Pip scored 23 at Pig, the season's best game."
    titles = [pages(scores)[key].title for key in ("pig", "pig-averages", "yahtsee", "averages")]
    assert titles == ["Best Pig games", "Pig averages", "Best Yahtsee games", "Yahtsee averages"]
    await hall.store.write(seasons.end_season)
    fame = next(each for each in (await hall.store.read(gather)).lists if each.key == "fame")
    assert [line.detail for line in fame.lines if line.value == 23] == ["March 2027 Pig"]


async def test_its_rounds_pass_the_audit_and_a_false_best_does_not(hall):
    pip = await hall.tables.caller()
    for seed in range(10):
        await hall.tables.finish(await hall.tables.open(pip, "pig"), seed)
    await win_at_pig(hall, pip, 6)
    assert await faults_in(hall) == []
    await hall.store.write(lambda tx: tx.run("UPDATE bests SET value = 99 WHERE kind = 'pig'"))
    (fault,) = await faults_in(hall)
    assert fault.startswith("Pip has a best pig of 99")


async def test_the_sysop_sees_both_its_stake_and_its_score(hall):
    table = await win_at_pig(hall, await hall.tables.caller(), 3)
    fields = describe.as_data(await hall.store.read(rows.get, table.row.id), {})
    assert (fields["net"], fields["score"]) == (10, 21)


def test_it_is_open_unless_the_sysop_closes_it():
    assert Config().offers("pig") and not Config().offers("chess")
    closing = Config(hall=Hall(closed_games=("pig",)))
    assert closing.offers("craps") and not closing.offers("pig")


def test_only_a_game_with_rule_sets_is_given_the_sysops_rules():
    config = Config(yahtsee=Yahtsee(rules="official"))
    assert [config.rules_of(game) for game in ("yahtsee", "pig", "craps")] == [
        "official",
        None,
        None,
    ]
