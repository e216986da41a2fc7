"""The way back from $0: who is paid, how much, and what cannot be made of it."""

import pytest

from door.base.errors import Refused
from door.core.rounds import rows, settlement
from door.features.bailout import store as bailout
from door.sysop import fix_clock, merging, removal
from door.sysop.audit import books
from tests.support.clock import MARCH_10_2027
from tests.support.skill.puzzles import make_move, note_answers, stored
from tests.support.tour import step


@pytest.fixture
def start_time():
    return MARCH_10_2027


async def broke(hall, name="Pip", solved=()):
    caller = await hall.tables.caller(name)
    await hall.set_bankroll(name, 0)
    await note_answers(hall, caller, *solved)
    return caller


async def paid(hall, caller):
    return (await hall.store.write(bailout.collect, caller))[0].due


async def fill_card(hall, caller, game="yahtsee"):
    table = await hall.tables.open(caller, game)
    await table.play(None)
    while not table.is_over:
        await table.play(table.played.legal_moves()[0])


async def faults(hall):
    return await hall.store.read(lambda tx: list(books.data_faults(tx)))


async def test_a_broke_caller_is_told_at_the_table_and_the_menu_and_paid_for_a_puzzle(hall, pip):
    await hall.set_bankroll("Pip", 275)
    hall.dice.line_up("11")
    told = r"Earn up to \$50 today by the puzzles or a Yahtsee card"
    await pip.type("0275 7\r", told)
    await pip.to_menu()
    await pip.see(r"(?s)OUT OF MONEY.*Earn up to \$50 today by the.*puzzles or a Yahtsee card")
    await pip.open("puzzles")
    await step(pip, "1", "Roll or stand")
    await make_move(pip, stored(hall)[0], stored(hall)[0].ranked[0].move)
    assert "earned you $10" in pip.text and "$10" in pip.lines[0]
    await step(pip, "q", "Which puzzle")
    assert "Earn up to $40 today" in pip.text


async def test_a_card_pays_as_it_is_filled(hall, pip):
    await hall.set_bankroll("Pip", 0)
    hall.dice.line_up("12345" * 13)
    await pip.open("yahtsee")
    for box in "othfvxslc34uy":
        await pip.start_turn()
        await pip.score(box)
        if "would score 0" in pip.prompt:
            await step(pip, "y", "any key|Play again")
    await pip.see(r"earned you \$25")
    assert await hall.bankroll() == 25


async def test_only_right_answers_and_full_cards_pay_and_only_up_to_the_days_bound(hall):
    pip = await broke(hall, solved=[1])
    await note_answers(hall, pip, 2, right=False)
    await hall.tables.play(pip, "yahtsee", "12345", None, "quit")
    assert [await paid(hall, pip), await paid(hall, pip)] == [10, 0]
    await fill_card(hall, pip, "daily")
    assert await paid(hall, pip) == 25
    await hall.set_bankroll("Pip", 0)
    await fill_card(hall, pip)
    assert await paid(hall, pip) == 15
    await hall.set_bankroll("Pip", 0)
    await note_answers(hall, pip, 3)
    assert await paid(hall, pip) == 0
    await hall.pass_days(1)
    assert await paid(hall, pip) == 0, "yesterday's play earns nothing"
    await note_answers(hall, pip, 1)
    assert await paid(hall, pip) == 10
    assert await faults(hall) == []


async def test_earlier_play_counts_once_they_are_broke(hall):
    pip = await broke(hall, solved=[1, 2])
    await hall.set_bankroll("Pip", 1)
    assert await paid(hall, pip) == 0
    await hall.set_bankroll("Pip", 0)
    assert await paid(hall, pip) == 20


@pytest.mark.parametrize(
    ("settings", "due"),
    [("money.way_back = 0", 0), ("money.way_back = 15", 15), ("money.way_back_puzzle = 3", 6)],
)
async def test_the_amounts_are_settings(hall, due):
    assert await paid(hall, await broke(hall, solved=[1, 2])) == due


@pytest.mark.parametrize("parked", ["at a table", "on a challenge"])
async def test_a_parked_stake_is_still_theirs(hall, parked):
    pip = await broke(hall, solved=[1])
    await hall.set_bankroll("Pip", 5)
    if parked == "at a table":
        await hall.tables.play(pip, "dice21", "61 1", "bet 5")
    else:
        await hall.tables.offer(pip, None, stake=5)
    assert await hall.tables.worth(pip) == (0, 5)
    assert await paid(hall, pip) == 0


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("lost", "due"), [(20, 30), (500, 0)])
async def test_what_was_lost_to_a_friend_comes_off_it(hall, seat, lost, due):
    pip, ann = await broke(hall, solved=range(1, 6)), await hall.tables.caller("Ann")
    await hall.set_bankroll("Pip", lost)
    round_id = await hall.tables.sit_down(*((ann, pip) if seat else (pip, ann)), stake=lost)
    await hall.store.write(settlement.forfeit, await hall.store.read(rows.get, round_id), seat)
    assert await paid(hall, pip) == due


@pytest.mark.parametrize("settings", ["money.top_up = 0"])
async def test_it_cannot_be_lost_to_a_friend_that_day_or_later(hall):
    pip, ann = await broke(hall, solved=range(1, 6)), await hall.tables.caller("Ann")
    await paid(hall, pip)
    await hall.set_bankroll("Pip", 80)  # as if won from the house
    with pytest.raises(Refused, match="until tomorrow"):
        await hall.tables.offer(pip, ann, stake=1)
    with pytest.raises(Refused, match="until tomorrow"):
        await hall.tables.sit_down(ann, pip, stake=1)
    await hall.tables.offer(pip, ann, stake=0)
    await hall.pass_days(1)
    await hall.tables.offer(pip, ann, stake=30)
    with pytest.raises(Refused, match=r"play callers for \$0"):
        await hall.tables.offer(pip, ann, stake=1)


async def test_the_next_top_up_is_no_greater_for_it_and_frees_it(hall):
    await paid(hall, await broke(hall, solved=range(1, 6)))
    await hall.pass_days(1)
    pip = await hall.tables.caller()
    await hall.tables.offer(pip, None, stake=100)
    assert await hall.tables.worth(pip) == (0, 100)


async def test_a_merge_adds_up_what_was_paid_and_a_deletion_leaves_no_trace(hall):
    pip, ann = await broke(hall, solved=[1, 2, 3, 4]), await broke(hall, "Ann", [2, 3, 4, 5])
    assert [await paid(hall, pip), await paid(hall, ann)] == [40, 40]
    await hall.store.write(merging.merge, ann.player, pip.player)
    assert await paid(hall, await broke(hall)) == 0
    assert await faults(hall) == []
    await hall.store.write(removal.delete, pip.player)
    assert hall.query("SELECT * FROM way_back") == hall.query("SELECT * FROM puzzle_answers") == []


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("DELETE FROM way_back", "is a way-back, but belongs to no round"),
        ("UPDATE way_back SET allowed = 5", "paid $10 as a way back on 2027-03-10, but had earned"),
        ("UPDATE ledger SET kind = 'payout' WHERE kind = 'way-back'", "is not the way back"),
    ],
)
async def test_the_sysops_check_covers_it(hall, damage, fault):
    await paid(hall, await broke(hall, solved=[1]))
    hall.query(damage)
    assert fault in "".join(await faults(hall))


async def test_a_mended_clock_forgets_puzzles_to_come_but_not_what_was_paid(hall):
    await hall.pass_days(3)
    assert await paid(hall, await broke(hall, solved=range(1, 6))) == 50
    hall.clock.advance(-3)
    await hall.store.write(fix_clock.turn_back)
    assert hall.query("SELECT * FROM puzzle_answers") == []
    assert await paid(hall, await broke(hall, solved=[1])) == 0
    assert await faults(hall) == []


async def test_a_broke_caller_is_told_in_the_lobby(hall, pip):
    await hall.set_bankroll("Pip", 0)
    await pip.open("lobby")
    await pip.type("c1", r"Earn up to \$50 today")
