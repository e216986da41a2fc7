"""Dudo's table: typing a bid, the reveal, and what is left of it in the next hand."""

import asyncio
import json
import re
from itertools import pairwise

import pyte
import pytest
from msgspec.structs import replace

from door.tables.games.dudo_questions import preview
from door.tables.games.dudo_table import CALLED, LIFTED
from door.tables.games.dudo_words import count_line, said, typed_bid
from door.tables.guides.dudo import DudoGuide
from door.tables.guides.dudo_recap import hand_pages
from door.tables.question import Purse
from door.tables.screen import Moment
from door.tables.tutor import tip
from door.ui.canvas import Canvas, Look
from door.ui.cells import CELL_BYTES, WIDTH
from door.ui.drawing.dice import HIDDEN
from door.ui.page import Page
from door.ui.parts.bids import Tally
from door.ui.parts.cups import Cups, LastHand, OwnDice
from door.ui.parts.lists import Listing
from door.ui.presenters.ansi import AnsiPresenter
from door.ui.presenters.html import present
from door.ui.profile import Profile
from engine.games.dudo import Bid, Reveal
from engine.moves import IllegalMove
from tests.support import parties
from tests.support.caller import DOWN
from tests.support.dudo import SIX_BIDS, SIX_HANDS, losing, make_the_house_rash, position
from tests.support.every_game import latest_round
from tests.support.several import screen_among, seats_for, views_of

# The caller opens, and Old Hoot has nothing with which to raise a bid of every die.
FIRST_HANDS = "61 15523 24453 1552 24453"


def screen_at(view, mine=0):
    return screen_among("dudo", seats_for(view.seats, mine))


def only(kind, parts):
    (part,) = (part for part in parts if isinstance(part, kind))
    return part


def dice_marked(mark, parts):
    rows = [(cup.dice, cup.marks) for cup in only(Cups, parts).cups]
    rows += [(part.faces, part.marks) for part in parts if isinstance(part, OwnDice)]
    return sorted(die for row in rows for die, its in zip(*row, strict=True) if its == mark)


def in_ascii(parts):
    profile = Profile(plain=False, charset="ascii", mono=True, width=80, music="bell")
    screen = pyte.Screen(80, 24)
    pyte.ByteStream(screen).feed(AnsiPresenter(profile).show(Page("Dudo", 4, parts, None)))
    return screen.display


def question_at(played):
    view = played.view(played.turn)
    return screen_at(view, played.turn).question(view, Purse(0, (1, 500)))


async def opening(hall, caller, faces=FIRST_HANDS):
    hall.dice.line_up(faces)
    await caller.open("dudo")
    await caller.bet(5)
    await caller.settle("Your bid")


async def two_friends(hall, faces="61 15523 24453", **kind):
    hall.dice.line_up(faces)
    _, (ann, bob) = await parties.at_screens(hall, 2, "dudo", 2, **kind)
    await parties.press_enter(bob)
    await ann.settle("Your bid")
    await bob.settle("Waiting for Ann")
    return ann, bob


@pytest.mark.parametrize(
    ("bid", "lines"),
    [
        ((4, 5), ["4 5", "45", "4x5", "4 x 5", "4,5", "4 5s", "4 5's", "Four Fives", "bid 4 5"]),
        ((12, 6), ["12 6", "126", "twelve sixes", "12 sixes"]),
        ((1, 2), ["12", "one two"]),
        ((21, 1), ["211", "twenty-one ones", "twenty one aces"]),
        (None, ["", "4", "fives", "4 5 6", "four fives, I think", "²5"]),
    ],
)
def test_a_bid_is_typed_as_it_is_said(bid, lines):
    assert {typed_bid(line) for line in lines} == {bid}


def test_whatever_is_said_can_be_typed():
    bids = [Bid(dice, face) for dice in range(1, 31) for face in range(1, 7)]
    assert [typed_bid(said(bid)) for bid in bids] == bids
    assert (said(Bid(1, 6)), said(Bid(4, 5))) == ("one six", "four fives")


@pytest.mark.parametrize("seats", [2, 6])
def test_a_browser_is_offered_exactly_the_legal_moves(seats):
    views = [view for view in views_of("dudo", seats, seed=3) if view.turn == 0]
    assert len(views) > 5
    for view in views:
        prompt = screen_at(view).question(view, Purse(0, (1, 500))).prompt
        offered = {(n, each.face) for each in prompt.bids for n in range(each.least, each.most + 1)}
        assert offered == set(view.table.raises)
        assert {choice.id for choice in prompt.choices} - {"", "least"} == set(view.table.calls)


def test_plus_is_the_least_raise_until_there_is_none():
    assert question_at(position(2, "15523 24453", "bid 4 5")).read("+") == "bid 4 6"
    highest = question_at(position(2, "15523 24453", "bid 1 2", "bid 10 1"))
    assert highest.prompt.bids == ()
    with pytest.raises(IllegalMove, match="call liar"):
        highest.read("+")


@pytest.mark.parametrize(
    ("typed", "words", "face"),
    [
        ("45", "Four fives? You hold three", 5),
        ("2 1", "Two ones? You hold one", 1),
        ("5s", "You hold three fives", 5),
        ("l", "Call liar on three fours?", 4),
        ("3 2", "Too few: at least four twos", None),
        ("11 2", "Too many: the table has 10 dice", None),
        ("e", "", None),
        ("4 9", "", None),
    ],
)
def test_the_table_says_what_a_line_would_do(typed, words, face):
    view = position(2, "15523 64451", "bid 2 5", "bid 3 4").view(0)
    assert preview(typed, view) == (words, face)


@pytest.mark.parametrize(
    ("played", "counting"),
    [
        (position(2, "15523 64451", "bid 3 4", "liar"), [1, 1, 4, 4]),
        (position(2, "15523 64451", "bid 3 4", "bid 2 1", "liar"), [1, 1]),
        (position(3, *losing(3, 0, 4), "1 15523 64451", "bid 2 5", "liar"), [5, 5, 5]),
        (position(6, SIX_HANDS, "bid 9 5", "exact"), [1] * 5 + [5] * 5),
        (position(2, "22222 33333", "bid 1 6", "liar"), []),
    ],
    ids=["with wilds", "ones", "palifico", "thirty dice", "none"],
)
def test_the_dice_that_count_light_one_by_one_and_only_then_is_the_result_given(played, counting):
    view = played.view(0)
    screen = screen_at(view)
    steps = len(screen.build_up(view))
    assert steps == LIFTED + len(counting)
    for step in range(LIFTED, steps + 1):
        parts = screen.parts(Moment(view, view, step=step))
        tally = only(Tally, parts)
        assert len(dice_marked("counts", parts)) == tally.found == step - LIFTED
        assert not tally.result and {cup.state for cup in only(Cups, parts).cups} <= {"", "calls"}
    parts = screen.parts(Moment(view, view))
    assert dice_marked("counts", parts) == counting and dice_marked("", parts) == []
    assert only(Tally, parts).result


def test_the_cups_stay_down_while_the_call_is_made():
    before = position(6, SIX_HANDS, *SIX_BIDS, first=1).view(0)
    after = position(6, SIX_HANDS, *SIX_BIDS, "liar", first=1).view(0)
    own, *others = only(Cups, screen_at(after).parts(Moment(before, after, step=CALLED))).cups
    assert own.dice == (1, 5, 5, 2, 3) and {cup.dice for cup in others} == {(HIDDEN,) * 5}


def test_thirty_dice_that_all_count_take_no_longer_than_six():
    views = [
        position(6, " ".join([hand] * 6), "bid 1 5", "liar").view(0) for hand in ("55555", "52222")
    ]
    thirty, six = (sum(screen_at(view).build_up(view)) for view in views)
    assert thirty == pytest.approx(six)


@pytest.mark.parametrize("seats", [2, 6])
@pytest.mark.parametrize("mine", [0, None], ids=["seated", "watching"])
def test_nothing_that_is_shown_or_said_depends_on_a_hidden_die(seats, mine):
    def everything(hidden, own):
        played = position(
            seats, " ".join([own, *[hidden] * (seats - 1)]), "bid 2 3", first=seats - 1
        )
        view = played.view(0)
        if mine is None:
            view = played.view_with(0, played.game.public_table(), view.events)
        screen = screen_at(view, mine)
        parts = [part for tumble in (0, 1) for part in screen.parts(Moment(view, view, tumble))]
        prompt = screen.question(view, Purse(0, (1, 500))).prompt if mine == 0 else None
        ways = screen.narrate, screen.read_out, screen.cue, screen.flourish
        told = [way(event, view) for way in ways for event in view.events]
        return parts, json.dumps(present(Page("", 0, parts, prompt))), told

    assert everything("33311", "15523") == everything("24566", "15523")
    assert (everything("33311", "15523") == everything("33311", "66642")) == (mine is None)


@pytest.mark.parametrize("mine", [0, None], ids=["seated", "watching"])
@pytest.mark.parametrize("seats", range(2, 7))
def test_every_frame_of_a_game_stays_inside_the_frame(seats, mine):
    screen = screen_among("dudo", seats_for(seats, mine))
    for before, view in pairwise(views_of("dudo", seats, seed=seats, leaving=0.01)):
        steps = range(len(screen.build_up(view)) + 1)
        for step in {*steps[:2], steps[-1]}:
            canvas = Canvas(Look(4, mono=False, charset="utf-8"))
            for part in screen.parts(Moment(before if step else view, view, step=step)):
                part.draw(canvas)
            for strip in canvas.strips:
                last = (strip.extent.stop - 1) // CELL_BYTES % WIDTH
                assert strip.y in range(2, 19) and last < WIDTH - 1


def test_the_last_hand_stays_until_the_caller_has_bid_and_names_any_that_they_missed():
    steps = ("15523 66412 33351", "bid 1 2", "bid 15 6", "liar", "15523 6641 33351")
    missed = (*steps, "bid 14 6", "liar", "15523 664 33351", "bid 1 2", "bid 1 3")

    def last_hands(*steps):
        view = position(3, *steps).view(0)
        parts = screen_at(view).parts(Moment(view, view))
        return [part.line for part in parts if isinstance(part, LastHand)]

    assert last_hands(*steps) == ["Liar on fifteen sixes: 5 found. Puddle loses a die."]
    assert last_hands(*missed)[0].endswith("Puddle loses a die. Lost one earlier: Puddle.")
    assert last_hands(*missed, "bid 1 4") == []


def test_all_six_have_their_dice_and_last_bids_in_sight_beside_a_lesson():
    hands = SIX_HANDS[:-1].replace(" 33351", "")
    steps = (*losing(6, 5, 1), SIX_HANDS[:-1], "forfeit 2", hands, "bid 3 4", "bid 4 4")
    view = position(6, *steps, first=5).view(0)
    screen = screen_at(view)
    lesson = tip(screen.tip_boxes().lesson, "How to play", ("A lesson.",), "news")
    rows = [" ".join(row.split()) for row in in_ascii([*screen.parts(Moment(view, view)), lesson])]
    assert re.search(r"> ?Puddle Barthol\S+ Wilh\S+ Pip Old Hoot", rows[2])
    assert re.findall(r"\d|left", rows[4])[:5] == ["5", "left", "5", "5", "4"]
    assert "away 3 fours" in rows[6] and "You: bid 4 fours" in rows[12]


@pytest.mark.parametrize(
    ("moves", "first", "cue"),
    [
        (("bid 9 6", "liar"), 0, "dudo caught you"),
        (("bid 1 5", "liar"), 0, "dudo doubted you"),
        (("bid 9 6", "liar"), 1, "dudo caught me"),
        (("bid 1 5", "liar"), 1, "dudo doubted me"),
        (("bid 9 6",), 0, "dudo high bid"),
    ],
)
def test_a_call_gives_the_character_its_cue(moves, first, cue):
    view = position(2, "15523 24453", *moves, first=first).view(0)
    cues = [(event.seat, screen_at(view).cue(event, view)) for event in view.events]
    assert [each for each in cues if each[1]][-1] == (int("high" not in cue), cue)


def test_only_the_bidding_of_characters_left_to_themselves_is_passed_over():
    views = views_of("dudo", 6, seed=1)
    loser = views[-1].out[0]
    views = [replace(view, seat=loser) for view in views]
    screen, end = screen_at(views[-1], loser), views[-1]
    shown = [view for view in views if not screen.is_passed_over(view, end)]
    assert shown == [view for view in views if loser not in view.out or view.table.is_lifted]
    assert not any(screen.is_passed_over(view, views[-2]) for view in views)


async def test_the_count_is_seen_to_rise_before_a_die_is_lost(hall):
    pip = await hall.call(quick=False)
    await opening(hall, pip, "61 16623 24456")
    await pip.type("10 6\r", "Old Hoot calls liar!")
    for lamps in ("■·········", "■■········", "■■■■······"):
        await pip.see(lamps)
        assert "lose a die" not in pip.text
    await pip.see("You lose a die")


@pytest.mark.parametrize("way", ["no delay", "skipped", "came back"])
async def test_nobody_misses_how_a_hand_ended(hall, pip, way):
    if way == "skipped":
        await pip.type(DOWN * 8, "1.5 seconds")
    hall.dice.line_up(FIRST_HANDS)
    await pip.open("dudo")
    await pip.type("5\r10 6\r ", "9 dice in play")
    if way == "came back":
        await pip.to_menu()
        await pip.open("dudo", "Your bid")
    assert re.search(r"Last hand.*1 found.*You +\[1\]5 5 2 3.*Old Hoot 2 4 4 5 3", pip.text, re.S)


@pytest.mark.parametrize("keys", ["ll\r", "l\r\r", "l\rl", "l\rl\r", "l\r+\r"])
async def test_a_key_pressed_twice_makes_no_move_in_the_next_hand(hall, pip, keys, monkeypatch):
    make_the_house_rash(monkeypatch)
    await opening(hall, pip, "16 22222 33333")
    await pip.type(keys)
    await pip.settle("Your bid")
    played = latest_round(hall)
    assert len(played.game.reveals) == (keys != "ll\r")
    assert 0 not in dict(played.game.bids)


async def test_plain_text_tells_a_hand_once_and_in_order(hall, pip):
    await pip.type("/plain\r")
    await opening(hall, pip)
    await pip.type("10 6\r", "9 dice are in play")
    await pip.settle("Your bid")
    heard = pip.raw.decode("cp437").rpartition("The stake is")[2]
    facts = (
        *("Old Hoot has 5", "Your dice: 1 5 5 2 3", "You bid ten sixes", "Old Hoot calls liar"),
        *("You had 1 5 5 2 3", "Old Hoot had 2 4 4 5 3", "a single six", "You lose a die"),
        "Your dice: 1 5 5 2.",
    )
    places = [heard.index(fact) for fact in facts]
    assert places == sorted(places) and {heard.count(fact) for fact in facts[1:]} == {1}


async def test_among_friends_a_bid_in_words_is_a_move_and_other_words_are_chat(hall):
    ann, bob = await two_friends(hall)
    await ann.type("lol\r", 'Say "lol"')
    await ann.type("n\r", "Your bid")
    await ann.type("Four fives\r", "Waiting for Bob")
    await bob.asked("Your bid")
    await bob.type("two twos\r", "at least 5")
    assert latest_round(hall).moves[1:] == ["bid 4 5"]


async def test_a_bid_begun_before_the_last_was_made_is_not_played(hall):
    ann, bob = await two_friends(hall)
    await bob.type("5 ")
    await ann.type("2 2\r", "Waiting for Bob")
    await bob.asked("Your bid")
    await bob.type("6\r", "That is no move")
    assert latest_round(hall).moves[1:] == ["bid 2 2"]


async def test_the_characters_finish_a_game_of_six_in_half_a_minute(hall):
    ann = await hall.call("Ann", quick=False)
    hall.dice.line_up("611111")
    host = await parties.call_of(hall, "Ann")
    await parties.seated(hall, [host], "dudo", characters=(2, 2, 1, 1, 0))
    await ann.open("lobby")
    await ann.type("1", "Your bid")
    while not (played := latest_round(hall)).over:
        await ann.settle("Your bid")
        await ann.type(f"{sum(played.game.counts)} 6\r")
        while latest_round(hall).moves == played.moves:
            await asyncio.sleep(0.01)
    await asyncio.sleep(30)
    assert len(played.game.reveals) > 20 and "The round is over" in ann.prompt


@pytest.mark.parametrize(("standing", "example"), [("bid 2 6", "3 5"), ("bid 4 3", "4 4")])
def test_the_first_lesson_gives_a_bid_that_may_be_made(standing, example):
    played = position(2, "15523 24453", standing, first=1)
    first, *_ = DudoGuide().choice_lessons(played.view(0), "line")
    typed = " ".join(re.findall(r"\{(\d+)\}", first.text.keys))
    assert typed == example
    played.check(f"bid {typed}")


def test_the_recap_tells_how_each_hand_ended():
    first = ("15523 24453", "bid 4 5", "bid 5 4", "liar")
    steps = (*first, "15523 2445", "bid 2 4", "bid 5 5", "liar")
    (parts,) = hand_pages(seats_for(2, 0), position(2, *steps).record())
    assert [row.say for row in only(Listing, parts).rows] == [
        "You held 1 2 3 5 5. Puddle bid five fours. You called liar. The count was 3. "
        "Puddle lost a die.",
        "You held 1 2 3 5 5. You bid five fives. Puddle called liar. The count was 4. "
        "You lost a die.",
    ]
    told = "\n".join(in_ascii(parts))
    assert re.search(r"5 fours: Puddle +3 +Puddle", told)
    assert "1/1" in told and "1/2" in told


@pytest.mark.parametrize(
    ("standing", "move", "why"),
    [
        ("bid 2 4", "bid 3 5", "You hold 3 yourself. It is sure to be true."),
        ("bid 2 4", "bid 4 5", "needs 1 from 5 hidden dice. By the odds alone, it is true 87%"),
        ("bid 2 4", "bid 4 6", "true 21% of the time: a bluff, unless the last bid was honest."),
        ("bid 7 4", "liar", "needs 6 from 5 hidden dice. It is sure not to be true."),
    ],
)
def test_a_hint_gives_the_odds_of_its_move(standing, move, why):
    view = position(2, "15523 24453", standing, first=1).view(0)
    assert why in DudoGuide().why(view, move)


async def test_a_friend_who_is_out_is_told_so_and_cannot_resign(hall):
    lost = ("22222 22222 22222"[5 - left :] for left in range(5, 0, -1))
    hall.dice.line_up(f"611 {' '.join(lost)}")
    round_id, (ann, bob, cy) = await parties.at_screens(hall, 3, "dudo", 3)
    for friend in (bob, cy):
        await parties.press_enter(friend)
    people = [await parties.call_of(hall, name) for name in parties.NAMES[:3]]
    await ann.settle("Your bid")
    for _ in range(5):
        await parties.move(hall, people, round_id, "bid 1 6")
        await parties.move(hall, people, round_id, "liar")
    await ann.settle("You are out of this round. Waiting for Bob")
    await ann.type("!\r")
    await ann.settle("That is no move")
    assert not latest_round(hall).game.gone


@pytest.mark.parametrize(
    ("hands", "face", "line"),
    [
        (((1,), (6,)), 1, "There is a single one."),
        (((1,), (6,)), 4, "There is a single four, counting wilds."),
        (((1, 4), (4,)), 4, "There are three fours, counting wilds."),
        (((2,), (6,)), 4, "There are no fours."),
    ],
)
def test_the_count_is_told_as_people_say_it(hands, face, line):
    assert count_line(Reveal(hands, ((0, Bid(2, face)),), 1, "liar", is_palifico=False)) == line
