"""A prize is paid once, within the day's limit, whatever the sysop or a second account does."""

import pytest

from door.base.errors import Refused
from door.features.ladder.store import pay_owed
from tests.support.clock import MARCH_10_2027
from tests.support.skill.ladder import badges, high_match, high_round, news, prizes, standing


@pytest.mark.parametrize("settings", ["", "money.reset_each_season = true"])
async def test_only_a_first_victory_pays_in_any_season(hall, ann):
    for win in (True, True, True, True, False, True):
        await high_match(hall, ann, win=win)
    await hall.pass_days(40)
    await high_match(hall, ann)
    assert prizes(hall) == [25, 75, 200]
    hall.sysop.ok("check")


@pytest.mark.parametrize("settings", ["ladder.prizes_per_day = 90"])
async def test_what_passes_the_days_limit_waits(hall, ann):
    for _ in range(3):
        await high_match(hall, ann)
    paid = [sum(prizes(hall))]
    for _ in range(3):
        assert await hall.store.write(pay_owed, ann.player) == 0
        await hall.pass_days(1)
        paid.append(await hall.store.write(pay_owed, ann.player))
    assert paid == [25, 75, 90, 0]
    hall.sysop.ok("check")


@pytest.mark.parametrize("settings", ["ladder.prizes_per_day = 0", "ladder.puddle = 0"])
async def test_the_sysop_can_give_no_prize(hall, ann):
    await high_match(hall, ann)
    assert (prizes(hall), await standing(hall, ann)) == ([], (1, 0, 0))


async def test_prize_money_cannot_be_passed_on(hall, ann):
    await high_match(hall, ann)
    await hall.set_bankroll("Ann", 65)
    with pytest.raises(Refused, match=r"You can stake \$40 here"):
        await hall.tables.offer(ann, None, stake=41)
    offer = await hall.tables.offer(await hall.tables.caller("Bob"), ann, stake=41)
    with pytest.raises(Refused, match="Prize money"):
        await (await hall.tables.seat(ann, offer)).accept()
    await hall.tables.offer(ann, None, stake=40)


async def test_a_prize_that_was_lost_does_not_tie_up_later_money(hall, ann):
    await high_match(hall, ann)
    await hall.set_bankroll("Ann", 0)
    await hall.pass_days(1)
    await hall.tables.offer(await hall.tables.caller("Ann"), None, stake=100)
    assert await hall.bankroll("Ann") == 0


async def test_a_merge_keeps_one_prize_and_one_open_match(hall, ann):
    bob = await hall.tables.caller("Bob")
    for caller in (ann, bob, bob):
        await high_match(hall, caller)
    for caller in (ann, bob):
        hall.dice.line_up("61 11112")
        await (await hall.tables.match(caller, "high")).deal()
    hall.sysop.ok("merge", "Bob", "Ann", "--yes")
    assert await hall.bankroll("Ann") == 2000 + 25 + 75
    assert hall.query("SELECT count(*) FROM rounds WHERE state = 'open'") == [(1,)]
    assert hall.query("SELECT amount FROM prize_money") == [(100,)]
    assert badges(hall) == {"beat-0", "beat-1"}
    assert await standing(hall, ann) == (1, 0, 0)
    hall.sysop.ok("check")


@pytest.mark.parametrize(("held", "left"), [(1025, 1000), (10, 0)])
async def test_voiding_a_won_round_takes_back_all_that_it_brought(hall, ann, held, left):
    first, _ = await high_match(hall, ann)
    await hall.set_bankroll("Ann", held)
    hall.sysop.ok("void", first, "loaded dice", "--yes")
    assert (await hall.bankroll("Ann"), await standing(hall, ann)) == (left, (0, 0, 0))
    assert (badges(hall), news(hall)) == (set(), [])
    hall.sysop.ok("check")


async def test_a_void_leaves_what_did_not_rest_on_it(hall, ann):
    lost = await high_round(hall, ann, win=False)
    first, _ = await high_match(hall, ann)
    hall.sysop.ok("void", lost, "a fault", "--yes")
    assert await standing(hall, ann) == (1, 0, 0)
    await high_match(hall, ann, win=False)
    await high_match(hall, ann)
    hall.sysop.ok("void", first, "a fault", "--yes")
    hall.sysop.ok("void", await high_round(hall, ann, win=False), "a fault", "--yes")
    assert (prizes(hall), badges(hall), await standing(hall, ann)) == ([25], {"beat-0"}, (1, 0, 0))
    hall.sysop.ok("check")


async def test_a_deleted_player_leaves_nothing(hall, ann):
    await high_match(hall, ann)
    hall.sysop.ok("delete", "Ann", "--yes")
    held = hall.contents()
    tables = ("matches", "match_rounds", "victories", "prize_money", "badges")
    assert not any(held[table] for table in tables)


@pytest.mark.parametrize("settings", ["ladder.prizes_per_day = 90"])
async def test_mending_a_fast_clock_pays_nothing_more(hall, ann):
    await hall.pass_days(400)
    for _ in range(2):
        await high_match(hall, ann)
    await hall.tables.hang_up(ann)
    hall.clock.now = MARCH_10_2027 + 60
    hall.sysop.ok("fix-clock", "--yes")
    assert await hall.store.write(pay_owed, ann.player) == 0
    assert hall.query("SELECT * FROM badges WHERE at > ?", hall.clock.now) == []
    await hall.pass_days(1)
    assert await hall.store.write(pay_owed, ann.player) == 75
    hall.sysop.ok("check")


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (
            "INSERT INTO ledger (player, amount, kind, at) VALUES (1, 25, 'prize', 0)",
            "paid $50 in prizes, but has won $25",
        ),
        ("UPDATE victories SET level = 2", "victory at high that no match shows"),
        ("UPDATE match_rounds SET winner = 1", "the wrong winner"),
        ("UPDATE matches SET state = 'lost'", "is lost, but stands at 2-0"),
        ("DELETE FROM match_rounds", "but in no match"),
        ("UPDATE badges SET badge = 'high-thirty'", "has the badge high-thirty"),
    ],
)
async def test_check_finds_what_was_not_won(hall, ann, damage, fault):
    await high_match(hall, ann)
    hall.query(damage)
    outcome = hall.sysop.run("check")
    assert outcome.status == 1 and fault in outcome.out + outcome.err
