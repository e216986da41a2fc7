"""Who goes through, and that the cup moves on just once."""

import asyncio
import json
from contextlib import nullcontext

import pytest

from door.base.errors import Refused, Stale
from door.core import calendar
from door.core.hall.chores import step_by_step
from door.core.round_state import Step
from door.features.cup.service.solving import solve_all
from door.features.cup.store import cards, summary
from door.features.daily.service import house_card
from door.features.scores.catalogue import gather
from engine.grade import grade
from engine.levels import STRONGEST
from engine.record import parse_record
from tests.support.hall_parts.sysop import run
from tests.support.skill.cup import EIGHT, as_level, worst_move

BEST = as_level(STRONGEST)


def news(hall):
    return [text for text in hall.news() if "cup" in text]


async def test_the_higher_score_goes_through_and_may_play_on_at_once(hall, cup):
    one, other = await cup.a_pair()
    await cup.play(one, worst_move)
    assert await cup.at(4) is None
    await cup.play(other)
    assert (await cup.name_at(4), (await cup.at(4)).won_by) == (other, "points")
    assert (await cup.card(other)).at.pair == 2
    with pytest.raises(Refused, match="no card"):
        await cup.play(one)


async def test_a_card_played_ahead_counts_only_for_one_who_gets_that_far(hall, cup):
    await cup.enter("Ada", "Bram")
    await cup.play("Ada", BEST)
    semi_final = await cup.play("Ada", BEST)
    await cup.play("Bram", worst_move)
    assert ((await cup.at(4)).score, (await cup.card("Ada")).at.pair) == (semi_final, 1)
    await cup.enter("Cleo", "Dov")
    await cup.play_all("Cleo", worst_move)
    await cup.play("Dov", BEST)
    assert (await cup.name_at(6), (await cup.at(6)).record) == ("Dov", None)
    assert (await hall.store.read(summary.totals, await hall.player("Cleo")))[0] == 3
    hall.sysop.ok("check")
    hall.query("UPDATE cup_cards_ahead SET score = score + 1")
    assert "a card played ahead" in hall.sysop.run("check").out


@pytest.mark.parametrize(("first", "second"), [(BEST, worst_move), (worst_move, BEST)])
async def test_a_card_ahead_goes_on_or_stops_as_the_pair_before_it_is_decided(cup, first, second):
    await cup.enter("Ada", "Bram")
    await cup.play("Ada", first)
    table = await cup.sit("Ada")
    await table.play(None)
    await cup.play("Bram", second)
    with nullcontext() if first is BEST else pytest.raises(Stale):
        await table.play("score c")
    assert (await cup.at(4)).revision == (2 if first is BEST else 0)


async def test_the_same_card_goes_to_whoever_finished_first_whatever_the_clock(hall, cup):
    one, other = await cup.a_pair()
    await cup.play(one, moves=3)
    first = await cup.play(other)
    hall.clock.advance(-2)
    assert await cup.play(one) == first
    assert (await cup.name_at(4), (await cup.at(4)).won_by) == (other, "time")
    hall.clock.advance(2)
    hall.sysop.ok("check")


async def test_a_tie_goes_to_the_better_choices(hall, cup):
    """Each ends with the worst card. One gives away more, by a re-roll that changes nothing."""
    one, other = await cup.a_pair()
    for seed in range(200):
        cup.fix_dice(bytes([seed]))
        table = await cup.sit(one)
        table._run(None)
        before = table.view().table.dice
        table._run("reroll 1")
        if table.view().table.dice == before:
            break

    def after_a_reroll(view):
        return "reroll 1" if len(view.events) == 1 else worst_move(view)

    assert await cup.play(one, after_a_reroll) == await cup.play(other, worst_move)
    ratings = {p: grade(parse_record((await cup.at(p)).record)).rating for p in (8, 9)}
    winner = await cup.at(4)
    assert (winner.won_by, winner.came_from) == ("choices", max(ratings, key=ratings.get))
    hall.sysop.ok("check")


async def test_the_house_plays_the_pairs_dice_at_its_own_strength(hall, cup):
    await cup.enter("Ada")
    await cup.play("Ada")
    await cup.pass_days(7)
    drawn, levels = await cup.latest(), set()
    for slot in range(2, 16):
        if (at := await cup.at(slot)).is_house and at.record:
            expected = await step_by_step(house_card(drawn.dice(at.pair), at.level))
            assert parse_record(at.record) == expected.record()
            levels.add(at.level)
    assert levels == {0, 1, 2} and drawn.state == "done"


@pytest.mark.parametrize("other_does", ["nothing", "half a card", "gives up"])
async def test_only_a_full_card_counts(hall, cup, other_does):
    one, other = await cup.a_pair()
    await cup.play(one, worst_move)
    if other_does != "nothing":
        await cup.play(other, BEST if other_does == "half a card" else lambda _: "quit", moves=20)
    await cup.pass_days(6)
    assert bool(await cup.at(4)) == (other_does == "gives up")
    await cup.pass_days(1)
    assert (await cup.name_at(4), (await cup.at(4)).won_by) == (one, "forfeit")
    assert await cup.name_at(5) == "Stand-in Puddle"  # for two who never came
    hall.sysop.ok("check")


async def test_a_move_after_midnight_is_not_taken(hall, cup):
    await cup.enter("Ada")
    table = await cup.sit("Ada")
    await table.play(None)
    await hall.expect_calls(7)
    hall.clock.advance(7)
    with pytest.raises(Stale):
        await table.play("score c")
    assert table.played.moves == []


async def test_one_card_cannot_be_played_from_two_tables(cup):
    await cup.enter("Ada")
    one, other = await cup.sit("Ada"), await cup.sit("Ada")
    one.caller = other.caller
    await one.play(None)
    await one.play("score c")
    with pytest.raises(Stale):
        await other.play(None)


async def test_a_lone_caller_can_win_in_one_call_and_is_famous(hall, cup):
    score = await cup.win("Ada")
    lists = {each.key: each for each in (await hall.store.read(gather)).lists}
    for key in ("cup", "fame"):
        line = lists[key].lines[0]
        assert (line.name, line.value, line.detail) == ("Ada", score, "Cup of Mar 14")
    assert sum("won the weekly cup, " in text for text in news(hall)) == 1
    assert await hall.bankroll("Ada") == 1000


async def test_a_year_idle_finishes_one_cup_and_invents_none(hall, cup):
    one, _ = await cup.a_pair()
    await cup.play(one)
    await cup.pass_days(365)
    assert hall.query("SELECT state FROM cups") == [("done",)]
    assert len(news(hall)) <= 2
    hall.sysop.ok("check")


async def test_stand_ins_play_only_callers(hall, cup):
    await cup.draw(*(f"Caller {number}" for number in range(32)))
    await cup.play("Caller 0")
    await hall.pass_days(365)
    assert (await cup.latest()).state == "done"
    assert hall.query("SELECT count(record) FROM cup_places") == [(1,)]
    hall.sysop.ok("check")


async def test_a_cup_that_nobody_played_lapses_without_a_winner(hall, cup):
    await cup.draw(*EIGHT)
    await cup.pass_days(365)
    assert hall.query("SELECT state FROM cups") == [("lapsed",)]
    assert news(hall) == ["This week's cup has been drawn."]


async def test_a_clock_set_back_turns_nothing_twice(hall, cup):
    await cup.win("Ada")
    before = hall.query("SELECT * FROM cup_places"), news(hall)
    for days in (-5, 5, -9, 9):
        await cup.pass_days(days)
    assert (hall.query("SELECT * FROM cup_places"), news(hall)) == before


async def test_stores_that_race_move_it_on_once(hall, cup):
    await cup.enter("Ada")
    await cup.play("Ada", solve=False)
    await hall.expect_calls(8)
    hall.clock.advance(8)
    stores = [hall.reopen() for _ in range(4)]

    async def move_on(store):
        await store.write(calendar.catch_up)
        await solve_all(store)

    await asyncio.gather(*map(move_on, stores))
    assert hall.query("SELECT max(revision) FROM cup_places WHERE level >= 0") == [(1,)]
    assert sum("won the weekly cup" in text for text in news(hall)) == 1
    hall.sysop.ok("check")


async def test_work_that_comes_late_is_dropped(hall, cup):
    await cup.enter("Ada")
    await cup.play("Ada")
    await hall.pass_days(7)
    card, *_ = await hall.store.read(cards.wanted, 9)
    await cup.solve()
    before = hall.query("SELECT * FROM cup_places")
    late = Step.of(await step_by_step(house_card(card.cup.dice(1), 0)))
    await hall.store.write(cards.keep_solved, [(card, late)])
    assert hall.query("SELECT * FROM cup_places") == before


async def test_the_bulletins_command_finishes_a_cup_with_nobody_on(hall, cup):
    await cup.enter("Ada")
    await cup.play("Ada", solve=False)
    await hall.pass_days(7)
    assert run("bulletins", "--config", hall.config_file).status == 0
    data = json.loads((hall.folder / "data/bulletins/cup.json").read_text())
    assert "won the cup of Mar 14" in data["note"]
    assert [len(each["places"]) for each in data["bracket"]] == [8, 4, 2]
