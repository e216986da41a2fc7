"""Old Hoot at Dudo against each simple rival, and how long the characters' moves take.

python -m benchmarks.dudo_arena
"""

import statistics
import time
from array import array

import click

from benchmarks.dudo.match import Strategy, match
from benchmarks.dudo.rivals import ANSWERS, COUNTERS, RIVALS
from engine.dudo import Moves
from engine.game import View
from engine.games.dudo import DudoTable
from engine.levels import LEVELS
from engine.opponents import moves

_NAMES = ("Puddle", "Marmalade", "Old Hoot")
_AMONG_COUNTERS = 1.3  # times his share, at a table of six


class Timed:
    """A character, and the processor time of each of its moves, in ms."""

    def __init__(self, level: int) -> None:
        self.level = level
        self.times = array("d")  # a list this long would slow the garbage collector

    def __call__(self, view: View[DudoTable]) -> Moves:
        start = time.thread_time()
        mix = moves(self.level, view)
        self.times.append(1000 * (time.thread_time() - start))
        return mix


@click.command()
@click.option("--games", type=click.IntRange(6), default=1200, show_default=True)
@click.option("--seats", type=click.IntRange(2, 6), multiple=True, default=(2, 3, 6))
@click.option("--rival", "wanted", multiple=True, default=("",), help="A part of its name.")
def main(games: int, seats: tuple[int, ...], wanted: tuple[str, ...]) -> None:
    """Play each rival; fails if one is not shown to win less than its share."""
    characters = [Timed(level) for level in LEVELS]
    *weaker, hoot = characters
    rivals: dict[str, Strategy] = RIVALS | dict(zip(_NAMES, weaker, strict=False))
    rivals = {name: rivals[name] for name in rivals if any(part in name for part in wanted)}
    failed = []
    for size in seats:
        click.echo(f"{size} seats, {games:,} games each: the games won, with 95% margins")
        click.echo(f"  {'':32}{'Old Hoot among them':26}{'One among Old Hoots' * (size > 2)}")
        failed += [
            f"{name} ({size} seats)"
            for name, rival in rivals.items()
            if not _holds_against(name, rival, hoot, size, games)
        ]
        if all(name in rivals for name in ANSWERS):
            _tell_habits(rivals, size, games)
    for name, character in zip(_NAMES, characters, strict=True):
        _tell_times(name, character)
    if failed:
        raise click.ClickException(f"Not beaten beyond the margin: {'; '.join(failed)}.")


def _holds_against(name: str, rival: Strategy, hoot: Strategy, seats: int, games: int) -> bool:
    won, margin = match(hoot, rival, seats, games)
    line = f"  {name:32}{_told(won, margin, seats)}"
    holds = (won - margin) * seats > (_AMONG_COUNTERS if seats == 6 and name in COUNTERS else 1)
    if seats > 2:
        won, margin = match(rival, hoot, seats, games)
        line += _told(won, margin, seats)
        holds &= (won + margin) * seats < 1
    click.echo(line.rstrip())
    return holds


def _tell_habits(rivals: dict[str, Strategy], seats: int, games: int) -> None:
    pairs = {"Marmalade among Puddles": (rivals["Marmalade"], rivals["Puddle"])}
    pairs |= {f"the answer to {name}": (ANSWERS[name], rivals[name]) for name in ANSWERS}
    for name, (one, others) in pairs.items():
        click.echo(f"  {name:32}{_told(*match(one, others, seats, games), seats)}".rstrip())


def _told(won: float, margin: float, seats: int) -> str:
    return f"{won:6.1%} ± {margin:.1%} ({won * seats:.2f}×)".ljust(26)


def _tell_times(name: str, character: Timed) -> None:
    if len(times := character.times) > 1:
        cuts = statistics.quantiles(times, n=100)
        click.echo(
            f"A move of {name}, in ms of processor time: first {times[0]:.2f}, "
            f"median {cuts[49]:.2f}, 99th percentile {cuts[98]:.2f}, slowest {max(times):.2f}"
        )


if __name__ == "__main__":
    main()
