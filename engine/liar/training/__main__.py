"""Rebuild the strong opponent's table: `python -m engine.liar.training`."""

from pathlib import Path

import click

from engine.liar import table
from engine.liar.training.export import export
from engine.liar.training.selfplay import SelfPlay
from engine.retraining import write_trained


@click.command()
@click.option("--steps", type=click.IntRange(4), default=140, show_default=True)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default=table.PATH,
    help="Where to write the table, if not over the one in use.",
)
def main(steps: int, out: Path) -> None:
    """Train the strong Liar Dice opponent. No dice are rolled, so every run comes out alike."""
    write_trained(out, lambda: _train(steps))


def _train(steps: int) -> bytes:
    play = SelfPlay()
    with click.progressbar(
        range(steps), label="Training", item_show_func=lambda _: f"regret {play.regret:.4f}"
    ) as bar:
        for step in bar:
            play.step(step / steps)
    click.echo(f"Regret {play.regret:.4f}; the opener nets {play.opener_wins:+.4f} per $1.")
    return export(play.blocks, play.stands)


if __name__ == "__main__":
    main()
