"""The tables of three to six seats, for a caller with a seat and for a watcher."""

import json
import re
from itertools import pairwise

import pyte
import pytest

from door.call.characters import CHARACTERS
from door.call.talk import frog, owl
from door.call.talk.talker import Talker
from door.tables.guide import guide_for
from door.tables.screen import Moment, outcome_of
from door.tables.tutor import tip
from door.ui.page import Page
from door.ui.parts.card import ScoreCard
from door.ui.parts.cups import Cups
from door.ui.parts.dice import Hand
from door.ui.parts.stage import MESSAGE_WIDTH, Frame
from door.ui.presenters.ansi import AnsiPresenter
from door.ui.presenters.html import present
from door.ui.profile import Profile
from engine.games import GAMES
from engine.record import Record
from engine.round import restore
from tests.support import parties
from tests.support.several import screen_among, seats_for, views_of

SEVERAL = [key for key, game in GAMES.items() if game.most_seats > 2]
MID_TURN = ("roll", "keep")
STARTS = ("You", "Puddle", "Barthol", "Wilhel", "Pip", "Old Hoot")


def view_of(game, faces, *moves, seat=0, seats=3, stake=5):
    """Seat 0 starts."""
    high_die = "" if GAMES[game].seats_are_drawn else "6".ljust(seats, "1")
    faces = high_die + faces.replace(" ", "")
    return restore(Record(game, faces, (f"bet {stake}", *moves), live=True, seats=seats)).view(seat)


def side_panel(parts):
    """Its rows, on a terminal that has neither colour nor lines."""
    profile = Profile(plain=False, charset="ascii", mono=True, width=80, music="bell")
    screen = pyte.Screen(80, 24)
    page = Page("Table", 2, [Frame("Table", 0), *parts], None)
    pyte.ByteStream(screen).feed(AnsiPresenter(profile).show(page))
    return [row[58:78].rstrip() for row in screen.display[2:19]]


def said(parts):
    return [line for part in parts for line in part.all_words()]


@pytest.mark.parametrize("mine", [0, None], ids=["seated", "watching"])
@pytest.mark.parametrize("game", SEVERAL)
def test_every_step_of_a_round_is_drawn_and_told_whoever_leaves(game, mine):
    for seed in range(2 if game == "yahtsee" else 8):
        count = 6 - seed % 4
        screen = screen_among(game, seats_for(count, mine))
        views = views_of(game, count, seed, leaving=0.1 * (seed % 2))
        for before, view in pairwise(views):
            for now in Moment(before, view, tumble=1), Moment(view, view):
                assert sum(isinstance(part, Hand | Cups) for part in screen.parts(now)) or view.over
            for event in view.events[len(before.events) :]:
                line = screen.narrate(event, view)
                is_untold = event.kind == "forfeit" or (game == "farkle" and event.kind in MID_TURN)
                assert (line or is_untold) and len(line) <= MESSAGE_WIDTH
        assert screen.outcome(view) and screen.reason(view)
        json.dumps(present(Page("Table", 2, screen.parts(Moment(view, view)), None)))


@pytest.mark.parametrize("has_tip", [False, True])
@pytest.mark.parametrize("game", ["poker", "high", "dice21", "yahtsee"])
def test_all_six_are_listed_with_an_arrow_at_the_mover_even_beside_a_lesson(game, has_tip):
    screen = screen_among(game, seats_for(6, 0))
    lesson = tip(screen.tip_boxes().lesson, "How to play", (guide_for(screen).aim,), "news")
    assert len(lesson.lines()) < lesson.height
    for view in [view for view in views_of(game, 6, 1) if view.turn is not None][:20:3]:
        parts = screen.parts(Moment(view, view, has_tip=has_tip))
        rows = side_panel([*parts, lesson] if has_tip else parts)
        named = [next(row for row in rows if row[2:].startswith(start)) for start in STARTS]
        assert [row[0] == ">" for row in named] == [seat == view.turn for seat in range(6)]


def test_the_list_says_who_leads_is_bust_has_left_is_away_and_is_the_houses():
    rolls = ("roll",) * 3
    view = view_of("dice21", "6666 6662 1", *rolls, *rolls, "stand", "forfeit 3", seats=6)
    parts = screen_among("dice21", seats_for(6, 0)).parts(Moment(view, view))
    rows = [" ".join(row.split()) for row in side_panel(parts)]
    assert rows[:4] == ["You", "24 in 4 bust", "* Puddle house", "20 in 4 leads"]
    assert rows[7:9] == ["left", "Pip away"]
    assert "Puddle: of the house, 20 in 4 rolls, leads." in said(parts)
    assert "Pip: yet to play, away." in said(parts)


def test_the_list_does_not_give_away_dice_that_are_still_falling():
    before, after = view_of("high", "11111"), view_of("high", "11111 66666", "reroll 12345")
    rows = side_panel(screen_among("high", seats_for(3, 0)).parts(Moment(before, after, tumble=2)))
    assert rows[1].split()[:2] == ["5", "spots"]


def test_a_hand_that_has_left_is_not_the_one_to_beat_and_only_your_own_can_be_held():
    view = view_of("high", "66666 22222 11111", "stand", "stand", "forfeit 0", seat=2)
    parts = screen_among("high", seats_for(3, 2)).parts(Moment(view, view))
    assert "To beat: 10 spots." in said(parts)
    hands = [(part.faces[0], part.keys) for part in parts if isinstance(part, Hand)]
    assert hands == [(2, ""), (1, "12345")]
    waiting = screen_among("high", seats_for(3, 1)).parts(Moment(view, view))
    assert not any(part.keys for part in waiting if isinstance(part, Hand))


@pytest.mark.parametrize(
    ("mine", "outcome", "words"),
    [
        (0, "lost", "You lose $5."),
        (1, "won", "You share the pot, and win $3."),
        (2, "won", "You share the pot, and win $2."),
        (None, "won", "The $15 pot is shared."),
    ],
)
def test_a_shared_pot_is_no_push(mine, outcome, words):
    view = view_of("high", "11111 66666 66666", "stand", "stand", "stand", seat=mine or 0)
    screen = screen_among("high", seats_for(3, mine))
    assert (outcome_of(view, screen.seats), screen.outcome(view)) == (outcome, words)
    assert screen.reason(view).endswith("tied, with 30 spots.")


def test_it_is_a_push_when_everyone_ties():
    view = view_of("high", "66666" * 3, "stand", "stand", "stand")
    assert outcome_of(view, seats_for(3, 0)) == "even"


def test_a_watcher_is_told_all_that_the_winner_gains():
    view = view_of("high", "11111 66666 22222", "stand", "stand", "stand")
    assert screen_among("high", seats_for(3)).outcome(view) == "Puddle wins $10."


@pytest.mark.parametrize(
    ("game", "faces", "moves", "reason"),
    [
        ("high", "22222 66666 11111", "stand,stand,stand", "Puddle's 30 spots beat your 10 spots"),
        ("high", "22222 66666 11111", "stand,stand,forfeit 1,stand", "Your 10 spots beat Barth"),
        ("poker", "22222", "forfeit 1,forfeit 2", "Everyone else has left"),
        ("dice21", "6666 6666", "roll," * 5 + "roll", r"Everyone else went over 21\."),
        ("dice21", "6666 1", "roll,roll,roll,forfeit 2", "over 21, or has left"),
        ("dice21", "6 33 1", "stand,roll,stand,stand", "You and Puddle made 6, but your rolls"),
        ("yahtsee", "12345 12345", "quit,quit", "Everyone else has left"),
    ],
)
def test_the_reason_sets_the_winner_against_the_next_best(game, faces, moves, reason):
    view = view_of(game, faces, *moves.split(","))
    assert re.search(reason, screen_among(game, seats_for(3, 0)).reason(view))


def test_only_those_who_tie_for_high_die_are_shown_rolling_again():
    view = restore(Record("poker", "616" + "25", ("bet 5",), seats=3)).view(0)
    screen = screen_among("poker", seats_for(3, 0))
    tie, won = (screen.narrate(event, view) for event in view.events[1:3])
    assert tie.startswith("You and Barth") and won.endswith("has the high die, a 5.")
    parts = screen.parts(Moment(view, view))
    assert [part.faces for part in parts if isinstance(part, Hand)] == [(2,), (5,)]


def test_the_card_beside_yours_is_the_movers_unless_you_ask_for_another():
    view = view_of("yahtsee", "12345 66666 11112", "score l", "score y")

    def totals(mine, **asked):
        parts = screen_among("yahtsee", seats_for(3, mine)).parts(Moment(view, view, **asked))
        return next(part for part in parts if isinstance(part, ScoreCard)).sides[1][-1].figures

    assert (totals(0), totals(0, other_card=1), totals(None)) == ((40, 0), (40, 50), (0, 50))


def test_a_character_speaks_only_of_itself_and_of_this_caller():
    house, view = {1: CHARACTERS[0], 5: CHARACTERS[2]}, view_of("high", "11111", seats=6, seat=2)
    seat, line = Talker().remark_among(house, view, [(5, "my slip")])
    assert seat == 5 and line in owl.LINES["my slip"]
    assert not Talker().remark_among(house, view, [(3, "my slip")])


@pytest.mark.parametrize(
    ("faces", "occasion"),
    [("11111 66666 22222", "wins"), ("66666 22222 11111", "loses"), ("11111 22222 66666", "")],
)
def test_a_character_has_a_last_word_if_it_won_or_came_second_to_the_caller(faces, occasion):
    view = view_of("high", faces, "stand", "stand", "stand")
    _, line = Talker().remark_among({1: CHARACTERS[0]}, view, [])
    assert line in frog.LINES.get(occasion, [""])


async def yahtsee_for_three(hall):
    """In the order of their seats. The first has scored 50, and the second is to move."""
    hall.dice.line_up("66666 12345")
    _, screens = await parties.at_screens(hall, 3, "yahtsee", 3)
    for screen in screens[1:]:
        await parties.press_enter(screen)
    for screen in screens:
        await screen.settle("Roll which|Waiting for [A-Z]")
    first = next(screen for screen in screens if "Roll which" in screen.prompt)
    await first.type("y\r", "You score 50")
    for screen in screens:
        await screen.see("50")
        await screen.settle("Roll which|Waiting for [A-Z]")
    second = next(screen for screen in screens if "Roll which" in screen.prompt)
    return first, second, next(each for each in screens if each not in (first, second))


async def test_a_caller_who_waits_can_look_at_each_card_and_is_told_who_leaves(hall):
    first, _, third = await yahtsee_for_three(hall)
    await third.see(r"TOTAL +0 +0 ")
    await third.type("=", r"TOTAL +0 +50 ")
    await third.type("=", r"TOTAL +0 +0 ")
    await first.type("!", "Resign")
    await first.type("y")
    await third.see(r"\w+ resigns")
    await third.see("50 points +left")


async def test_plain_text_reads_out_every_card(hall):
    *_, third = await yahtsee_for_three(hall)
    await third.type("/plain\r", "Keys: ")
    await third.type("=", r"'s card: Yahtsee 50")


async def test_a_review_grades_the_last_seat_and_only_guesses_for_the_first(hall):
    hall.dice.line_up("611 11111 22222 11112")
    _, screens = await parties.at_screens(hall, 3, "high", 3, stake=5)
    for screen in screens[1:]:
        await parties.press_enter(screen, "Waiting for")
    for screen in screens:
        await screen.asked("Roll which")
        await screen.type("s\r")
    for screen in screens:
        await screen.settle("The round is over")
        await screen.type("v\r", "Old Hoot says")
    await screens[0].see(r"guess: re-roll all five(?s:.*)1\W+choice\W+ungraded")
    await screens[2].see(r"It cost \$15\.00")
