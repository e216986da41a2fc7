"""The options that every command takes."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from door.config import load_config

Command = Callable[..., None]
PATH = click.Path(path_type=Path, readable=False)


def hall_options(command: Command) -> Command:
    """Add --config and --data, which reach the command as `config_file` and `data`."""
    config = click.option("--config", "config_file", type=PATH, metavar="FILE", help="Settings.")
    data = click.option("--data", type=PATH, metavar="DIR", help="The hall's data folder.")
    return config(data(command))


def with_config(command: Command) -> Command:
    """Add --config and --data, and hand the command their result as its first argument."""

    @wraps(command)
    def loaded(config_file: Path | None, data: Path | None, **arguments: Any) -> None:
        command(load_config(config_file, data), **arguments)

    return hall_options(loaded)
