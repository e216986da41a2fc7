"""Playing a round between callers on, as far as the next choice that a person must make."""

from collections.abc import Sequence

from msgspec.structs import replace

from door.core.chance import Chance
from door.core.round_state import Seat, Step
from door.core.rounds.series import SeriesRound
from engine.opponents import choose
from engine.round import Round


def play_on(played: Round, seats: Sequence[Seat], chance: Chance | None = None) -> None:
    """Rolls what is due, and makes the characters' moves."""
    chance = chance or Chance()
    played.roll_on(chance.dice)
    while played.turn is not None and (level := seats[played.turn].level) is not None:
        move_as(played, level, chance)


def move_as(played: Round, level: int, chance: Chance) -> None:
    """The move that this character would make in the seat whose turn it is, and its dice."""
    assert played.turn is not None
    played.move(choose(level, played.view(played.turn), chance.fraction()))
    played.roll_on(chance.dice)


def following_rounds(
    played: Round, step: Step, in_series: SeriesRound | None, chance: Chance
) -> list[Step]:
    """As far as the next choice. A game that has none is played to the end of the series."""
    if in_series is None:
        return []
    steps, tally = [], in_series.before
    while tally.goes_on_after(step):
        tally = tally.after(step.winner)
        played = _next_round(played, chance)
        steps.append(step := Step.of(played))
    return steps


def _next_round(last: Round, chance: Chance) -> Round:
    played = Round(replace(last.game.terms, faces="", moves=(), first=_next_first(last)))
    played.move(last.moves[0])  # the bet
    played.roll_on(chance.dice)
    return played


def _next_first(last: Round) -> int | None:
    """Where a game carries the seat over, it changes hands; a drawn round is played again."""
    game = last.game
    if game.next_first is None or game.first is None:
        return None
    return game.first if game.winner is None else 1 - game.first
