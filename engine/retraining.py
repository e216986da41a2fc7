"""What the commands that train an opponent share."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import click

from engine.drafts import Draft
from engine.tables import note_rebuilt


def write_trained(out: Path, train: Callable[[], bytes]) -> None:
    """Running doors have the old table mapped, so it is replaced whole and never written over."""
    with ExitStack() as stack:
        try:  # before the training, which is long
            draft = stack.enter_context(Draft(out, sole_writer=True))
        except OSError as error:
            raise click.FileError(str(out), error.strerror) from None
        trained = train()
        draft.path.write_bytes(trained)
        draft.commit()
    note_rebuilt(out, trained)
    click.echo(f"Wrote {len(trained):,} bytes to {out}.")
