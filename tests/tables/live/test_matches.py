import asyncio

import pytest

from door.base.errors import Refused, Stale, StoreFailure
from door.core import seasons
from door.core.rounds import seating, series
from door.features.news import store as news
from engine.games import GAMES
from tests.support.clock import MARCH_10_2027
from tests.support.live import DEAL, play_again, play_dice21, reached

FOR_TWO = [key for key, game in GAMES.items() if game.has_opponent]


@pytest.fixture
async def pair(hall):
    return await hall.tables.caller(), await hall.tables.caller("Zed")


async def begin(hall, pair, *winners, best_of=3):
    hall.dice.line_up(DEAL)
    first = await hall.tables.sit_down(*pair, "dice21", 100, best_of)
    for winner in winners:
        await play_dice21(hall, pair, first, winner)
    return first


async def worths(hall, pair):
    """Each has a bankroll, and money staked. The books must be sound at every point."""
    hall.sysop.ok("check")
    return [await hall.tables.worth(caller) for caller in pair]


async def headlines(hall):
    return [text for _, text in await hall.store.read(news.latest, 9) if "match" in text]


OPEN, PIP_WON, ZED_WON = [(900, 100)] * 2, [(1100, 0), (900, 0)], [(900, 0), (1100, 0)]
UNTOUCHED = [(1000, 0)] * 2


@pytest.mark.parametrize("best_of", [3, 5])
@pytest.mark.parametrize("game", FOR_TWO)
async def test_one_stake_goes_to_the_first_to_win_enough_rounds(hall, pair, game, best_of):
    first = await hall.tables.sit_down(*pair, game, 100, best_of)
    while (table := await reached(hall, pair[0], first)).state == "open":
        assert await worths(hall, pair) == OPEN
        await hall.tables.play_out(*pair, table.row.id)
    winners = await table.winners()
    assert winners.count(winners[-1]) == best_of // 2 + 1 > winners.count(1 - winners[-1])
    assert await worths(hall, pair) == (ZED_WON if winners[-1] else PIP_WON)


async def test_a_drawn_round_counts_for_nobody(hall, pair):
    first = await begin(hall, pair, 0, None, 1, None)
    assert (await reached(hall, pair[0], first)).seating.score == (1, 1)
    last = await play_dice21(hall, pair, first, 1)
    assert (last.view().net, last.seating.score) == (100, (2, 1))
    assert await worths(hall, pair) == ZED_WON


async def test_endless_draws_end_the_match_and_hand_the_stakes_back(hall, pair):
    await begin(hall, pair, 0, *[None] * series.MOST_DRAWS)
    assert await worths(hall, pair) == UNTOUCHED


@pytest.mark.parametrize("game", [key for key in FOR_TWO if GAMES[key].next_first])
async def test_the_first_seat_changes_hands_after_each_round_that_is_won(hall, pair, game):
    first = await hall.tables.sit_down(*pair, game, 100, 5)
    while (table := await reached(hall, pair[0], first)).state == "open":
        await hall.tables.play_out(*pair, table.row.id)
    chain = await hall.store.read(series.chain, first)
    starters = [(await hall.tables.seat(pair[0], each.round)).first for each in chain]
    for ended, before, after in zip(chain, starters, starters[1:], strict=False):
        assert after == (before if ended.winner is None else 1 - before)
    assert set(starters) == {0, 1}


async def test_a_player_with_nothing_left_in_hand_plays_on(hall, pair):
    first = await begin(hall, pair)
    await hall.set_bankroll("Zed", 0)
    for winner in (0, 1, 1):
        await play_dice21(hall, pair, first, winner)
    assert await worths(hall, pair) == [(900, 0), (200, 0)]


@pytest.mark.parametrize("settings", ["money.rounds_per_day = 1\ntables.win_cap = 100"])
async def test_a_match_is_one_stake_to_the_days_limits(hall, pair):
    await begin(hall, pair, 0, 1, 0)
    assert await worths(hall, pair) == PIP_WON
    assert hall.query("SELECT rounds, won FROM allowances ORDER BY player") == [(1, 100), (1, 0)]
    with pytest.raises(Refused, match="daily cap"):
        await hall.tables.offer(*pair, "dice21", 1, 3)


async def test_a_round_that_leaves_the_match_open_shows_no_money(hall, pair):
    hall.dice.line_up("61 33 33 33")
    table = await hall.tables.seat(pair[1], await hall.tables.offer(*pair, "barbudi", 100, 3))
    await table.accept()
    shown = [((await table.catch_up())[-1].net, table.bankroll)]
    while table.next_round:
        shown.append(((await table.go_on())[-1].net, table.bankroll))
    assert shown == [(0, 900), (0, 900), (-100, 900)]
    hall.dice.line_up("16 33 33 33")
    table = await hall.tables.seat(pair[1], await hall.tables.offer(*pair, "barbudi", 100, 3))
    await table.accept()
    await table.catch_up()
    assert (table.bankroll, await hall.bankroll("Zed")) == (800, 1000)


async def test_if_the_next_round_cannot_be_saved_the_last_has_not_ended(hall, pair):
    first = await begin(hall, pair)
    fault = "CREATE TRIGGER fault BEFORE INSERT ON live_match_rounds BEGIN SELECT nothing; END"
    await hall.store.write(lambda tx: tx.run(fault.replace("nothing", "raise(ABORT, 'no')")))
    with pytest.raises(StoreFailure):
        await play_dice21(hall, pair, first, 0)
    assert hall.query("SELECT id, state FROM rounds") == [(first, "open")]
    assert await worths(hall, pair) == OPEN


async def test_whoever_resigns_loses_it_all_once_even_when_ahead(hall, pair):
    first = await begin(hall, pair, 1)
    tables = [await hall.tables.seat(caller, first) for caller in reversed(pair)]
    outcomes = await asyncio.gather(*(each.resign() for each in tables), return_exceptions=True)
    assert isinstance(outcomes[1], Stale)
    assert await worths(hall, pair) == PIP_WON
    assert await headlines(hall) == []


async def test_abandoning_a_card_gives_up_the_match(hall, pair):
    first = await hall.tables.sit_down(*pair, "yahtsee", 100, 3)
    await (await reached(hall, pair[0], first)).play("quit")
    assert await worths(hall, pair) == ZED_WON


async def test_each_round_has_its_own_week_and_then_the_match_is_forfeit(hall, pair):
    first = await begin(hall, pair)
    await hall.pass_days(6)
    await play_dice21(hall, pair, first, 0)
    await hall.pass_days(6)
    assert await hall.tables.worth(pair[0]) == OPEN[0]
    await hall.pass_days(2)
    assert await worths(hall, pair) == ZED_WON


async def test_a_match_that_is_withdrawn_or_never_answered_costs_nothing(hall, pair):
    withdrawn, _ = [await hall.tables.offer(*pair, "liar", 100, 5) for _ in range(2)]
    await (await hall.tables.seat(pair[0], withdrawn)).call_off()
    await hall.pass_days(8)
    assert await worths(hall, pair) == UNTOUCHED


async def test_a_rematch_is_as_long_and_for_as_much(hall, pair):
    first = await begin(hall, pair, 0, 0, 0, best_of=5)
    offer = await hall.tables.seat(
        pair[0], await play_again(hall, await reached(hall, pair[1], first))
    )
    assert (offer.seating.best_of, offer.view().staked, offer.seating.score) == (5, 100, (0, 0))


async def test_every_round_is_rated_but_the_match_is_one_result_and_one_headline(hall, pair):
    await begin(hall, pair, 0, 1, 0)
    await hall.grade()
    sql = "SELECT sum(score = 1), sum(score = 0) FROM results GROUP BY player ORDER BY player"
    assert hall.query(sql) == [(2, 1), (1, 2)]
    assert hall.query("SELECT wins, net FROM stats ORDER BY player") == [(2, 100), (1, -100)]
    results = await hall.store.read(seating.results, pair[1].player)
    assert [each.score for each in results] == [(1, 2)]
    hall.dice.faces.clear()
    await begin(hall, pair, 0, 0)
    assert await headlines(hall) == ["Pip won a match of Dice 21 in the lobby, 2-0."]


async def test_talk_lasts_the_whole_match(hall, pair):
    first = await begin(hall, pair)
    await (await reached(hall, pair[0], first)).say("Good luck")
    await play_dice21(hall, pair, first, 0)
    assert [said.text for said in await (await reached(hall, pair[1], first)).chat()] == [
        "Good luck"
    ]


@pytest.mark.parametrize("winners", [(0,), (0, 1, 0)])
@pytest.mark.parametrize("which", [0, 1])
async def test_voiding_any_round_voids_the_match(hall, pair, winners, which):
    first = await begin(hall, pair, *winners)
    await hall.grade()
    told = hall.sysop.ok("void", first + which, "loaded dice", "--yes")
    assert "The whole match" in told and "Zed gets $100 back" in told
    await hall.grade()
    assert await worths(hall, pair) == UNTOUCHED
    assert set(hall.query("SELECT rounds, wins, net FROM stats")) == {(0, 0, 0)}
    assert hall.query("SELECT * FROM results") == await headlines(hall) == []


async def test_deleting_a_player_gives_the_other_the_match(hall, pair):
    await begin(hall, pair, 1)
    hall.sysop.ok("delete", "Zed", "--yes")
    assert await worths(hall, pair[:1]) == PIP_WON[:1]
    hall.sysop.ok("delete", "Pip", "--yes")
    assert hall.query("SELECT * FROM live_match_rounds") == []


async def test_merging_the_two_players_calls_their_match_off(hall, pair):
    await begin(hall, pair, 1)
    hall.sysop.ok("merge", "Zed", "Pip", "--yes")
    assert await worths(hall, pair[:1]) == [(2000, 0)]


async def test_a_match_follows_a_merge_and_outlasts_a_short_ban(hall, pair):
    first = await begin(hall, pair, 1)
    await hall.tables.caller("Ace")
    hall.sysop.ok("merge", "Zed", "Ace", "--yes")
    hall.sysop.ok("ban", "Ace")
    hall.sysop.ok("unban", "Ace")
    pair = pair[0], await hall.tables.caller("Ace")
    await play_dice21(hall, pair, first, 1)
    assert await worths(hall, pair) == [(900, 0), (2100, 0)]


@pytest.mark.parametrize(
    ("settings", "after"), [("", OPEN), ("money.reset_each_season = true", UNTOUCHED)]
)
async def test_a_match_outlasts_the_season_unless_the_bankrolls_do_not(hall, pair, after):
    await begin(hall, pair, 1)
    await hall.store.write(seasons.end_season)
    assert await worths(hall, pair) == after


@pytest.mark.parametrize("start_time", [MARCH_10_2027])
@pytest.mark.parametrize(("resigns", "after"), [(False, OPEN), (True, PIP_WON)])
async def test_mending_a_fast_clock_undoes_a_forfeit_but_no_resignation(hall, pair, resigns, after):
    first = await begin(hall, pair, 1)
    if resigns:
        await hall.pass_days(5)
        await (await reached(hall, pair[1], first)).resign()
    await hall.pass_days(10)
    hall.clock.now = MARCH_10_2027 + 60
    hall.sysop.ok("fix-clock", "--yes")
    assert await worths(hall, pair) == after


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("UPDATE live_match_rounds SET won1 = 1 WHERE round = 2", "score is wrong at round 2"),
        ("UPDATE live_match_rounds SET winner = 1 WHERE round = 1", "score is wrong at round 1"),
        ("UPDATE live_match_rounds SET best_of = 5", "should go on after round 2"),
        ("DELETE FROM live_match_rounds WHERE round = 2", "a round of it is missing"),
        ("DELETE FROM live_match_rounds", "its record gives +$200"),
    ],
)
async def test_the_audit_holds_a_match_to_its_rounds(hall, pair, damage, fault):
    await begin(hall, pair, 0, 0)
    await hall.store.write(lambda tx: tx.run(damage))
    outcome = hall.sysop.run("check")
    assert outcome.status == 1 and fault in outcome.out
