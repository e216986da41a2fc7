"""`advise`: the best move in unfinished rounds."""

from typing import BinaryIO

import click

from door.base.config import Config
from door.cli.records import answer_records, records_argument
from door.sysop.options import with_config
from engine import coach


@click.command()
@records_argument
@with_config
def advise(config: Config, file: BinaryIO) -> None:
    """Advise on rounds: an unfinished JSON record a line in, the best move a line out."""
    answer_records(file, config.limits.record_bytes, coach.advise)
