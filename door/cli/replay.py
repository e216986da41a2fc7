"""`replay`: the results of recorded rounds."""

from typing import BinaryIO

import click

from door.cli.options import with_config
from door.cli.records import answer_records, records_argument
from door.config import Config
from engine.round import Round


@click.command()
@records_argument
@with_config
def replay(config: Config, file: BinaryIO) -> None:
    """Replay rounds: a JSON record a line in, its result a line out."""
    answer_records(file, config.limits.record_bytes, Round.result)
