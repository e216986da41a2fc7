"""Climbing, falling, and the ways out of a match that there must not be."""

import pytest

from door.base.errors import Refused, Stale
from door.features.badges import store as badge_store
from engine.games import GAMES
from tests.support.skill.ladder import high_match, high_round, news, prizes, standing


async def test_a_win_climbs_and_a_loss_drops_one_rung(hall, ann):
    levels = []
    for win in (False, True, True, True, False, False, False):
        await high_match(hall, ann, win=win)
        levels.append((await standing(hall, ann))[0])
    assert levels == [0, 1, 2, 2, 1, 0, 0]
    assert await standing(hall, ann, "poker") == (0, 0, 0)
    assert "beat Old Hoot on the High Dice ladder." in news(hall)
    hall.sysop.ok("check")


@pytest.mark.parametrize("game", [key for key, game in GAMES.items() if game.match_wins])
async def test_every_ladder_plays_to_its_end_for_nothing(hall, ann, game):
    state = "open"
    while state == "open":
        table = await hall.tables.match(ann, game)
        await table.deal()
        await hall.tables.finish(table)
        state = (match := await table.match_now()).state
    assert max(match.won, match.lost) == GAMES[game].match_wins
    assert await hall.bankroll("Ann") == 1000 + (25 if state == "won" else 0)
    assert hall.query("SELECT * FROM stats") == []
    hall.sysop.ok("check")
    assert "The ladder" in hall.sysop.ok("stats")


@pytest.mark.parametrize("settings", ["money.reset_each_season = true"])
async def test_a_losing_match_outlasts_the_call_and_the_season(hall, ann):
    await high_round(hall, ann, win=False)
    table = await hall.tables.match(ann, "high")
    hall.dice.line_up("61 11112")
    await table.deal()
    await hall.tables.hang_up(ann)
    await hall.pass_days(40)
    again = await hall.tables.match(await hall.tables.caller("Ann"), "high")
    assert (again.match.lost, again.view()) == (1, table.view())


async def test_giving_up_a_card_loses_the_match(hall, ann):
    table = await hall.tables.match(ann, "yahtsee")
    await table.deal()
    await table.play("quit")
    assert (await table.match_now()).state == "lost"


async def test_there_is_no_hint_and_no_stake(hall, ann):
    table = await hall.tables.match(ann, "poker")
    with pytest.raises(Refused, match="not played for money"):
        await table.play("bet 5")
    await table.deal()
    with pytest.raises(Refused, match="no hints"):
        await table.hint()


async def test_a_round_cannot_be_dealt_again(hall, ann):
    one, other = [await hall.tables.match(ann, "liar") for _ in range(2)]
    await one.deal()
    with pytest.raises(Stale):
        await other.deal()


async def test_the_last_winner_opens_at_liar_dice(hall, ann):
    table = await hall.tables.match(ann, "liar")
    await table.deal()
    await hall.tables.finish(table)
    assert (await hall.tables.match(ann, "liar")).first == table.played.next_first() is not None


async def test_a_last_move_that_is_not_saved_wins_nothing(hall, ann, monkeypatch):
    await high_round(hall, ann, win=True)

    def fail(*arguments):
        raise Refused("The last thing in the commit.")

    monkeypatch.setattr(badge_store, "award", fail)
    with pytest.raises(Refused):
        await high_round(hall, ann, win=True)
    assert (await standing(hall, ann), prizes(hall), news(hall)) == ((0, 1, 0), [], [])


async def test_a_closed_game_lets_only_a_begun_match_go_on(hall, ann):
    await high_round(hall, ann, win=True)
    hall.reopen('closed_games = ["high", "poker"]')
    (await hall.tables.match(ann, "high")).require_open()
    with pytest.raises(Refused, match="closed"):
        (await hall.tables.match(ann, "poker")).require_open()
