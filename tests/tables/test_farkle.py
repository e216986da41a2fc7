"""Farkle's table: what it shows and says, and what each key does."""

import random
import re
from itertools import chain

import pyte
import pytest

from door.call.talk import cat, frog, owl
from door.call.waiting import Waiter
from door.tables.coach import advice_on, odds_in_words
from door.tables.screen import Moment
from door.ui.page import Page
from door.ui.parts.dice import Hand
from door.ui.parts.stage import MESSAGE_WIDTH
from door.ui.presenters.ansi import AnsiPresenter
from door.ui.profile import Profile
from engine.coach import hint
from engine.games.farkle import Farkle
from tests.support import parties
from tests.support.every_game import latest_round, positions
from tests.support.farkle import FARKLE, ROUND_OF_SIX, facing_hoot, position
from tests.support.questions import question_in, screen_of
from tests.support.several import screen_among, seats_for, views_of


def drawn(played, seats=None, **moment):
    """On a terminal that has neither colour nor lines, with single spaces."""
    view = played.view(0)
    parts = screen_among("farkle", seats or facing_hoot()).parts(Moment(view, view, **moment))
    profile = Profile(plain=False, charset="ascii", mono=True, width=80, music="bell")
    screen = pyte.Screen(80, 24)
    pyte.ByteStream(screen).feed(AnsiPresenter(profile).show(Page("Farkle", 2, parts, None)))
    return [" ".join(row[:62].split()) for row in screen.display]


def moves(hall):
    return latest_round(hall).moves[1:]


async def sit(hall, caller, faces):
    hall.dice.line_up(f"61 {faces}")
    await caller.open("farkle")
    await caller.bet(10)
    await caller.settle("Roll on")


def test_only_dice_that_score_have_a_key_or_a_solid_edge():
    rows = drawn(position("213454"))
    assert rows[18] == "2 5"
    assert re.findall("[|:]", rows[15])[::2] == list(":|::|:")
    assert drawn(position("213454"), seats_for(2))[18] == "scores scores"


@pytest.mark.parametrize(
    ("marked", "move", "risk"),
    [
        ((), "Keep 500, roll 1 die", "67% farkle, losing 600"),
        ((1,), "Keep 100, roll 4 dice", "16% farkle, losing 200"),
        ((0, 2, 3), "Keep 400, roll 2 dice", "44% farkle, losing 500"),
        ((0, 2), "Not all of those score", "only 1s and 5s"),
        ((1, 4), "Not all of those score", "only 1s and 5s"),
    ],
)
def test_the_risk_follows_the_dice_that_are_picked(marked, move, risk):
    played = position("155234", "bank", FARKLE, "123446", "keep 1", "41442")
    upper, lower = drawn(played, marked=marked)[9:11]
    assert move in upper and risk in lower
    assert "Bank 600" in upper and lower.startswith("100 | makes 800")


def test_the_page_is_sent_exactly_the_legal_picks():
    for played in (each for _ in range(5) for each in positions("farkle", random.Random(_))):
        if played.moves:
            picks = [f"keep {keys}" for keys, _ in question_in(played).prompt.picks]
            assert sorted(picks) == sorted(set(played.legal_moves()) - {"bank"})
            assert picks[0] == max(picks, key=len)


def test_every_seat_has_its_total_and_its_last_turn_in_sight():
    rows = drawn(position(*ROUND_OF_SIX, seats=6), seats_for(6, 0))[2:8]
    assert [re.sub(r" [*+.]{9}", "", row[:55]).split(" | ")[0] for row in rows] == [
        "> You 0 farkle 3 4 6 -1,000",
        "* Puddle 2,000 banked 2,000",
        "Bartholomew~ 0 farkle on 2 2 3 3 4 6",
        "Wilhe~Attic) 200 banked 200",
        "Pip 0 223346 -1,500 away",
        "Old Hoot 800 banked 800",
    ]


def test_a_first_roll_that_farkles_does_not_hide_the_callers_last_move():
    played = position("111234", "keep 123", "346", FARKLE, FARKLE, FARKLE, "155234")
    assert "346 -1,000; farkle 223346" in drawn(played)[4]


def test_falling_dice_give_nothing_away():
    before = position("111234", "keep 123").view(0)
    screen = screen_among("farkle", facing_hoot())

    def falling(faces):
        parts = screen.parts(
            Moment(before, position("111234", "keep 123", faces).view(0), tumble=1)
        )
        hand = next(part for part in parts if isinstance(part, Hand))
        assert hand.rolling == (0, 1, 2)
        return [part for part in parts if part is not hand], hand.label, hand.idle, hand.keys

    assert falling("346") == falling("155")


@pytest.mark.parametrize(
    ("steps", "cue", "flourish"),
    [
        (("111234", "keep 123", "346"), "you farkle", ""),
        ((FARKLE,), "", ""),
        ((FARKLE, "155234", "keep 1", "23346"), "I farkle", ""),
        (("111234",), "", "1000!"),
        (("224466", "keep 123456"), "your hot dice", "HOT DICE!"),
        (("111234", "keep 123", "555", "keep 123"), "your hot dice", "HOT DICE!"),
        (("111555", "keep 123"), "", ""),
        ((FARKLE, "224466", "keep 123456"), "my hot dice", ""),
        (("111234", "bank"), "you bank big", ""),
        ((FARKLE, "111234", "bank"), "I bank big", ""),
        (("111111", "bank"), "you near goal", ""),
        ((FARKLE, "111111", "bank"), "I near goal", ""),
        (("111111", "bank", FARKLE, "155234", "bank"), "", ""),
    ],
)
def test_what_gets_a_remark_or_the_lights(steps, cue, flourish):
    view, screen = position(*steps).view(0), screen_among("farkle", facing_hoot())
    last = view.events[-1]
    assert (screen.cue(last, view), screen.flourish(last, view)) == (cue, flourish)
    assert not cue or all(cue in character.LINES for character in (frog, cat, owl))


def test_each_bank_is_told_with_the_total_that_it_made_then():
    view = position("155234", "bank", FARKLE, "155234", "bank", FARKLE, "155234", "bank").view(0)
    screen = screen_among("farkle", facing_hoot())
    told = [screen.narrate(event, view) for event in view.events if event.kind == "bank"]
    assert told == ["You bank 200.", "You bank 200, making 400.", "You bank 200, making 600."]


def test_the_reason_has_the_last_turn_and_the_margin():
    view = position("111111", "bank", "155234", "bank", "111523").view(0)
    reason = screen_among("farkle", facing_hoot()).reason(view)
    assert reason == "You reached 5,050 with a turn of 1,050, and won by 4,850."


def test_a_reviews_line_and_a_puzzles_words_fit():
    widest = position("111523", "bank", "111523", "bank", "123456", "keep 123456", "444152")
    for played in chain([widest], positions("farkle", random.Random(1))):
        view = played.view(played.turn)
        if view.ask == "keep":
            screen = screen_of(played, view.seat)
            made = max((screen.describe_move(move, view) for move in played.legal_moves()), key=len)
            assert len(f"{screen.describe_position(view)}, you chose: {made}.") <= 75
            assert len(made) <= 30 and len(screen.describe_puzzle(view)) <= MESSAGE_WIDTH - 5


@pytest.mark.parametrize(
    ("steps", "move", "reason"),
    [
        (
            ("152344",),
            "Keep a 1, roll 5.",
            "passes up 50 to roll 5 dice, not 4: 8% to farkle, not 16%",
        ),
        (("123446",), "Keep a 1, roll 5.", "With 8% to farkle, it is worth risking 100"),
        (("414452",), "Bank 550.", "1 die is 67% to lose 550, and keeping fewer"),
        (("111134",), "Bank 2,000.", "too much. You would lead by 2,000"),
        (("224466",), "Keep all, roll 6.", "six fresh dice farkle only 2%"),
        ((FARKLE, "111111", "bank", "666234"), "Keep three 6s, roll 3.", "needs only 1,000"),
    ],
)
def test_a_hint_gives_the_figures_of_its_position(steps, move, reason):
    played = position(*steps)
    view = played.view(0)
    _, words = advice_on(screen_of(played), view, hint(view))
    assert words[0] == move and reason in words[1]
    assert re.fullmatch(r"Your chance in all is \d+%\.", words[2])


def test_neither_the_odds_nor_a_hint_among_several_claim_too_much():
    view = position("123446", seats=6).view(0)
    screen = screen_among("farkle", seats_for(6, 0))
    chance = re.search(r"roughly (\d+)%.* not exact", advice_on(screen, view, hint(view))[1][2])
    assert 12 < int(chance[1]) < 25
    assert "tie" not in " ".join(
        odds_in_words(screen_among("farkle", facing_hoot()), position().view(0))
    )


def test_among_several_only_the_end_of_a_characters_turn_is_shown():
    screen, views = screen_among("farkle", seats_for(6, 0)), views_of("farkle", 6, seed=1)
    shown = [view.events[-1] for view in views if not screen.is_passed_over(view, views[-1])]
    assert {event.kind for event in shown if event.seat in (1, 5)} <= {
        "bank",
        "farkle",
        "goal",
        "first",
    }
    assert {"roll", "keep"} <= {event.kind for event in shown if event.seat == 2}


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        ("r", "keep 12345"),
        ("B", "bank"),
        ("2\r", "keep 2"),
        ("5, 2\r", "keep 25"),
        ("25R", "keep 25"),
        ("25b", "bank"),
    ],
)
async def test_a_move_is_one_key_or_some_positions(hall, pip, keys, move):
    await sit(hall, pip, "414452 155555")
    await pip.type(keys, "You (keep|bank|roll 1)|last turn")
    await pip.settle("Roll on")
    assert moves(hall)[0] == move


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ("13\r", "a pair of 4s does not"),
        ("26r", "a 2 does not"),
        ("7\r", "positions, 1 to 6"),
        ("numbers\r", "positions, 1 to 6"),
    ],
)
async def test_a_pick_that_does_not_score_is_refused_with_its_reason(hall, pip, keys, why):
    await sit(hall, pip, "414452")
    await pip.type(keys, why)
    assert moves(hall) == []


@pytest.mark.parametrize(
    ("keys", "second"), [("rr", "keep 12"), ("rb", "bank"), ("r1b", "bank"), ("2r1r", "keep 1")]
)
async def test_a_move_typed_ahead_counts(hall, pip, keys, second):
    await sit(hall, pip, "213346 15346 111134 155234")
    await pip.type(keys)
    await pip.until(lambda: len(moves(hall)) > 1)
    assert moves(hall)[:2] == ["keep 2", second]


@pytest.mark.parametrize("keys", ["2\r\r", "r\r\r"])
async def test_an_enter_too_many_does_not_play_dice_unseen(hall, pip, keys):
    await sit(hall, pip, "213346 15346")
    await pip.type(keys, "bank 250")
    await pip.settle("bank 250")
    assert moves(hall) == ["keep 2"]


async def test_a_farkle_stays_in_sight_after_the_other_seat_has_played(hall, pip):
    await sit(hall, pip, "111234 346 111134 155234")
    await pip.type("r", "banked 2,000")
    assert "farkle on 3 4 6, lost 1,000" in pip.text and "New turn" in pip.text


async def test_a_hint_names_the_dice_to_keep(hall, pip):
    await sit(hall, pip, "512344 15346")
    await pip.type("?", "G plays it, keeping position 2")
    await pip.type("g", "bank 250")
    assert Farkle.places_in(moves(hall)[0]) == (1,)


async def test_plain_text_tells_each_thing_once(hall, pip):
    await pip.type("/plain\r")
    await sit(hall, pip, "213346 15346 346 111134 155234")
    start = len(pip.raw)
    await pip.type("r", "bank 250")
    await pip.type("r", "bank 200")
    said = " ".join(pip.raw[start:].decode().split())
    for fact in (
        "You roll 1 5 3 4 6.",
        "A 1 and a 5 for 150, in positions 1 and 2. Rolling the other 3 risks a farkle at 28%.",
        "You roll 3 4 6: a farkle, losing 250.",
        "Old Hoot banks 2,000.",
        "2,000 behind Old Hoot, with 5,000 to go.",
    ):
        assert said.count(fact) == 1, said
    assert "Keys:" not in said


async def test_in_company_a_move_ends_with_enter_and_a_remark_is_no_move(hall):
    hall.dice.line_up("611 414452 15346 155")
    _, (ann, *others) = await parties.at_screens(hall, 3, "farkle", 3, stake=5)
    for other in others:
        await parties.press_enter(other, "Waiting for")
    await ann.settle("Roll on")
    await ann.type("brb\r", 'Say "brb"')
    await ann.type("n\r", "Roll on")
    assert moves(hall) == []
    await ann.type("2r\r", "bank 250")
    await others[0].see("Ann: a 1 and a 5 = 150")
    await ann.type("r\r", "bank 450")
    assert moves(hall) == ["keep 2", "keep 12"]


async def test_a_watcher_of_several_sees_the_roller_and_why_a_seat_is_empty(hall):
    hall.dice.line_up("611 414452")
    _, (ann, *others) = await parties.at_screens(hall, 3, "farkle", 3)
    for other in others:
        await parties.press_enter(other, "Waiting for")
    await others[1].type("!", "Resign")
    await others[1].type("y")
    await ann.see("left")
    eve = await hall.call("Eve")
    await eve.open("watching")
    await eve.type("1", "Ann: three 4s")
    assert re.search(r"Cy +0 .*\n.* resigned ", eve.text) and " v " not in eve.text


async def test_five_characters_turns_are_shown_in_a_few_seconds(hall, monkeypatch):
    waits, frame = [], Waiter.frame

    async def timed(waiter, seconds):
        waits.append(seconds)
        return await frame(waiter, seconds)

    pip = await hall.call(quick=False)
    hall.dice.line_up("611111 111234")
    await parties.seated(
        hall, [await parties.call_of(hall, "Pip")], "farkle", characters=(0, 1, 2, 1, 2)
    )
    await pip.open("lobby")
    await pip.type("1")
    await pip.settle("Roll on")
    monkeypatch.setattr(Waiter, "frame", timed)
    await pip.type("b\r", "banked 1,000")
    await pip.until(lambda: "New turn" in pip.text and "Roll on" in pip.prompt)
    assert len(moves(hall)) > 5 and 2 < sum(waits) < 7
