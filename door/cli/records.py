"""`replay`, `advise` and `review`: each answers a stream of records, a line at a time."""

import json
from collections.abc import Callable
from typing import Any, BinaryIO

import click

from door.base.config import Config
from door.sysop.options import with_config
from engine import coach
from engine.grade import summary
from engine.round import Round, answer_line
from engine.tables import DamagedTable

_BLANK = b" \t\r\n\x1a"  # the last is how DOS ends a file

_records_argument = click.argument("file", type=click.File("rb"), default="-")


def _answer_records(
    file: BinaryIO, longest: int, answer: Callable[[Round], dict[str, Any]]
) -> None:
    while line := file.readline(longest + 1):
        if len(line) > longest and not line.endswith(b"\n"):
            _skip_rest_of_line(file)
            result = {"error": f"the record is longer than {longest} bytes", "move": None}
        elif not (record := line.removeprefix(b"\xef\xbb\xbf").rstrip(_BLANK)):
            continue
        else:
            try:
                result = answer_line(record, answer)
            except DamagedTable as damage:
                result = {"error": str(damage), "move": None}
        click.echo(json.dumps(result))


def _skip_rest_of_line(file: BinaryIO) -> None:
    while (part := file.readline(1 << 16)) and not part.endswith(b"\n"):
        pass


@click.command()
@_records_argument
@with_config
def replay(config: Config, file: BinaryIO) -> None:
    """Replay rounds: a JSON record a line in, its result a line out."""
    _answer_records(file, config.limits.record_bytes, Round.result)


@click.command()
@_records_argument
@with_config
def advise(config: Config, file: BinaryIO) -> None:
    """Advise on rounds: an unfinished JSON record a line in, the best move a line out."""
    _answer_records(file, config.limits.record_bytes, coach.advise)


@click.command()
@_records_argument
@with_config
def review(config: Config, file: BinaryIO) -> None:
    """Grade rounds: a finished JSON record a line in, seat 0's grade a line out."""
    _answer_records(file, config.limits.record_bytes, summary)
