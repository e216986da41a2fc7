"""Rebuild Old Hoot's table for two seats: `python -m engine.dudo.training`."""

from itertools import product
from pathlib import Path

import click

from engine.dudo import duel_table
from engine.dudo.training.export import export
from engine.dudo.training.growth import solve
from engine.games.dudo import FULL_CUP
from engine.retraining import write_trained

# How often his rival is an honest player. If it is raised, he wins more from honest players and
# loses more to a best response.
_HONESTY = 0.2
# The most spots that he may have, by the difference between the cups: 0 to 4 dice. An uneven hand
# gets fewer, since it seldom decides the winner.
_SPOTS = (2800, 2800, 2000, 1000, 600)


@click.command()
@click.option(
    "--most-dice",
    type=click.IntRange(1, FULL_CUP),
    default=FULL_CUP,
    help="Train only for cups of up to so many dice, as a trial.",
)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default=duel_table.PATH,
    help="Where to write the table, if not over the one in use.",
)
def main(most_dice: int, out: Path) -> None:
    """Train Dudo's Old Hoot for two seats. No dice are rolled, so every run comes out alike."""
    if most_dice < FULL_CUP and out.resolve() == duel_table.PATH.resolve():
        raise click.UsageError("A trial may not replace the table in use, so give it --out.")
    write_trained(out, lambda: _train(most_dice))


def _train(most_dice: int) -> bytes:
    spots: duel_table.Spots = {}
    cups = range(1, most_dice + 1)
    for his_dice, rivals_dice, he_opens in product(cups, cups, (True, False)):
        size = _spots(his_dice, rivals_dice, he_opens)
        play = solve(his_dice, rivals_dice, he_opens, size, _HONESTY)
        spots |= export(play)
        click.echo(
            f"{his_dice} against {rivals_dice}, {'opening' if he_opens else 'second'}: "
            f"he wins at least {play.least_won():.4f} of the hands."
        )
    return duel_table.pack(spots)


def _spots(his_dice: int, rivals_dice: int, he_opens: bool) -> int:
    opener, other = (his_dice, rivals_dice) if he_opens else (rivals_dice, his_dice)
    if other < opener == FULL_CUP:  # only when a larger table has just come down to two
        return min(_SPOTS)
    return _SPOTS[abs(opener - other)]


if __name__ == "__main__":
    main()
