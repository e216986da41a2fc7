"""Tables of several, drawn from a round and its seats alone."""

import json
import random

from door.base.config import Config
from door.call.characters import CHARACTERS
from door.tables.games import APPEARANCES, screen_for
from door.tables.question import Purse
from door.tables.screen import Moment, outcome_of
from door.tables.seats import YOU, Seats, Sitter
from door.ui.page import Page
from door.ui.parts.results import Reason
from door.ui.parts.stage import Frame, Message, Status
from door.ui.parts.text import Plaque
from door.ui.presenters.html import present
from door.ui.prompt import Choice, Prompt, ending_with_enter
from engine.opponents import choose
from engine.record import new_record
from engine.round import Round
from tests.support.random_play import random_dice

SITTERS = (
    Sitter("Zed"),
    Sitter("Puddle", CHARACTERS[0]),
    Sitter("Bartholomew Featherstonehaugh3"),
    Sitter("Wilhelmina Montgomery (Attic)"),
    Sitter("Pip", is_away=True),
    Sitter("Old Hoot", CHARACTERS[2]),
)


def seats_for(count, mine=None, has_room=False):
    """With no seat of the caller's own, as a watcher has them."""
    sitters = tuple(Sitter(YOU) if seat == mine else SITTERS[seat] for seat in range(count))
    return Seats(sitters, mine or 0, watched=mine is None, has_room=has_room)


def screen_among(game, seats):
    return screen_for(game)(seats, Config())


def views_of(game, count, seed, seat=0, leaving=0.0, stake=5):
    """One seat's, after each step that told of something."""
    rng, played = random.Random(seed), Round(new_record(game, seats=count, live=True))
    played.move(f"bet {stake}")
    views = [played.view(seat)]
    while not played.over:
        if played.turn is None:
            played.roll(random_dice(rng)(played.pending))
        elif rng.random() < leaving:
            played.move(f"forfeit {rng.choice(played.game.still_in)}")
        else:
            played.move(choose(1, played.view(played.turn), rng.random()))
        if len(played.game.events) > len(views[-1].events):
            views.append(played.view(seat))
    return views


def six_seat_pages():
    """For a browser, by name: the caller's last choice and the result of each game."""
    pages = {}
    for game in ("poker", "high", "dice21", "yahtsee"):
        last = (views_of(game, 6, seed=1)[-1].first or 0) - 1
        views = views_of(game, 6, seed=1, seat=last % 6)
        choice = next(view for view in reversed(views) if view.turn == view.seat)
        pages |= {f"six-{game}": browser_page(choice), f"six-{game}-over": browser_page(views[-1])}
    return {**pages, "six-high-die": browser_page(views_of("high", 6, seed=1)[1])}


def browser_page(view, seats=None):
    screen = screen_among(view.game, seats or seats_for(6, view.seat, has_room=True))
    parts = screen.parts(Moment(view, view, talk="The dice have no memory. I do.", speaker=1))
    prompt = Prompt("Waiting.", (Choice("q", "leave"),))
    if view.turn == view.seat:
        prompt = ending_with_enter(screen.question(view, Purse(0, (1, 500))).prompt)
    if view.over:
        plaque = Plaque((screen.outcome(view),), outcome=outcome_of(view, screen.seats))
        parts += [plaque, Reason(screen.reason(view))]
    else:
        parts.append(Plaque(("$30 in the pot",)))
    news = Message(screen.narrate(view.events[-1], view), is_warning=False)
    parts = [Frame(screen.game.title, 0), *parts, Status("Boxcars", "Dice Hall", 995, 60), news]
    felt = APPEARANCES[screen.game.key].felt
    return json.loads(json.dumps(present(Page(screen.game.title, felt, parts, prompt))))
