"""What each game says of itself: its lessons, its hints, its odds and its Help."""

import random

import pytest

from door.base.ticket import Ticket
from door.call.help import worded
from door.core import arrivals
from door.screens.instructions import first_page
from door.tables.coach import advice_on, odds_in_words
from door.tables.games import screen_for
from door.tables.guide import guide_for
from door.tables.screen import Moment
from door.tables.tutor import tip
from door.ui.drawing.boxes import PLAQUE_ROW
from engine.coach import hint
from engine.dice import from_digits
from engine.game import BETTING
from engine.games import GAMES
from engine.hands import hand_value
from engine.record import Record, new_record
from engine.round import Round, restore
from tests.support.caller import F5
from tests.support.every_game import every_game, positions
from tests.support.questions import screen_of
from tests.support.wording import HAND_VALUE, SPEAKS_OF_KEYS, WITH_KEYS, WITH_TAPS

pytestmark = pytest.mark.usefixtures("pig")


def fits(box, paragraphs, *, titled):
    return len(tip(box, "", tuple(paragraphs), "news").lines()) + titled <= box[3]


def views(game, rounds):
    rng = random.Random(game)
    for _ in range(1 if GAMES[game].solitaire else rounds):
        for played in positions(game, rng):
            yield played, played.view(played.turn or 0)


@every_game
def test_every_lesson_fits_and_suits_the_screen_in_hand(game):
    guide, boxes = guide_for(screen_for(game)), screen_for(game).boxes
    lessons = {
        lesson
        for _, view in views(game, 40)
        for entry in ("", "amount", "dice")
        for lesson in guide.lessons(view, entry)
    }
    assert lessons and fits(boxes.aim, [guide.aim], titled=False)
    for lesson in lessons:
        assert fits(boxes.lesson, worded(WITH_KEYS, lesson.text), titled=boxes.lesson[3] > 2), (
            lesson
        )
        (taps,) = worded(WITH_TAPS, lesson.text)
        assert not SPEAKS_OF_KEYS.search(taps), taps


@every_game
def test_help_opens_on_one_page_and_never_speaks_of_keys_to_a_browser(game):
    topic = guide_for(screen_for(game)).topic(game)
    hand, _, prose = first_page(topic, worded(WITH_KEYS, *topic.summary))
    assert hand.faces and prose.at[1] + len(prose.lines()) <= PLAQUE_ROW
    assert not SPEAKS_OF_KEYS.search(" ".join(worded(WITH_TAPS, *topic.summary, *topic.fine_print)))


@every_game
def test_hints_and_odds_fit_and_no_hand_is_a_number(game):
    start = Round(new_record(game))
    box = screen_for(game).boxes.hint
    assert fits(box, odds_in_words(screen_of(start), start.view(0)), titled=True)
    for played, view in views(game, 15):
        screen = screen_of(played, view.seat)
        said = [line for part in screen.parts(Moment(view, view)) for line in part.words()]
        said += [screen.narrate(event, view) for event in view.events]
        if view.ask not in BETTING:
            move, words = advice_on(screen, view, hint(view))
            played.check(move)
            assert fits(
                box, [*filter(None, words), "G plays it, rolling positions 12345."], titled=True
            ), words
            said += words
        has_points = GAMES[game].has_score or game == "farkle"
        assert has_points or not HAND_VALUE.search(" ".join(said)), said


def test_a_hint_calls_a_claim_a_bluff_exactly_when_it_is_one():
    seen = set()
    for played, view in views("liar", 150):
        if view.ask == "claim":
            move, (_, why) = advice_on(screen_of(played, view.seat), view, hint(view))
            if move.startswith("claim"):
                is_bluff = hand_value(from_digits(move[-5:])) > hand_value(view.table.hand)
                assert why.startswith("A bluff") == is_bluff, (view.table, move, why)
                seen.add(is_bluff)
    assert seen == {True, False}


@pytest.mark.parametrize(
    ("game", "faces", "moves", "words"),
    [
        ("high", "61 66665 66661", "stand", "puts you ahead is 17%"),
        ("poker", "61 22345 66612", "stand", "You are ahead"),
        ("dice21", "61 6662 666", "roll roll roll stand roll roll", "risk the 50% of rolls"),
    ],
)
def test_a_hints_figures_are_those_of_the_position(game, faces, moves, words):
    played = restore(Record(game, faces.replace(" ", ""), ("bet 1", *moves.split())))
    view = played.view(played.turn)
    assert words in advice_on(screen_of(played, view.seat), view, hint(view))[1][1]


async def test_a_newcomer_is_taught_each_thing_once_and_it_is_remembered(hall, pip):
    hall.dice.line_up("16 6662 664 1")
    await pip.open("dice21", "Roll one die as often as you dare")
    assert "First, bet some" in pip.text
    await pip.bet(10, then="The safe rolls")
    assert "as often as you dare" not in pip.text
    await pip.leave()

    pip = await hall.call()
    await pip.open("dice21", "The safe rolls")  # they never got to act on it
    await pip.roll_again("You have 17")
    assert "How to play" not in pip.text
    await pip.leave()

    pip = await hall.call()
    await pip.open("dice21", "You have 17")
    assert "How to play" not in pip.text
    await pip.to_menu()
    await pip.open("poker", "How to play")


async def test_whoever_has_rounds_from_before_is_a_regular_at_that_game_alone(hall):
    pip = await hall.call()
    await pip.leave()
    earlier = await hall.store.write(
        arrivals.begin, await hall.player(), hall.process, Ticket("telnet")
    )
    await hall.tables.play_round(earlier.caller, "poker")
    pip = await hall.call()
    await pip.open("poker")
    await pip.bet(5, then="Roll which")
    assert "How to play" not in pip.text and "Match up" not in pip.text
    await pip.to_menu()
    await pip.open("high", "How to play")


async def test_each_craps_bet_is_explained_as_it_is_first_placed(hall, pip):
    hall.dice.line_up("33")
    await pip.open("craps")
    await pip.bet(5, on=1, then="Pass wins if the first roll")
    await pip.bet(5, on=6, then="Any craps lasts one roll")
    await pip.bet(5, on=6)
    assert "lasts one roll" not in pip.text
    await pip.roll("Your point is 6")


@pytest.mark.parametrize(
    ("room", "title"),
    [
        ("lobby", "LOBBY"),
        ("ladder", "LADDER"),
        ("cup", "CUP"),
        ("puzzles", "PUZZLE"),
        ("wall", "WALL"),
    ],
)
async def test_help_is_about_the_room_that_it_is_asked_in(pip, room, title):
    await pip.open(room)
    await pip.type(F5, f"{title} RULES 1 OF")


async def test_a_table_that_takes_no_bet_teaches_none(pip):
    await pip.open("ladder")
    await pip.type("2", "Match up your five dice")
    assert "First, bet" not in pip.text


async def test_a_question_on_top_of_the_table_uses_up_no_lesson(hall, pip):
    await pip.open("yahtsee")
    await pip.start_turn("Aim for matching")
    await pip.type("?", "Take one")
    assert "Aim for matching" in pip.text


async def test_callers_are_taught_at_a_table_of_their_own_and_both_are_told_why(hall, pip):
    zed = await hall.call("Zed")
    await zed.challenge("barbudi", 20, "Pip")
    await pip.type("l1", "until someone rolls a")
    hall.dice.line_up("61 55")
    await pip.type("a", "Zed rolled the first pair, and a pair of 5s wins")
    await zed.see("You rolled the first pair")
