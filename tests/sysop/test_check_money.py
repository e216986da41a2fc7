"""`sysop check` finds a wrong ledger row of every kind, and lets the awkward right ones pass."""

import re
from pathlib import Path

import pytest

from door.core import guests, seasons
from door.core.rounds import sitting
from door.features.bailout import store as bailout
from tests.support.clock import MARCH_10_2027
from tests.support.skill.ladder import high_match

KINDS = ("start", "top-up", "stake", "payout", "refund", "void", "season", "prize", "way-back")
KINDS += ("sign-up",)


@pytest.fixture
def start_time():
    return MARCH_10_2027


@pytest.fixture
def settings():
    return "money.reset_each_season = true"


async def top_up(hall, *names):
    for name in names:
        await hall.set_bankroll(name, 0)
    await hall.pass_days(1)
    for name in names:
        await hall.tables.caller(name)


@pytest.fixture
async def books(hall):
    """With every kind of row, and money held in every way."""
    ann, bob = await hall.tables.caller("Ann"), await hall.tables.caller("Bob")
    await hall.set_bankroll("Ann", 500)
    await hall.set_bankroll("Bob", 0)
    await hall.tables.play_round(bob, "yahtsee")
    await hall.store.write(bailout.collect, bob)
    await hall.pass_days(1)
    await hall.store.write(seasons.end_season)
    await high_match(hall, ann)
    hall.sysop.ok("void", (await hall.tables.play_round(ann, "underover")).id, "a fault", "--yes")
    await hall.store.write(sitting.leave, bob, await hall.tables.offer(ann, bob), hall.dice)
    await hall.tables.play_out(ann, bob, await hall.tables.sit_down(ann, bob, "barbudi"))
    await hall.tables.sit_down(ann, bob, "dice21", 100, 3)
    await hall.tables.offer(ann, None)
    await hall.store.write(guests.sign_up, (await hall.tables.guest()).player, "Cy", "hash")
    await top_up(hall, "Cy")
    hall.sysop.ok("check")


def faults(hall):
    outcome = hall.sysop.run("check")
    assert outcome.status == 1
    return outcome.out


def test_every_kind_that_the_source_pays_is_tried_here():
    source = "".join(map(Path.read_text, (Path(__file__).parents[2] / "door").rglob("*.py")))
    paid = set(re.findall(r'ledger\.pay\([^"\n]*"([a-z-]+)"', source))
    assert paid | {bailout.KIND, "void"} == {*KINDS, "sysop"}


@pytest.mark.parametrize("kind", KINDS)
async def test_a_row_paid_twice_is_found(hall, books, kind):
    """The bankroll follows, so the ledger still adds up."""
    hall.query(
        """INSERT INTO ledger (player, amount, kind, round, note, at)
           SELECT player, amount, kind, round, note, at FROM ledger WHERE kind = ?
           ORDER BY kind = 'sign-up' AND amount < 0, id LIMIT 1""",
        kind,
    )
    assert "adds up" not in faults(hall)


def pay(amount, kind):
    return f"INSERT INTO ledger (player, amount, kind, at) VALUES (1, {amount}, '{kind}', 0)"


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (pay(-5, "top-up"), "is a top-up of -$5"),
        (pay(5, "cup"), "is a cup, but belongs to no round"),
        (
            """UPDATE ledger SET amount = amount + 7 WHERE kind = 'season' AND player = 1;
               UPDATE players SET bankroll = bankroll + 7 WHERE id = 1""",
            "gave bankrolls of both $1,000 and $1,007",
        ),
        ("UPDATE victories SET entry = 1", "Ledger row 1 is not the prize that Ann"),
        ("UPDATE victories SET entry = NULL", "paid $25 in prizes, but has won $0"),
        ("DELETE FROM victories", "has won a match of high that is not among their victories"),
        ("UPDATE prize_money SET amount = 26", "$26 set apart as prize money"),
        ("UPDATE prize_money SET amount = -1", "set apart as prize money"),
        ("UPDATE rounds SET held = 0 WHERE state = 'open'", "its held is 0"),
        ("UPDATE rounds SET held = 0 WHERE state = 'offered'", "its held is 0"),
    ],
)
async def test_other_tampering_is_named(hall, books, damage, fault):
    hall.query(damage)
    assert fault in faults(hall)


async def test_merged_players_have_two_of_everything(hall, books):
    await top_up(hall, "Cy")
    await hall.tables.caller("Di")
    await top_up(hall, "Cy", "Di")
    await hall.store.write(seasons.end_season)
    hall.sysop.ok("merge", "Di", "Cy", "--yes")
    hall.sysop.ok("check")


async def test_a_day_that_a_fast_clock_used_may_bring_another_top_up(hall):
    await hall.tables.caller("Cy")
    await top_up(hall, "Cy")
    await hall.tables.hang_up(await hall.tables.caller("Cy"))
    hall.clock.now = MARCH_10_2027 + 60
    hall.sysop.ok("fix-clock", "--yes")
    await top_up(hall, "Cy")
    assert hall.query("SELECT count(*) FROM ledger WHERE kind = 'top-up'") == [(2,)]
    hall.sysop.ok("check")
