"""Replaying a finished one-card Yahtsee game for its score alone.

A sync can bring thousands, and `engine.round` spends most of its time on events that nobody here
would see. The scoring is the engine's own, and a test holds the two to the same verdicts.
"""

from functools import cache, lru_cache

from door.league.message import Game
from door.store.rounds.daily import Daily
from engine.daily import daily_dice
from engine.dice import ALL_FIVE, Dice, from_digits, replaced
from engine.game import Roll
from engine.games.yahtsee import REROLLS
from engine.moves import IllegalMove, read_places
from engine.round import DiceSource
from engine.scorecard import Card, entries

_places = cache(read_places)  # only the few legal words are kept


def replays(game: Game, daily: Daily | None) -> bool:
    """Whether the game is legal, finished and worth its score; a Daily, on that day's dice."""
    if daily and game.rules != daily.rules:
        return False
    try:
        return _final_score(game, _dice_of(daily.seed) if daily else None) == game.score
    except IllegalMove:
        return False


def _final_score(game: Game, due: DiceSource | None) -> int | None:
    faces, used = from_digits(game.faces), 0
    card, turn, rolls = Card({}), 1, 0
    hand: Dice = (0,) * len(ALL_FIVE)
    places = ALL_FIVE
    for move in game.moves:  # each follows a throw
        thrown = faces[used : used + len(places)]
        used, rolls = used + len(places), rolls + 1
        if card.full or used > len(faces):
            return None
        if due and thrown != due(Roll(0, places, (turn, rolls))):
            return None
        hand = replaced(hand, places, thrown)
        match move.split():
            case ["reroll", word] if rolls <= REROLLS:
                places = _places(word)
            case ["score", box] if entry := entries(card, hand, game.rules).get(box):
                card, turn, rolls, places = card.after(box, entry), turn + 1, 0, ALL_FIVE
            case _:
                return None
    return card.total if card.full and used == len(faces) else None


@lru_cache(maxsize=2)
def _dice_of(seed: bytes) -> DiceSource:
    """Every board's players roll the same dice, and each die costs a hash."""
    return cache(daily_dice(seed))
