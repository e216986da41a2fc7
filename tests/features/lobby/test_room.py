"""The lobby's lists and chat."""

import pytest

from door.features.wall import store as posts
from tests.support.live import challenge
from tests.support.menu import MENU_KEYS
from tests.support.tour import step


async def test_a_player_who_is_not_on_is_listed_with_a_rating_and_the_record(hall):
    pip, zed = await hall.tables.caller("Pip", "local"), await hall.tables.caller("Zed")
    await hall.tables.play_out(pip, zed, await hall.tables.sit_down(pip, zed, "fourfivesix"))
    await hall.grade()
    await hall.tables.hang_up(pip, zed)
    hall.clock.advance(2)
    record = "up 1-0" if await hall.bankroll("Pip") > 1000 else "down 0-1"
    [(rating,)] = hall.query("SELECT rating FROM ratings WHERE player = ?", zed.player)
    caller = await hall.call("Pip")
    await caller.open("lobby", rf"E Zed +{record} +{rating}\? 2 days ago")


async def test_picking_a_player_asks_only_the_game_and_the_stake(hall, pip):
    zed = await hall.tables.caller("Zed")
    await pip.open("lobby", "E Zed")
    await pip.type("e", "Challenging Zed")
    await step(pip, f"{MENU_KEYS['poker']}25\r", "challenge to Zed stands")
    assert hall.query(
        "SELECT game, player, held FROM rounds JOIN seats ON round = id AND seat = 1"
    ) == [("poker", zed.player, 25)]


async def test_players_are_paged_with_those_who_are_on_first_and_none_banned(hall):
    await hall.tables.caller("Early")
    for number in range(9):
        await hall.tables.hang_up(await hall.tables.caller(f"Gone {number}"))
        hall.clock.advance(0.001)
    hall.sysop.ok("ban", "Gone 8")
    pip = await hall.call()
    await pip.open("lobby", r"(?s)E Early .*F Gone 7 .*K Gone 2 ")
    await pip.type("p", r"(?s)E Gone 1 .*F Gone 0 ")
    await pip.type("p", "E Early")


async def test_arrivals_moves_and_departures_show_as_they_happen(hall, pip):
    await pip.open("lobby", "Only you")
    zed = await hall.call("Zed")
    await zed.open("craps")
    await pip.see("E Zed .* Craps")
    await zed.hang_up()
    await pip.see("E Zed .* just now")


async def test_a_match_is_listed_with_its_length_and_then_its_score(hall, pip):
    zed = await hall.tables.caller("Zed")
    await challenge(hall, zed, "high", 10, None, 5)
    await pip.open("lobby", r"1 Zed +High Dice +\$10 wants a match")
    await step(pip, "1", "will play you")
    await step(pip, "a", "Roll which|Waiting")
    await pip.to_menu()
    await pip.open("lobby", "(your|their) move 0-0")


async def test_a_table_can_be_watched_from_the_lobby(hall, pip):
    await hall.tables.sit_down(await hall.tables.caller("Ida"), await hall.tables.caller("Zed"))
    await pip.open("lobby", "T watch")
    await pip.type("t", "1 +Ida.*Zed|1 .*Liar")
    await step(pip, "q", "Your choice")


async def test_chat_is_heard_while_typing_and_once_each_in_plain_mode(hall, pip):
    zed = await hall.call("Zed")
    await zed.type("/plain\rl", "Your choice")
    await pip.type('l"half a', "Say: half a")
    await zed.type('"gg\r', "You say: gg")
    await pip.see("Zed: gg")
    await pip.type(' line\r"half a line\r', "You say")
    await zed.until(lambda: zed.raw.count(b"Pip says: half a line") == 2)


async def test_muting_chat_hides_the_others(hall, pip):
    await hall.store.write(posts.add, await hall.tables.caller("Zed"), "lobby", "noise")
    await pip.open("lobby", "Zed: noise")
    await pip.type("/chat\r")
    await pip.until(lambda: "noise" not in pip.text)


@pytest.mark.parametrize("settings", ["[lobby_chat]\nlines_per_minute = 1"])
async def test_chat_has_a_limit_by_the_minute(hall, pip):
    await pip.type('l"one\r', "You say: one")
    await pip.type('"', "enough for one minute")
    hall.clock.advance(61 / 86400)
    await pip.type('"two\r', "You say: two")


async def test_chat_and_the_wall_cross_between_doors(installed):
    pip, zed = [(await installed.by_door(name)).caller for name in ("Pip", "Zed")]
    await zed.type("l", "Your choice")
    await pip.type('l"anyone there?\r', "You say")
    await zed.see("Pip: anyone there")
    await zed.type("qw", "At the wall")
    await pip.type('qw"Pip was here\r', "on the wall")
    await zed.see("Pip was here")


async def test_choosing_a_match_leaves_the_amount_that_was_typed(pip):
    await pip.type("lc150m", r"Best of 3. For what stake\? 50")
    await pip.type("\r\r", r"Best of 3, for \$50")
