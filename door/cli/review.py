"""`review`: how well finished rounds were played."""

from typing import BinaryIO

import click

from door.base.config import Config
from door.cli.records import answer_records, records_argument
from door.sysop.options import with_config
from engine.grade import summary


@click.command()
@records_argument
@with_config
def review(config: Config, file: BinaryIO) -> None:
    """Grade rounds: a finished JSON record a line in, seat 0's grade a line out."""
    answer_records(file, config.limits.record_bytes, summary)
