"""Best play for the seat to move, in a game that is solved."""

from engine.advisors import advisor_of
from engine.games import GAMES
from engine.review import review
from engine.round import run_to_end

SOLVED = tuple(key for key, game in GAMES.items() if game.is_solved)


def rank(view):
    return advisor_of(view.game).rank(view)


def best_move(view):
    return advisor_of(view.game).best_move(view)


def reviewed(record, seat=0, unchosen=()):
    return run_to_end(review(record, seat, unchosen))
