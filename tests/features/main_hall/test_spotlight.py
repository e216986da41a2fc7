"""The one thing that the main hall puts forward, and the room that it has for games."""

import random
import re

import pytest

from door.tables.games import APPEARANCES, games_by_key
from engine.games import GAMES
from tests.support.caller import F3
from tests.support.every_game import positions, register_pig
from tests.support.live import challenge
from tests.support.menu import MENU_KEYS
from tests.support.questions import screen_of
from tests.support.skill.cup import MONDAY
from tests.support.web.visitor import visitors


@pytest.fixture
def start_time():
    return MONDAY


def spotlight(caller):
    """Its reason, its title and its key."""
    reason, title, press = (line[3:21].strip() for line in caller.lines[6:9])
    return reason.capitalize(), title, press.removeprefix("Press ")


async def come_back(caller):
    await caller.open("wall")
    await caller.to_menu()
    return spotlight(caller)


@pytest.mark.parametrize("game", [key for key, each in APPEARANCES.items() if each.why_begin_here])
def test_a_newcomer_is_sure_to_have_a_choice_in_a_first_game(game):
    rng = random.Random(1)
    for _ in range(200):
        own = (each for each in positions(game, rng) if each.turn == 0)
        asked = (each for each in own if not screen_of(each).forced_move(each.view(0)))
        assert any(each.view(0).ask != "bet" for each in asked)


@pytest.mark.parametrize(
    ("settings", "game"),
    [
        ("", "poker"),
        ('hall.closed_games = ["poker"]', "yahtsee"),
        ('hall.closed_games = ["poker", "yahtsee"]', "liar"),
    ],
)
async def test_a_newcomer_is_sent_to_a_game_that_is_open(pip, game):
    assert spotlight(pip) == ("Start here", GAMES[game].title, MENU_KEYS[game].upper())
    assert "*" not in pip.text


async def test_enter_picks_nothing(pip):
    await pip.type("\r~", "The key ~ does nothing here")
    assert "Pick a game" in pip.prompt


async def test_a_regular_is_offered_the_daily_and_then_their_last_game(hall):
    player = await hall.tables.caller("Pip", board="LOCAL")
    await hall.tables.play_round(player, "craps")
    await hall.tables.hang_up(player)
    pip = await hall.call()
    assert spotlight(pip) == ("New today", "Daily Yahtsee", "D")
    await pip.hang_up()
    player = await hall.tables.caller("Pip", board="LOCAL")
    for game in ("daily", "chuck"):
        await hall.tables.play_round(player, game)
    await hall.tables.hang_up(player)
    pip = await hall.call()
    assert spotlight(pip) == ("Play again", "Chuck-a-Luck", "9")
    await hall.set_bankroll("Pip", 0)
    assert await come_back(pip) == ("Out of money", "Yahtsee", "Y")


async def test_what_waits_comes_first_and_people_before_the_rest(hall, pip):
    await pip.open("yahtsee")
    await pip.start_turn()
    await pip.to_menu()
    assert spotlight(pip) == ("Waiting for you", "Yahtsee", "Y")
    await pip.open("cup")
    await pip.type("e", "Play your quarter-final")
    await pip.to_menu()
    assert spotlight(pip) == ("Waiting for you", "The cup", "C")
    await pip.open("daily")
    await pip.start_turn()
    await pip.to_menu()
    assert spotlight(pip) == ("Waiting for you", "Daily Yahtsee", "D")
    zed = await hall.tables.caller("Zed")
    await challenge(hall, zed, "poker", 40, await hall.player())
    await pip.see("Zed challenges you")
    assert spotlight(pip) == ("A challenge", "Poker Dice", "L")
    hall.dice.line_up("16 12346")
    await pip.type("l1", "will play you")
    await pip.type("a", "Roll which")
    await pip.type(F3, "Pick a game")
    assert spotlight(pip) == ("Your move", "Poker Dice", "L")


async def test_a_browser_is_told_of_no_key(hall):
    async with visitors(await hall.serve_web()) as visit:
        tab = await visit().come_in("")
        (shown,) = tab.parts("Spotlight")
        assert (shown["key"], shown["reason"], shown["action"]) == ("2", "Start here", "play")
        words = str([part for kind in ("Spotlight", "Notes") for part in tab.parts(kind)])
        assert "choose Sign up" in words and not re.search(r"[Pp]ress|F\d", words)


@pytest.mark.parametrize("settings", ["", '[hall]\nmenu_art = "menu.ans"'])
async def test_one_more_game_fits_the_page(hall, monkeypatch):
    (hall.folder / "menu.ans").write_bytes(b"\r\n".join([b"A row of art"] * 11))
    register_pig(monkeypatch)
    pip = await hall.call()
    assert list(games_by_key())[11:13] == ["u", "k"]
    for key, game in games_by_key().items():
        assert f" {key.upper()} {GAMES[game].title} " in pip.text
    assert "M Ladder" in pip.text and pip.text.count("A row of art") in (0, 11)
