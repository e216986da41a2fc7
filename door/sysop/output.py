"""What the sysop's commands print and ask: text, tables, confirmations and progress bars."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVarTuple

import click

from door.base.config import Config
from door.base.errors import Problem
from door.base.text import inert, to_ascii
from door.db.existence import database_path
from door.db.tx import Tx
from door.sysop import access
from door.sysop.access import Report
from door.ui.glyphs import width_of

Ts = TypeVarTuple("Ts")

yes_option = click.option("--yes", "-y", is_flag=True, help="Do it without asking.")


def say(text: str = "") -> None:
    """For any line that may hold a name: the sysop may be reading through a board."""
    click.echo(_as_shown(text, sys.stdout.encoding))


def _as_shown(text: str, encoding: str | None) -> str:
    """Whole if the sysop's terminal has every character, and otherwise spelt in ASCII."""
    try:
        return inert(text).encode(encoding or "ascii").decode(encoding or "ascii")
    except UnicodeError:
        return inert(to_ascii(text))


def say_table(heads: str, rows: Sequence[Sequence[str]]) -> None:
    """The heads are split at commas; one that starts with > is aligned to the right."""
    columns = heads.split(",")
    lines = [[head.lstrip(">") for head in columns]]
    lines += [[_as_shown(cell, sys.stdout.encoding) for cell in row] for row in rows]
    widths = [max(map(width_of, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = []
        for cell, width, head in zip(line, widths, columns, strict=True):
            padding = " " * (width - width_of(cell))
            cells.append(padding + cell if head.startswith(">") else cell + padding)
        say("  ".join(cells).rstrip())


@contextmanager
def reading(config: Config) -> Iterator[Tx]:
    with access.reading(config) as tx:
        click.echo(f"Reading {database_path(config)}", err=True)
        yield tx


def confirm(yes: bool, question: str) -> None:
    try:
        if yes or click.confirm(_as_shown(question, sys.stderr.encoding), err=True):
            return
    except click.Abort:
        click.echo(err=True)
    raise Problem("Nothing was changed. Answer y, or give --yes.")


def done(config: Config, *lines: str) -> None:
    """Report a change. It stands, so trouble with the bulletins must not look like a failure."""
    try:
        access.follow_up(config, " ".join(lines))
    except Problem as problem:
        click.echo(f"The bulletins were not refreshed: {problem}", err=True)
    for line in lines:
        say(line)


def carry_out(config: Config, act: Callable[[Tx, *Ts], Report], *arguments: *Ts) -> None:
    with access.writing(config) as tx:
        report = act(tx, *arguments)
    done(config, *access.lines_of(report))


@contextmanager
def progress(label: str, total: int, *, shown: bool = True) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal, and nothing anywhere else."""
    with click.progressbar(
        length=total,
        label=label,
        file=sys.stderr,
        hidden=not (shown and total and sys.stderr.isatty()),
        update_min_steps=max(1, total // 200),
    ) as bar:
        yield bar.update
        bar.update_min_steps = 1
        bar.update(total - bar.pos)


@contextmanager
def share_done(label: str) -> Iterator[Callable[[float], None]]:
    """A bar for a job that knows what fraction of it is done."""
    shown = 0
    with progress(label, 100) as advance:

        def report(fraction: float) -> None:
            nonlocal shown
            advance(int(100 * fraction) - shown)
            shown = int(100 * fraction)

        yield report
