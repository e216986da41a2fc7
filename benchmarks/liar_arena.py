"""The strong Liar Dice opponent against each weaker one, and how long its moves take."""

import statistics
import time
from array import array

import click

from benchmarks.liar.match import WEAKER, match
from engine.game import View
from engine.games.liar import LiarTable
from engine.liar import Moves, strong


@click.command()
@click.option("--rounds", type=click.IntRange(2), default=100_000, show_default=True)
def main(rounds: int) -> None:
    """Play the strong opponent against each weaker one; fails unless it beats them all."""
    times = array("d")  # a list this long would slow the garbage collector within a timed move

    def timed(view: View[LiarTable]) -> Moves:
        start = time.thread_time()
        moves = strong.moves(view)
        times.append(1e6 * (time.thread_time() - start))
        return moves

    click.echo(f"The strong opponent's net per $1 over {rounds:,} rounds, with 95% margins")
    results = []
    for name, weaker in WEAKER.items():
        net, margin = match(timed, weaker, rounds)
        results.append(net > margin)
        click.echo(f"  against {name:10} {net:+.3f} ± {margin:.3f}")
    cuts = statistics.quantiles(times, n=100)
    click.echo(
        f"A move, in µs of processor time: first {times[0]:.0f}, median {cuts[49]:.0f}, "
        f"99th percentile {cuts[98]:.0f}, slowest {max(times):.0f}"
    )
    if not all(results):
        raise click.ClickException("Not every lead is beyond its margin.")


if __name__ == "__main__":
    main()
