"""Farkle's three characters: how well they play, and how long Old Hoot's move takes.

python -m benchmarks.farkle [times] [duels] [tables]
"""

import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from statistics import fmean, stdev
from time import process_time

import click

from engine.advisors import advisor_of
from engine.game import View
from engine.games.farkle import Farkle, FarkleTable, best_score, keep_move, scoring_places
from engine.levels import BEGINNER, PRACTISED, STRONGEST
from engine.opponents import choose
from engine.rating.scale import skill_rating
from engine.record import new_record
from engine.round import Round
from engine.solvers import farkle
from engine.solvers.farkle_odds import left_to_roll
from engine.solvers.farkle_turn import STEP, STEPS, move_cells

Player = Callable[[View[FarkleTable]], str]

_LIMIT_MS = 20
_FIRST_MOVE = """
import time
from engine.opponents import choose
from engine.record import Record
from engine.round import restore
view = restore(Record("farkle", "611111" + "115234", ("bet 1",), seats=6)).view(0)
start = time.process_time()
choose(2, view, 0.5)
print(1000 * (time.process_time() - start))
"""


def character(level: int) -> Player:
    return partial(choose, level, chance=0.5)


def banks_at(enough: int, view: View[FarkleTable]) -> str:
    """Keeps every scoring die, and always rolls six."""
    dice = view.table.dice
    kept = scoring_places(dice)
    is_enough = view.table.points + best_score(dice) >= enough
    return "bank" if is_enough and left_to_roll(dice, kept) < 6 else keep_move(kept)


def most_points(view: View[FarkleTable]) -> str:
    """For the highest mean total after this turn, up to the goal."""
    turn, cells = _turn_for_points(view.table.totals[view.seat] // STEP), move_cells(view.table)
    return max(cells, key=lambda move: turn[cells[move]])


@cache
def _turn_for_points(own: int) -> list[float]:
    return list(farkle.solver().solve([step / STEPS for step in range(own, STEPS)]))


HOOT = character(STRONGEST)
RIVALS: dict[str, Player] = {
    "Puddle": character(BEGINNER),
    "Marmalade": character(PRACTISED),
    "banks at 350": partial(banks_at, 350),
    "banks at 600": partial(banks_at, 600),
    "most points": most_points,
}


def play(players: list[Player], rng: random.Random) -> Iterator[tuple[View[FarkleTable], str]]:
    """Each choice and the move made at it, and last the view of the end."""
    played = Round(new_record("farkle", seats=len(players)))
    played.move("bet 1")
    while True:
        played.roll_on(lambda roll: tuple(rng.choices(range(1, 7), k=len(roll.places))))
        view = played.view(played.turn or 0)
        move = "" if view.over else players[view.seat](view)
        yield view, move
        if view.over:
            return
        played.move(move)


def with_margin(samples: list[float]) -> str:
    return f"{fmean(samples):.1%} +- {1.96 * stdev(samples) / len(samples) ** 0.5:.1%}"


def times(games: int, rng: random.Random) -> None:
    click.echo(f"{'Milliseconds a move':24}{'mean':>8}{'median':>8}{'99%':>8}{'worst':>8}")
    for seats in (2, 6):
        rounds = (play([RIVALS["Marmalade"]] * seats, rng) for _ in range(max(1, games // 50)))
        views = [view for choices in rounds for view, move in choices if move]
        for is_cold in (False, True):
            taken = sorted(_timed(view, is_cold) for view in views)
            figures = fmean(taken), taken[len(taken) // 2], taken[len(taken) * 99 // 100], taken[-1]
            label = f"{seats} seats, {'cold' if is_cold else 'in play'}"
            click.echo(f"{label:24}" + "".join(f"{each:8.2f}" for each in figures))
            if figures[2] > _LIMIT_MS:
                raise click.ClickException(f"That is over {_LIMIT_MS} ms.")
    firsts = [float(subprocess.check_output([sys.executable, "-c", _FIRST_MOVE])) for _ in range(7)]
    click.echo(f"A process's first move, with its imports: {min(firsts):.1f} to {max(firsts):.1f}")


def _timed(view: View[FarkleTable], is_cold: bool) -> float:
    if is_cold:
        farkle._turn.cache_clear()
        farkle.solver.cache_clear()
    start = process_time()
    HOOT(view)
    return 1000 * (process_time() - start)


def duels(games: int, rng: random.Random) -> None:
    """Against best play, a chance is a half less what is given away, which has little noise."""
    click.echo("Against Old Hoot, with 95% margins: chance of winning, cost per choice, rating")
    advisor = advisor_of("farkle")
    for name, rival in RIVALS.items():
        lost, choices = [], 0
        for _ in range(max(2, games // 2)):
            own = [each for each in play([rival, HOOT], rng) if each[0].turn == 0]
            ranks = [(advisor.rank(view), view, move) for view, move in own]
            costs = [r[0].value - advisor.listed_as(move, r, view).value for r, view, move in ranks]
            lost.append(sum(costs))
            choices += len(costs)
        chance = with_margin([(1 - each) / 2 for each in lost])
        rating = skill_rating(Farkle.rated_by, sum(lost), choices)
        click.echo(f"  {name:16}{chance:18}{sum(lost) / choices:.4f}{rating:8}")


def tables(games: int, rng: random.Random) -> None:
    click.echo(f"Old Hoot's wins in {games:,} games among rivals of one kind, with 95% margins")
    for seats in (3, 6):
        for name, rival in RIVALS.items():
            rounds = (list(play([HOOT, *[rival] * (seats - 1)], rng)) for _ in range(games))
            wins = [float(choices[-1][0].winner == 0) for choices in rounds]
            share = f"{seats * fmean(wins):.2f} times his share"
            click.echo(f"  {seats} seats, {name:16}{with_margin(wins):18}{share}")


PARTS = {part.__name__: part for part in (times, duels, tables)}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--games", type=click.IntRange(2), default=2000, show_default=True)
def main(parts: tuple[str, ...], games: int) -> None:
    """Run the named parts, or all; fails if a move is too slow."""
    for name in parts or PARTS:
        PARTS[name](games, random.Random(1))


if __name__ == "__main__":
    main()
