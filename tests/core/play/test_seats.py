"""A raised stake takes the worse seat, and nothing resets the seat or the last stake."""

import gzip
import json
from pathlib import Path

import pytest

from door.base.errors import Refused
from engine.levels import BEGINNER, STRONGEST
from engine.moves import IllegalMove
from tests.support.clock import MARCH_10_2027, Clock
from tests.support.hall import open_hall
from tests.support.hall_parts.database import query

RELEASE = Path(__file__).parents[2] / "releases/1.0.0.db.gz"
CALLER, HOUSE = 0, 1


@pytest.fixture
def start_time():
    return MARCH_10_2027


async def throw_liar(hall, table, stake):
    """Opens, by the high die if need be, and loses. The house is then due to open."""
    hall.dice.line_up("61" if table.first is None else "")
    hall.dice.line_up("22346 23456")
    for move in (f"bet {stake}", "stand", "claim 11111"):
        await table.play(move)
    assert table.view().winner == HOUSE
    table.next_round()
    return table


async def second_at_liar(hall, name="Pip", stake=10):
    table = await hall.tables.open(await hall.tables.caller(name), "liar")
    return await throw_liar(hall, table, stake)


async def on_a_new_call(hall, name="Pip", game="liar"):
    table = await hall.tables.open(await hall.tables.caller(name), game)
    return table.first, table.worse_seat_above


@pytest.mark.parametrize(("stake", "first"), [(0, HOUSE), (10, HOUSE), (11, CALLER), (500, CALLER)])
async def test_a_raise_opens_at_liar_dice_and_the_record_says_so(hall, stake, first):
    table = await second_at_liar(hall)
    assert (table.first, table.worse_seat_above) == (HOUSE, 10)
    await table.play(f"bet {stake}")
    assert table.first == json.loads(table.row.record)["first"] == first
    assert table.worse_seat_above is None


async def test_a_raise_lets_the_house_throw_first_at_four_five_six(hall):
    table = await hall.tables.open(await hall.tables.caller(), "fourfivesix")
    hall.dice.line_up("16" + "456" * 9)
    seen = []
    for stake in (1, 5, 5, 5, 500, 500, 1, 1):
        warned = table.worse_seat_above
        await table.play(f"bet {stake}")
        seen.append((warned, table.first))
        table.next_round()
        await hall.set_bankroll("Pip", 1000)
    assert seen == [
        (None, HOUSE),
        (1, HOUSE),
        (5, CALLER),
        (None, HOUSE),
        (5, HOUSE),
        (None, CALLER),
        (None, HOUSE),
        (1, CALLER),
    ]
    hall.sysop.ok("check")


async def test_a_raise_changes_nothing_where_the_seats_are_equal(hall):
    pip = await hall.tables.caller()
    await hall.tables.play(pip, "barbudi", "61 33", "bet 1")
    assert await on_a_new_call(hall, game="barbudi") == (CALLER, None)


async def test_a_refused_raise_costs_no_seat(hall):
    table = await second_at_liar(hall)
    await hall.set_bankroll("Pip", 50)
    with pytest.raises(Refused):
        await table.play("bet 51")
    with pytest.raises(IllegalMove):
        await table.play("bet 501")
    await table.play("bet 10")
    assert table.first == HOUSE


async def test_each_opponent_keeps_a_seat_and_a_stake(hall):
    table = await second_at_liar(hall)
    table.choose_opponent(BEGINNER, match=False)
    assert (table.first, table.worse_seat_above) == (None, None)
    await throw_liar(hall, table, 0)
    table.choose_opponent(STRONGEST, match=False)
    assert (table.first, table.worse_seat_above) == (HOUSE, 10) == await on_a_new_call(hall)
    table = await hall.tables.open(await hall.tables.caller(), "liar")
    table.choose_opponent(BEGINNER, match=False)
    assert (table.first, table.worse_seat_above) == (HOUSE, 0)


@pytest.mark.parametrize(
    ("left_open", "after"), [(None, (HOUSE, 10)), (4, (HOUSE, 4)), (99, (CALLER, None))]
)
async def test_a_new_season_and_a_lapsed_round_reset_nothing(hall, left_open, after):
    hall.reopen("[money]\nreset_each_season = true")
    table = await second_at_liar(hall)
    if left_open:
        await table.play(f"bet {left_open}")
    await hall.pass_days(30)
    assert await on_a_new_call(hall) == after


@pytest.mark.parametrize(("old", "kept"), [("Pip", "Zed"), ("Zed", "Pip")])
async def test_a_merge_keeps_the_later_seat_and_stake(hall, old, kept):
    await second_at_liar(hall, "Pip", 400)
    await hall.tables.play(await hall.tables.caller("Pip"), "fourfivesix", "16 456", "bet 7")
    await second_at_liar(hall, "Zed", 3)
    hall.sysop.ok("merge", old, kept, "--yes")
    assert await on_a_new_call(hall, kept) == (HOUSE, 3)
    assert await on_a_new_call(hall, kept, "fourfivesix") == (CALLER, 7)
    hall.sysop.ok("delete", kept, "--yes")
    assert hall.query("SELECT * FROM carried_seats") == []


async def test_rounds_from_the_first_release_leave_their_seats_and_stakes(tmp_path):
    database = tmp_path / "data/dicehall.db"
    database.parent.mkdir()
    database.write_bytes(gzip.decompress(RELEASE.read_bytes()))
    lost = {"faces": "612234623456", "moves": ["bet 8", "stand", "claim 11111"]}
    for game, level, record in (
        ("fourfivesix", STRONGEST, {"faces": "61456", "moves": ["bet 300"]}),
        ("fourfivesix", STRONGEST, {"faces": "456", "moves": ["bet 2"], "first": HOUSE}),
        ("liar", STRONGEST, lost),
        ("liar", BEGINNER, lost | {"moves": ["bet 0", "stand", "claim 11111"]}),
        ("barbudi", STRONGEST, {"faces": "damaged"}),
    ):
        query(
            database,
            """INSERT INTO rounds (game, kind, state, player0, record, revision, held, level,
                                   season, began, moved)
               SELECT ?, 'house', 'done', id, ?, 1, 0, ?, 1, 0, 0 FROM players
               WHERE name = 'Pip'""",
            *(game, json.dumps({"game": game, **record}), level),
        )
    at = json.loads(RELEASE.with_name("1.0.0.json").read_text())["at"]
    async with open_hall(tmp_path, clock=Clock(at)) as hall:
        assert hall.query(
            """SELECT game, level, first, stake FROM carried_seats JOIN players ON id = player
               WHERE name = 'Pip' ORDER BY game, level"""
        ) == [
            ("fourfivesix", STRONGEST, CALLER, 2),
            ("liar", BEGINNER, HOUSE, 0),
            ("liar", STRONGEST, HOUSE, 8),
        ]
