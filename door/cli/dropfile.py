"""`dropfile`: showing what a drop file says."""

import json
import time
from pathlib import Path

import click

from door.base.config import Config
from door.base.errors import Problem
from door.base.text import inert
from door.sysop.options import PATH, json_option, with_config
from dropfiles.caller import BadDropFile
from dropfiles.find import find
from dropfiles.reader import read

_FIELDS = ("format", "name", "alias", "node", "seconds_left", "ansi", "rows")
_BBSDEV_FIELDS = ("columns", "key", "charset", "socket")


@click.command()
@click.argument("path", type=PATH, envvar="BBSDEV_DRP")
@json_option
@with_config
def dropfile(config: Config, path: Path, as_json: bool) -> None:
    """Show what the door reads in a drop file, or in its folder."""
    try:
        caller = read(find(path), config.limits.drop_file_bytes)
    except BadDropFile as error:
        raise Problem(str(error)) from None
    fields = {field: getattr(caller, field) for field in _FIELDS}
    fields["seconds_left"] = caller.seconds_left_at(time.time())
    if caller.key is not None:
        fields |= {field: getattr(caller, field) for field in _BBSDEV_FIELDS}
    if as_json:
        click.echo(json.dumps(fields))
        return
    fields["level"] = caller.level
    for field, value in fields.items():
        click.echo(f"{field:<14}{_shown(value)}")


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "(not given)" if value is None else inert(str(value))
