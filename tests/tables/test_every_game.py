"""What every registered game must do, and one more that only the tests know of."""

import random
import re

import pytest

from door.tables.games import APPEARANCES, screen_for
from door.tables.screen import Moment
from door.ui.canvas import Canvas, Look
from door.ui.cells import unpacked
from door.ui.drawing.letters import draw_headline
from engine.games import GAMES
from engine.record import new_record
from engine.round import Round
from tests.support.caller import F1, F2, F5
from tests.support.every_game import (
    FOR_TWO,
    every_game,
    keys_at_menu,
    latest_round,
    make_move,
    next_stored,
    positions,
)
from tests.support.questions import screen_of, ways_to_move
from tests.support.tour import step

pytestmark = pytest.mark.usefixtures("pig")


def test_every_game_has_a_screen():
    assert APPEARANCES.keys() == GAMES.keys()
    assert all(screen_for(key).game is game for key, game in GAMES.items())
    assert all(len(each.blurb) <= 16 for each in APPEARANCES.values())


@every_game
def test_every_legal_move_can_be_typed(game):
    rng = random.Random(game)
    for _ in range(3):
        for played in positions(game, rng):
            assert set(played.legal_moves()) <= ways_to_move(played).keys()


@every_game
def test_every_position_is_drawn_and_spoken_for_every_seat(game):
    for played in positions(game, random.Random(game)):
        for seat in range(played.game.seats):
            view, screen = played.view(seat), screen_of(played, seat)
            canvas, words = Canvas(Look(APPEARANCES[game].felt, mono=False, charset="utf-8")), []
            for part in screen.parts(Moment(view, view, tumble=1)):
                part.draw(canvas)
                words += part.words()
            assert words and {strip.y for strip in canvas.strips} <= set(range(2, 19))


@pytest.mark.parametrize("word", ["PIG OUT!", "7 UP", "Ünder", "W" * 20])
def test_any_word_can_go_up_in_lights(word):
    canvas = Canvas(Look(0, mono=False, charset="utf-8"))
    draw_headline(canvas, 8, word, 0, 79)
    drawn = ["".join(cell[0] for cell in unpacked(strip.cells)) for strip in canvas.strips]
    assert drawn == [word] or (len(drawn) == 5 and all("█" in row for row in drawn))


@pytest.mark.parametrize("mode", ["/ansi", "/plain"])
@every_game
async def test_from_the_menu_to_the_record(hall, game, mode):
    rules, rng, pip = GAMES[game], random.Random(game), await hall.call()
    title = f"(?i){re.escape(rules.title)}"
    await pip.type(f"{mode}\r{keys_at_menu(game)}{F5}", f"{title} rules")
    await pip.type("q?", "The true odds")
    await step(pip, "?", "Your bet|any key")
    if rules.has_choices and not rules.solitaire:
        await pip.type("o", "Puddle sits down")
        await pip.type("oo", "Old Hoot sits down")

    played = await make_move(hall, pip, Round(new_record(game)), rng)
    while not played.over and screen_of(played).forced_move(played.view(0)):
        played = await next_stored(hall, played)
    if rules.has_choices and not played.over:
        await pip.type("?y" if rules.has_score else "?", "G take the hint")
        await pip.type("g")
        played = await next_stored(hall, played)
    while not played.over:
        played = await make_move(hall, pip, played, rng)
    await pip.settle()
    await pip.type("v", f"{title} review")
    await pip.to_menu()
    await pip.open("record", rf"{title}\W+1 ")
    assert await hall.bankroll() == 1000 + played.view(0).net
    assert b"Sorry" not in pip.raw


@every_game
async def test_the_demo_plays_it_and_touches_nothing(hall, pip, game, monkeypatch):
    monkeypatch.setattr("door.tables.demo._LEAST_PAUSE", 0.01)
    await pip.type(f"/plain\r{keys_at_menu(game)}{F2}")
    ending = rb"(Demo|Old Hoot) (wins|loses)|A push|Nothing won|Final score"
    await pip.until(lambda: re.search(ending, pip.raw))
    await pip.type(F1 + "x")
    await pip.until(lambda: re.search(rb"Sound is off.*The demo is over", pip.raw, re.S))
    assert hall.query("SELECT (SELECT count(*) FROM rounds), (SELECT count(*) FROM stats)") == [
        (0, 0)
    ]
    assert await hall.bankroll() == 1000


@pytest.mark.parametrize("game", FOR_TWO)
async def test_two_callers_play_it_from_the_lobby(hall, game):
    callers, rng = [await hall.call(), await hall.call("Zed")], random.Random(game)
    await step(callers[0], f"lc{keys_at_menu(game)}5\rZed\r", "stands for seven days")
    await step(callers[1], "/plain\r", "Pick a game")
    await callers[1].accept()
    played = latest_round(hall)
    while not played.over:
        mover = callers[played.turn]
        await mover.until(lambda mover=mover: not re.search("Waiting|seven days", mover.prompt))
        played = await make_move(hall, mover, played, rng)
    for seat, caller in enumerate(callers):
        await caller.asked("The round is over")
        assert await hall.bankroll(("Pip", "Zed")[seat]) == 1000 + played.view(seat).net
