"""What a caller is told on arriving."""

import pytest

from door.features.main_hall.service import keep_marks
from door.features.scores.catalogue import read_rankings
from door.features.scores.store import rankings
from door.features.wall import store as posts
from engine.levels import STRONGEST
from tests.support.live import challenge
from tests.support.skill.cup import MONDAY, Cup, as_level, worst_move


@pytest.fixture
def start_time():
    return MONDAY


async def leave(hall, caller):
    await caller.hang_up()
    while hall.running.notifications.players_on():
        await hall.store.written()
    await hall.store.written()
    hall.clock.advance(seconds=60)


@pytest.fixture
async def zed(hall):
    """Pip has called, between a richer player and a poorer one, and left. Zed is the poorer."""
    await hall.serve()
    await hall.tables.hang_up(await hall.tables.caller("Rich"))
    await hall.set_bankroll("Rich", 9000)
    zed = await hall.tables.caller("Zed")
    await hall.set_bankroll("Zed", 900)
    await leave(hall, await hall.call())
    return zed


async def test_only_those_who_passed_are_named_and_only_once(hall, zed):
    await hall.set_bankroll("Zed", 20_000)
    await hall.set_bankroll("Rich", 9500)
    pip = await hall.call()
    assert (
        "Since your last call: Zed passed you on the rich list." in pip.text
        and "Rich and" not in pip.text
    )
    await leave(hall, pip)
    assert "Since your last call" not in (await hall.call()).text


async def test_drawing_level_is_not_passing(hall, zed):
    await hall.set_bankroll("Zed", 1000)
    assert "passed you" not in (await hall.call()).text


async def test_a_pass_on_a_score_list_is_told_but_not_in_a_new_season(hall, zed):
    async def win(caller, stake):
        await hall.tables.play(caller, "chuck", "411", f"bet {stake} 4")

    pip = await hall.call()
    await pip.open("chuck")
    hall.dice.line_up("411")
    await pip.bet(10, on=4)
    await leave(hall, pip)
    await win(zed, 20)
    pip = await hall.call()
    assert "Zed passed you on the biggest wins." in pip.text
    await leave(hall, pip)
    await hall.pass_days(40)
    await win(await hall.tables.caller("Rich"), 30)
    assert "biggest wins" not in (await hall.call()).text


@pytest.mark.parametrize("own", [3, 14, 15, 16, 60])
async def test_passing_is_counted_at_any_depth(hall, own):
    for number in range(80):
        await hall.tables.caller(f"Player {number}")
        await hall.set_bankroll(f"Player {number}", 5000 - 10 * number)
    player, held = await hall.player(f"Player {own}"), 5000 - 10 * own
    await hall.store.write(lambda tx: rankings.keep_marks(tx, read_rankings(tx), player))
    await hall.set_bankroll(f"Player {own + 2}", held + 1)
    await hall.set_bankroll("Player 79", 9000)
    (found,) = await hall.store.read(
        lambda tx: rankings.passings(tx, read_rankings(tx), player, held)
    )
    assert found.count == 2 and found.names[0] == f"Player {own + 2}"


async def test_changes_are_told_for_a_while_but_not_the_one_in_the_spotlight(hall, zed):
    await hall.set_bankroll("Zed", 2000)
    await challenge_pip(hall, zed)
    pip = await hall.call()
    assert pip.text.count("Zed challenges you") == 1 and "* challenge" in pip.text
    for _ in range(3):
        assert "Since your last call" in pip.text
        await pip.open("craps")
        await pip.to_menu()
    assert "Since your last call" not in pip.text and "* challenge" in pip.text


async def challenge_pip(hall, zed):
    await challenge(hall, zed, "liar", 40, await hall.player())


async def test_a_caller_sent_straight_to_a_table_is_told_there(hall, zed):
    await hall.set_bankroll("Zed", 2000)
    await challenge_pip(hall, zed)
    pip = await hall.rlogin("Pip", "xtrn=craps")
    await pip.asked("Your bet")
    assert "Zed challenges you: Liar Dice, $40. Zed passed you on the rich list." in pip.text


@pytest.mark.parametrize("third", ["dumb", "xtrn=craps"])
async def test_plain_mode_says_it_once(hall, zed, third):
    await hall.set_bankroll("Zed", 2000)
    pip = await hall.call(quick=False)
    hall.dice.line_up("111")
    await pip.open("chuck")
    await pip.bet(10, on=4)
    await pip.type("/plain\r", "Keys:")
    await leave(hall, pip)
    await hall.tables.caller("Ann")
    await hall.set_bankroll("Ann", 3000)
    pip = await hall.rlogin("Pip", third, answers=False)
    if third == "dumb":
        await pip.come_in()
        await pip.open("craps")
    await pip.asked("Your bet")
    for _ in range(2):
        await pip.to_menu()
        await pip.open("craps")
    said = " ".join(pip.raw.decode("cp437").split())
    for words in (
        "Ann passed you",
        "Also here: Ann (main hall), Zed",
        "News: Ann",
    ):
        assert said.count(words) == 1, words


async def test_a_cup_pair_decided_meanwhile_is_told_once(hall):
    await hall.serve()
    cup = Cup(hall)
    one, other = await cup.a_pair()
    await cup.play(one, worst_move)
    player = await hall.player(one)
    await hall.store.write(keep_marks, hall.running, player)
    await cup.play(other)
    hall.sysop.ok("password", one, typed="open sesame\n")
    for is_told in (True, False):
        caller = await hall.dial()
        await caller.sign_in(one)
        assert (f"You lost the cup quarter-final to {other}," in caller.text) == is_told
        await leave(hall, caller)


async def test_the_call_that_ends_an_idle_week_is_told_who_won_the_cup(hall):
    await hall.serve()
    await leave(hall, await hall.call())
    cup = Cup(hall)
    await cup.enter("Pip")
    cup.fix_dice()
    for _ in range(3):
        await cup.play("Pip", as_level(STRONGEST))
    await leave(hall, await hall.call())
    hall.clock.advance(30)
    assert "You won the cup, " in (await hall.call()).text


async def test_the_menu_says_when_the_cup_has_room(hall, pip):
    assert "enter now" in pip.text
    await pip.open("cup")
    await pip.type("e", "Play your quarter-final")
    await pip.to_menu()
    assert "* your card" in pip.text and "enter now" not in pip.text


async def test_a_pass_on_the_averages_is_told(hall, zed):
    async def average(name, points):
        sql = """INSERT OR REPLACE INTO stats (season, game, player, rounds, points)
                 VALUES (1, 'yahtsee', ?, 10, ?)"""
        hall.query(sql, await hall.player(name), points)

    await average("Pip", 2001)
    await average("Zed", 2000)
    await leave(hall, await hall.call())
    await average("Zed", 2002)
    assert "Zed passed you on the Yahtsee averages." in (await hall.call()).text


async def test_the_walls_lines_are_new_until_it_is_read(hall, zed):
    await hall.store.write(posts.add, zed, "wall", "Hello")
    pip = await hall.call()
    assert "1 new" in pip.text
    await pip.open("wall")
    await pip.to_menu()
    assert "1 new" not in pip.text and 'Zed: "Hello"' in pip.text
