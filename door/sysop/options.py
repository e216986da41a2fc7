"""The options that every command takes, and how a feature adds its own commands."""

import os
from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any, Literal

import click

from door.base.config_file import CONFIG_VARIABLE, load_config
from door.base.hooks import Hook
from door.base.privacy import share_new_files

Command = Callable[..., None]
Topic = Literal[
    "Setting up", "Looking", "Players", "Keeping order", "Talk", "The whole hall", "The data"
]
Topics = dict[Topic, list[click.Command]]  # as `sysop --help` lists them
PATH = click.Path(path_type=Path, readable=False)
STATES = {"on": True, "open": True, "off": False, "close": False, "closed": False}

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")

# Each is answered in a feature's `commands.py`.
top_commands = Hook[[], Sequence[click.Command]]("commands")
sysop_commands = Hook[[], Topics]("commands")


def names_a_folder(typed: str) -> bool:
    """One that exists, or by a last slash, which a Path forgets."""
    return Path(typed).is_dir() or os.path.split(typed)[1] in ("", ".")


def hall_options(command: Command) -> Command:
    """Add --config and --data, which reach the command as `config_file` and `data`."""
    config = click.option(
        "--config",
        "config_file",
        type=PATH,
        metavar="FILE",
        help=f"The settings; or set {CONFIG_VARIABLE}.",
        callback=_or_from_the_environment,
    )
    data = click.option(
        "--data",
        type=PATH,
        metavar="DIR",
        help="The hall's data folder.",
        callback=_or_as_given_earlier,
    )
    return config(data(command))


def _or_as_given_earlier(ctx: click.Context, param: click.Parameter, path: Path | None) -> object:
    """A group's options hold for its commands, which is how the desk's script names its hall."""
    key = f"dicehall.{param.name}"
    if path is not None:
        ctx.meta[key] = path
    return ctx.meta.get(key)


def _or_from_the_environment(
    ctx: click.Context, param: click.Parameter, path: Path | None
) -> object:
    """With click's own `envvar`, the variable would override the group's --config."""
    named = os.environ.get(CONFIG_VARIABLE)
    return _or_as_given_earlier(ctx, param, path) or (Path(named) if named else None)


def with_config(command: Command) -> Command:
    """Add --config and --data, and hand the command their result as its first argument."""

    @wraps(command)
    def loaded(config_file: Path | None, data: Path | None, **arguments: Any) -> None:
        config = load_config(config_file, data)
        share_new_files(config)
        command(config, **arguments)

    return hall_options(loaded)
