"""Rebuild the shipped tables: `python -m engine.solvers.build`."""

from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import click

from engine.drafts import write_whole
from engine.record import Rules
from engine.solvers import bets, dice21, farkle, showdown, yahtsee
from engine.solvers.cards import ROWS
from engine.solvers.shipped import FOLDER
from engine.tables import note_rebuilt


def _yahtsee(rules: Rules) -> bytes:
    if not find_spec("numpy"):
        raise click.UsageError("a Yahtsee table needs numpy: pip install 'dicehall[tables]'")
    from engine.solvers.build_yahtsee import build  # noqa: PLC0415 (numpy is optional)

    with click.progressbar(length=ROWS, label=f"Yahtsee, {rules}") as bar:
        return build(rules, partial(bar.update, 1))


BUILDERS: dict[str, Callable[[], bytes]] = {
    "bets.json": bets.build,
    "dice21.bin": dice21.build,
    "farkle.bin": farkle.build,
    "poker.bin": partial(showdown.build, "poker"),
    "high.bin": partial(showdown.build, "high"),
    "yahtsee-boxes.bin": yahtsee.build_boxes,
    "yahtsee-classic.bin": partial(_yahtsee, "classic"),
    "yahtsee-official.bin": partial(_yahtsee, "official"),
}


@click.command()
@click.argument("tables", nargs=-1, type=click.Choice(list(BUILDERS)))
@click.option(
    "--out",
    type=click.Path(exists=True, file_okay=False, writable=True, path_type=Path),
    default=FOLDER,
    help="The folder to write to, if not the package's own.",
)
def main(tables: tuple[str, ...], out: Path) -> None:
    """Rebuild the named tables from the rules, or all of them."""
    for name in tables or BUILDERS:
        data = BUILDERS[name]()
        # Renamed into place, because a running hall may have the old file mapped.
        write_whole(out / name, data)
        note_rebuilt(out / name, data)
        click.echo(f"{out / name}: {len(data):,} bytes")


if __name__ == "__main__":
    main()
