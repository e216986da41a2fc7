"""Entering the cup, and how it is drawn."""

from datetime import date

import pytest

from door.base.errors import Refused
from door.features.cup.store import bracket, draw, summary
from engine.cup import filling_order
from engine.daily import daily_dice
from engine.game import Roll
from engine.levels import STRONGEST
from tests.support.skill.cup import EIGHT, as_level, worst_move


@pytest.mark.parametrize("rounds", [3, 4, 7])
def test_places_fill_by_pairs_that_meet_as_late_as_can_be(rounds):
    order = filling_order(rounds)
    assert sorted(order) == list(range(1 << rounds, 2 << rounds))
    assert [slot ^ 1 for slot in order[::2]] == order[1::2]
    for depth in range(rounds):
        assert len({slot >> (rounds - depth) for slot in order[: 2 << depth]}) == 1 << depth


async def test_no_cup_is_drawn_until_somebody_enters(hall, cup):
    await cup.pass_days(30)
    assert await cup.latest() is None


@pytest.mark.parametrize("weekday", range(7))
async def test_the_first_to_enter_plays_at_once_on_any_day(hall, cup, weekday):
    await cup.pass_days(weekday)
    await cup.enter("Ada")
    card = await cup.card("Ada")
    assert card.cup.last_day == date(2027, 3, 14)


async def test_the_house_fills_the_places_under_names_that_differ(cup):
    await cup.enter("Ada")
    names = [await cup.name_at(slot) for slot in range(8, 16)]
    assert len(set(names)) == 8 and {"Ada", "Puddle", "Marmalade", "Old Hoot"} < set(names)


async def test_latecomers_take_the_houses_places_until_there_are_none(hall, cup):
    await cup.enter(*EIGHT, "Ivo", "Ivo")
    assert {await cup.name_at(slot) for slot in range(8, 16)} == set(EIGHT)
    assert hall.query("SELECT player FROM cup_entries") == [(await hall.player("Ivo"),)]


async def test_people_who_each_play_at_once_all_get_places_and_meet_each_other(hall, cup):
    for day, name in zip((0, 1, 1, 0, 1, 1, 1, 1), EIGHT, strict=True):  # the fifth on Thursday
        await cup.pass_days(day)
        await cup.enter(name)
        card = await cup.card(name)
        assert card.cup.id == 1 and card.at.pair >= 4
        if EIGHT.index(name) % 2:
            assert await cup.name_at(card.at.slot ^ 1) == EIGHT[EIGHT.index(name) - 1]
        await cup.play_all(name)
    assert await cup.name_at(1) in EIGHT
    hall.sysop.ok("check")


async def test_a_latecomer_faces_a_caller_who_is_still_in(hall, cup):
    await cup.enter("Ada")
    hall.sysop.ok("disqualify", "Ada", "--yes")
    hall.query("UPDATE cup_places SET player = 1, level = NULL, nth = NULL WHERE place = 10")
    await cup.enter("Bram")
    assert (await cup.card("Bram")).at.slot == 11


@pytest.mark.parametrize("weekday", [0, 5, 6])
async def test_one_call_on_any_day_is_enough_to_win_against_people(hall, cup, weekday):
    for day, other in enumerate(EIGHT[1:]):
        if day == weekday:
            await cup.enter("Ada")
            await cup.play_all("Ada", as_level(STRONGEST))
        await cup.enter(other)
        await cup.play_all(other, worst_move)
        await cup.pass_days(1)
    assert await cup.name_at(1) == "Ada"
    assert not hall.query("SELECT * FROM cup_places WHERE won_by = 'forfeit' OR level NOT NULL")
    hall.sysop.ok("check")


async def test_whoever_is_out_can_enter_only_the_next(hall, cup):
    await cup.enter("Ada")
    await cup.play("Ada", lambda view: "quit")
    await cup.enter("Ada")
    assert await cup.card("Ada") is None
    await cup.pass_days(7)
    assert (await cup.card("Ada")).cup.id == 2


async def test_an_entry_can_be_withdrawn(hall, cup):
    await cup.enter("Ada")
    await cup.play("Ada", worst_move)
    await cup.enter("Ada")
    await hall.store.write(draw.withdraw, await cup.caller("Ada"))
    await cup.pass_days(7)
    assert (await cup.latest()).id == 1


@pytest.mark.parametrize(
    ("days", "cups"), [((5,), 3), ((6,), 3), ((0, 2, 5), 3), ((1, 5, 6), 3), ((0, 3, 4), 3)]
)
async def test_callers_who_each_come_once_a_week_get_cups_with_winners(hall, cup, days, cups):
    played = set()
    for day in range(28):
        if day % 7 in days:
            await hall.store.catch_up()
            await cup.solve()
            name = EIGHT[day % 7]
            if not (await hall.player(name) and await cup.card(name)):
                await cup.enter(name)
                cup.fix_dice()
            while await cup.card(name):
                await cup.play(name)
                played.add(name)
        hall.clock.advance(1)
    assert len(played) == len(days)
    ends = [day for (day,) in hall.query("SELECT ends FROM cups WHERE state = 'done'")]
    assert len(set(ends)) == len(ends) >= cups


async def test_every_pair_of_every_cup_has_dice_of_its_own(cup):
    def first_rolls(drawn, pair):
        dice = daily_dice(drawn.dice(pair).seed)
        return tuple(dice(Roll(0, (0, 1, 2, 3, 4), (turn, 1))) for turn in range(1, 14))

    await cup.enter("Ada")
    first = await cup.latest()
    await cup.draw("Ada")
    both = (first, await cup.latest())
    assert len({first_rolls(drawn, pair) for drawn in both for pair in range(1, 8)}) == 14


@pytest.mark.parametrize(("entrants", "rounds"), [(2, 3), (9, 4), (300, 9)])
async def test_any_number_are_drawn_and_every_pair_can_be_seen(hall, cup, entrants, rounds):
    names = [f"Caller {number}" for number in range(entrants)]
    await cup.draw(*names)
    drawn = await cup.latest()
    assert drawn.rounds == rounds and drawn.last_day == date(2027, 3, 21)
    sql = "SELECT count(*) FROM cup_places WHERE player NOT NULL GROUP BY place / 2"
    assert hall.query(sql).count((2,)) == entrants // 2
    shown = {}
    for top in bracket.section_tops(drawn):
        section = await hall.store.read(bracket.section, drawn, top)
        shown |= {each.slot: each for column in section.columns for each in column}
    assert shown.keys() == set(range(1, 2 << rounds))
    assert {each.name for each in shown.values() if each.name and not each.is_house} == set(names)
    for slot in range(2, 2 << rounds):
        top = bracket.top_above(drawn, slot)
        assert top in (slot >> 1, slot >> 2, slot >> 3)


@pytest.mark.parametrize("closing", ["[cup]\nopen = false", 'closed_games = ["yahtsee"]'])
async def test_a_closed_cup_takes_no_entry_and_no_new_card_and_is_put_off(hall, cup, closing):
    await cup.enter("Ada", "Bram")
    await cup.play("Ada", moves=2)
    hall.reopen(closing)
    with pytest.raises(Refused, match="closed the cup"):
        await cup.enter("Cleo")
    with pytest.raises(Refused, match="closed the cup"):
        await cup.play("Bram")
    assert not await hall.store.read(summary.waiting_for, await hall.player("Bram"))
    assert await cup.play("Ada")
    await cup.pass_days(30)
    hall.reopen()
    waiting = await hall.store.read(summary.waiting_for, await hall.player("Bram"))
    assert waiting == "quarter-final by Sunday"
