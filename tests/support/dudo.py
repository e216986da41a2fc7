"""Positions at Dudo, and its pages drawn from them alone."""

import json

from msgspec.structs import replace

from door.call.characters import CHARACTERS
from door.tables.games import APPEARANCES
from door.tables.games.dudo_table import CALLED, LIFTED
from door.tables.guides.dudo_recap import hand_pages
from door.tables.question import HINT, Purse
from door.tables.screen import Moment, outcome_of
from door.tables.seats import YOU, Seats, Sitter
from door.ui.page import Page
from door.ui.parts.results import Reason
from door.ui.parts.stage import Frame, Message, Status
from door.ui.parts.text import Plaque
from door.ui.presenters.html import present
from door.ui.prompt import Choice, Prompt, ending_with_enter, played_alone, with_choices
from engine.dice import from_digits
from engine.games.dudo import Bid
from engine.record import new_record
from engine.round import Round
from tests.support.several import screen_among, seats_for

SIX_HANDS = "15523 66412 33351 24465 11262 54346"
SIX_BIDS = ("bid 5 3", "bid 6 6", "bid 7 2", "bid 8 5", "bid 9 4")  # from seat 1


def position(seats, *steps, first=0):
    """After the bet and high die. Each step is a move, or the faces that are dealt next."""
    played = Round(new_record("dudo", seats=seats, live=True))
    played.move("bet 5")
    for step in (" ".join("6" if seat == first else "1" for seat in range(seats)), *steps):
        if step[0].isdigit():
            for hand in step.split():
                played.roll(tuple(map(int, hand)))
        else:
            played.move(step)
    return played


def bid_of(move):
    return Bid(*map(int, move.split()[1:]))


def view_after(cup, counts, *bids, is_palifico=False, reveals=()):
    """Seat 0 is to move, after these bids by the seats before it."""
    view = Round(new_record("dudo", seats=len(counts))).view(0)
    table = replace(
        view.table,
        hands=(from_digits(cup), *[()] * (len(counts) - 1)),
        counts=counts,
        bids=tuple((back % len(counts), Bid(*bid)) for back, bid in enumerate(bids, -len(bids))),
        is_palifico=is_palifico,
        reveals=reveals,
    )
    return replace(view, table=table, turn=0, ask="bid")


def losing(seats, loser, dice):
    """The steps in which `loser` opens, and loses so many dice from a full cup to the next seat."""
    steps = []
    for left in range(5, 5 - dice, -1):
        hands = ("2" * (left if seat == loser else 5) for seat in range(seats))
        steps += [" ".join(hands), "bid 1 6", "liar"]
    return steps


def make_the_house_rash(monkeypatch):
    """It opens with every die as a six, and calls any bid."""

    def choose(level, view, fraction):
        return "liar" if view.table.bids else f"bid {sum(view.table.counts)} 6"

    monkeypatch.setattr("door.core.play.table.choose", choose)


def dudo_pages(*, has_room):
    """By name, for seat 0."""
    hoot = Seats((Sitter(YOU), Sitter("Old Hoot", CHARACTERS[2])), 0, has_room=has_room)
    three, four, six = (seats_for(count, 0, has_room) for count in (3, 4, 6))
    watched = seats_for(6, has_room=has_room)
    duel = ("15523 64451", "bid 2 5", "bid 3 4")
    called = position(2, *duel, "liar")
    last_die = (*losing(2, 1, 4), "15523 4", "bid 2 6", "liar")
    round_six = (SIX_HANDS, *SIX_BIDS)
    called_six = position(6, *round_six, "bid 10 5", "liar", first=1)
    again = (*round_six, "bid 11 5", "liar", SIX_HANDS[1:])
    all_but_one = (*losing(6, 5, 4), SIX_HANDS[:-4])
    ended = position(6, *all_but_one, first=5)
    for seat in (1, 2, 3, 4):
        ended.move(f"forfeit {seat}")
        ended.roll_on(lambda roll: (1, 5, 5, 2, 3)[: len(roll.places)])
    ended.move("bid 2 6"), ended.move("bid 5 5"), ended.move("bid 6 5"), ended.move("liar")
    pages = {
        "bid": _page(hoot, position(2, *duel)),
        "draft": _page(hoot, position(2, *duel), typed="45"),
        "called": _page(hoot, called, step=CALLED),
        "counting": _page(hoot, called, step=LIFTED + 2),
        "counted": _page(hoot, called),
        "next": _page(hoot, position(2, *duel, "liar", "6612 33451")),
        "over": _page(hoot, position(2, *last_die, first=1)),
        "three-counted": _page(
            three, position(3, "15523 66412 33351", "bid 4 5", "bid 5 6", "exact")
        ),
        "four-counted": _page(four, position(4, SIX_HANDS[:23], "bid 7 5", "exact")),
        "six-bid": _page(six, position(6, *round_six, first=1)),
        "six-draft": _page(six, position(6, SIX_HANDS), typed="5s"),
        "six-called": _page(six, called_six, step=CALLED),
        "six-counting": _page(six, called_six, step=LIFTED + 5),
        "six-counted": _page(six, called_six),
        "six-next": _page(six, position(6, *again, first=1)),
        "six-palifico": _page(
            six, position(6, *losing(6, 5, 4), SIX_HANDS[:-4], "bid 3 5", first=5)
        ),
        "six-over": _page(six, ended),
        "six-watched": _page(
            watched,
            position(
                6,
                *losing(6, 2, 5),
                "15523 66412 24465 11262 54346",
                "forfeit 4",
                "15523 66412 24465 54346",
                "bid 3 5",
                first=2,
            ),
            "public",
        ),
        "six-playback": _page(watched, position(6, *round_six, first=1), "revealed"),
    }
    return {f"cups-{name}": page for name, page in pages.items()}


def recap_page():
    """Of a game of six with long names and high bids."""
    played = position(6, SIX_HANDS, "bid 13 3", "bid 17 3", "bid 23 3", "exact")
    played.roll_on(lambda roll: (1, 5, 5, 2, 3)[: len(roll.places)])
    played.move("bid 27 3"), played.move("liar")
    (parts,) = hand_pages(seats_for(6, 0, has_room=True), played.record())
    prompt = Prompt("That is all.", any_key=True)
    return present(Page("Dudo", APPEARANCES["dudo"].felt, [Frame("Dudo", 0), *parts], prompt))


def dudo_pages_for_browser():
    pages = {name: present(page) for name, page in dudo_pages(has_room=True).items()}
    return json.loads(json.dumps({**pages, "recap-of-six": recap_page()}))


def _page(seats, played, table="", **moment):
    view, screen = played.view(0), screen_among("dudo", seats)
    if table:
        view = played.view_with(0, getattr(played.game, f"{table}_table")(), view.events)
    before = view
    if moment.get("step"):
        before = replace(view, over=False, table=replace(view.table, hands=((),) * view.seats))
    talk = "" if seats.watched else "The dice have no memory. I do."
    parts = screen.parts(Moment(before, view, talk=talk, speaker=1, **moment))
    prompt = None if view.table.is_lifted else Prompt("Waiting.", (Choice("q", "leave"),))
    if seats.is_callers(view.turn):
        asked = screen.question(view, Purse(995, (1, 500))).prompt
        prompt = ending_with_enter(asked)
        if not seats.are_several:
            prompt = with_choices(played_alone(asked), (HINT,))
    if view.over:
        plaque = Plaque((screen.outcome(view),), outcome=outcome_of(view, seats))
        parts += [plaque, Reason(screen.reason(view))]
        prompt = Prompt("The round is over.", (Choice("r", "rematch"),))
    elif view.staked:
        parts.append(Plaque((f"${view.staked * view.seats} in the pot",)))
    news = [Message(screen.narrate(event, view), is_warning=False) for event in view.events[-1:]]
    parts = [Frame("Dudo", 0), *parts, Status("Boxcars", "Dice Hall", 995, 60), *news]
    return Page("Dudo", APPEARANCES["dudo"].felt, parts, prompt)
