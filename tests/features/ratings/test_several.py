"""A round among three to six is rated by place against each other member, and weighs one round."""

import pytest

from door.core import guests
from door.features.record.store import records
from engine.rating import glicko
from tests.support import parties
from tests.support.skill.ratings import beat, ratings, rivals
from tests.support.spares import call_from

HANDS = ("66666", "55555", "44444", "33333", "22222", "23456")  # the best first


async def play(hall, people, hands=HANDS, stake=0, characters=(), leaving=None):
    """Poker Dice, in which the first seat begins, and everybody stands on the hand given."""
    seats = len(people) + len(characters)
    hall.dice.line_up("6" + "1" * (seats - 1) + "".join(hands[:seats]))
    round_id = await parties.seated(hall, people, "poker", stake, characters=characters)
    while (row := await parties.row_of(hall, round_id)).state == "open":
        if leaving and row.turn == len(people) - 1:
            await (await hall.tables.seat(leaving, round_id)).resign()
            leaving = None
        else:
            await parties.move(hall, people, round_id, "stand")
    await hall.grade()
    return round_id


async def live(hall, people):
    return [(await ratings(hall, each)).get("live") for each in people]


def weights(hall, caller):
    sql = "SELECT sum(weight) FROM results WHERE player = ? GROUP BY round ORDER BY round"
    return [weight for (weight,) in hall.query(sql, caller.player)]


async def test_each_is_rated_by_place_and_first_of_six_gains_what_a_duel_does(hall):
    people = await parties.callers(hall, 6)
    await play(hall, people)
    found = await live(hall, people)
    figures = [each.rating for each in found]
    duel = glicko.rated(glicko.Strength(), [glicko.Result(glicko.Strength(), 1.0)], 0)
    assert figures == sorted(set(figures), reverse=True) and sum(figures) == 6 * 1500
    assert (figures[0], found[0].deviation) == (round(duel.rating), round(duel.deviation))
    assert {each.basis for each in found} == {1}
    assert sorted(await rivals(hall, people[1]))[:2] == [("Ann", 0, 1), ("Cy", 1, 0)]
    hall.sysop.ok("check")


async def test_a_tie_is_a_draw_and_a_seat_that_left_is_last(hall):
    people = await parties.callers(hall, 4)
    await play(hall, people, ("66666", "44444", "44444", "23456"), leaving=people[0])
    left, one, other, last_to_stay = (each.rating for each in await live(hall, people))
    assert one == other > last_to_stay > left


async def test_every_seat_has_its_own_result_in_its_record_until_it_is_void(hall):
    people = await parties.callers(hall, 4)
    round_id = await play(hall, people, ("22222", "55555", "66666", "44444"), stake=30)
    found = [(await hall.store.read(records, each.player))[0] for each in people]
    lost, won = (1, 0, 1, -30), (1, 1, 0, 90)
    assert [(r.rounds, r.wins, r.losses, r.net) for r in found] == [lost, lost, won, lost]
    assert found[1].own_faces == (1, 0, 0, 0, 5, 0)
    hall.sysop.ok("void", round_id, "a test", "--yes")
    assert [await hall.store.read(records, each.player) for each in people] == [[]] * 4


async def test_guests_characters_and_linked_accounts_are_left_out(hall):
    pip, twin = await call_from(hall, "Pip"), await call_from(hall, "Twin")
    guest, ida = await hall.tables.guest("Visitor"), await hall.tables.caller("Ida")
    await play(hall, [pip, twin, guest], characters=[0])
    assert hall.query("SELECT * FROM results") == []
    round_id = await play(hall, [pip, twin, guest, ida], characters=[0])
    assert (await rivals(hall, pip), await rivals(hall, guest)) == ([("Ida", 1, 0)], [])
    assert await rivals(hall, ida) == [("Pip", 0, 1), ("Twin", 0, 1)]
    assert weights(hall, pip) == weights(hall, ida) == [1]
    hall.sysop.ok("check")
    hall.query("UPDATE results SET opponent = ? WHERE player = ?", twin.player, pip.player)
    assert f"Round {round_id} is rated against a guest or a linked" in hall.sysop.run("check").out


async def test_a_round_that_was_begun_as_a_guest_stays_unrated(hall):
    guest, zed = await hall.tables.guest("Visitor"), await hall.tables.caller("Zed")
    round_id = await hall.tables.sit_down(zed, guest, "liar", 0)
    await hall.store.write(guests.sign_up, guest.player, "Visitor", "a hash")
    await (await hall.tables.seat(zed, round_id)).resign()
    assert await live(hall, [guest, zed]) == [None, None]
    await beat(hall, guest, zed)
    assert await rivals(hall, guest) == [("Zed", 1, 0)]


async def test_beating_the_same_people_for_ever_is_worth_less_than_two_wins(hall):
    people = await parties.callers(hall, 3)
    for _ in range(22):
        await play(hall, people)
    found = weights(hall, people[0])
    assert found[:3] == pytest.approx([1, 0.5**0.5, 0.5]) and found[-1] == 0
    assert sum(found) / 2 < 2  # against each of the two


async def test_one_loss_among_six_does_not_start_five_new_runs(hall):
    ann, *others = await parties.callers(hall, 6)
    for _ in range(3):
        await beat(hall, ann, others[0])
    await play(hall, [*others, ann])
    await beat(hall, ann, others[0])
    await hall.grade()
    assert weights(hall, ann)[-1] == pytest.approx(0.5**2.8)


@pytest.mark.parametrize("act", ["void", "merge", "delete"])
async def test_the_sysops_acts_leave_ratings_that_the_rounds_give(hall, act):
    people = await parties.callers(hall, 4)
    await play(hall, people)
    before = await live(hall, people)
    second = await play(hall, people[::-1])
    arguments = {"void": (second, "a test"), "merge": ("Bob", "Ann"), "delete": ("Bob",)}
    hall.sysop.ok(act, *arguments[act], "--yes")
    hall.sysop.ok("check")
    assert max(weights(hall, people[0])) <= 1
    if act == "void":
        assert await live(hall, people) == before
    else:
        assert (await live(hall, people[:1]))[0].basis == 2
