"""`replay`: the results of recorded rounds."""

from typing import BinaryIO

import click

from door.base.config import Config
from door.cli.records import answer_records, records_argument
from door.sysop.options import with_config
from engine.round import Round


@click.command()
@records_argument
@with_config
def replay(config: Config, file: BinaryIO) -> None:
    """Replay rounds: a JSON record a line in, its result a line out."""
    answer_records(file, config.limits.record_bytes, Round.result)
