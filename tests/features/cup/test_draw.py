"""Entering the cup, and how it is drawn."""

from datetime import date

import pytest

from door.base.errors import Refused
from door.features.cup.store import bracket, draw, summary
from engine.cup import filling_order
from engine.daily import daily_dice
from engine.game import Roll
from tests.support.skill.cup import EIGHT, worst_move


@pytest.mark.parametrize("rounds", [3, 4, 7])
def test_the_first_to_be_placed_meet_as_late_as_can_be(rounds):
    order = filling_order(rounds)
    assert sorted(order) == list(range(1 << rounds, 2 << rounds))
    for depth in range(rounds):
        assert len({slot >> (rounds - depth) for slot in order[: 1 << depth]}) == 1 << depth


async def test_no_cup_is_drawn_until_somebody_enters(hall, cup):
    await cup.pass_days(30)
    assert await cup.latest() is None


@pytest.mark.parametrize("weekday", range(7))
async def test_the_first_to_enter_plays_at_once_on_any_day(hall, cup, weekday):
    await cup.pass_days(weekday)
    await cup.enter("Ada")
    card = await cup.card("Ada")
    assert [card.cup.last_day(pair).strftime("%a") for pair in (4, 2, 1)] == ["Fri", "Sat", "Sun"]


async def test_the_house_fills_the_places_under_names_that_differ(cup):
    await cup.enter("Ada")
    names = [await cup.name_at(slot) for slot in range(8, 16)]
    assert len(set(names)) == 8 and {"Ada", "Puddle", "Marmalade", "Old Hoot"} < set(names)


async def test_latecomers_take_the_houses_places_until_there_are_none(hall, cup):
    await cup.enter(*EIGHT, "Ivo", "Ivo")
    assert {await cup.name_at(slot) for slot in range(8, 16)} == set(EIGHT)
    assert hall.query("SELECT player FROM cup_entries") == [(await hall.player("Ivo"),)]


async def test_nobody_joins_a_pair_whose_dice_have_been_seen(hall, cup):
    await cup.enter("Ada")
    await cup.play("Ada", moves=1)
    await cup.enter(*EIGHT[1:])
    assert (await cup.at((await cup.card("Ada")).at.slot ^ 1)).is_house
    assert await cup.card("Hana") is None


async def test_whoever_is_out_can_enter_only_the_next(hall, cup):
    await cup.enter("Ada")
    await cup.play("Ada", worst_move)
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
    ("days", "cups"), [((5,), 3), ((6,), 3), ((0, 2, 5), 3), ((1, 5, 6), 3), ((0, 3, 4), 2)]
)
async def test_callers_who_each_come_once_a_week_get_cups_with_winners(hall, cup, days, cups):
    """Where nobody calls at the weekend, a round that falls due then is put off."""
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


@pytest.mark.parametrize(("entrants", "rounds", "weeks"), [(2, 3, 1), (9, 4, 1), (300, 9, 2)])
async def test_any_number_are_drawn_and_every_pair_can_be_seen(hall, cup, entrants, rounds, weeks):
    names = [f"Caller {number}" for number in range(entrants)]
    await cup.draw(*names)
    drawn = await cup.latest()
    assert drawn.rounds == rounds and drawn.last_day(drawn.first_pair) >= date(2027, 3, 15)
    assert date.fromisoformat(drawn.ends) == date(2027, 3, 14 + 7 * weeks)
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
    assert waiting == "quarter-final by Friday"
