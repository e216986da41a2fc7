"""Writing a config file, and set-up's own files beside it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from door.base.config import Config
from door.base.config_file import load_config
from door.base.errors import Problem
from door.base.privacy import PRIVATE, share_with_hall
from door.bbs import launcher
from door.bbs.entry import quoted
from engine.drafts import write_whole


@contextmanager
def writing_beside(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Problem(f"Cannot write {error.filename or file}: {error.strerror}.") from None


def require_plain_names(*paths: Path) -> None:
    if not all(str(path).isprintable() for path in paths):
        raise Problem("Choose folders whose names are plain text.")


def may_replace(path: Path) -> bool:
    return not os.path.lexists(path) or launcher.is_ours(path)


def require_replaceable(path: Path) -> None:
    if not may_replace(path):
        raise Problem(f"{path} is in the way. Move it, or give --config another folder.")


def data_to_name(file: Path, config: Config) -> Path | None:
    """What a script must give as --data. Left unset, the folder would depend on who runs it."""
    if not file.exists():
        return None
    is_spelt_out = quoted(config.data).encode() in file.read_bytes()
    is_settled = is_spelt_out or config.data != load_config().data
    return None if is_settled and load_config(file).data == config.data else config.data


def write_all(file: Path, settings: str, data: Path, beside: dict[Path, bytes]) -> list[str]:
    """`settings` are for a config file that is not there yet. Returns a line for each file."""
    for folder in (data, file.parent):
        folder.mkdir(parents=True, exist_ok=True)
    if not (is_kept := file.exists()):
        write_whole(file, settings.encode(), mode=PRIVATE)
        share_with_hall(file, data)
    for path, content in beside.items():
        write_whole(path, content, mode=0o777 if path.suffix in (".sh", ".bat") else 0o666)
    return [f"{'Kept ' if is_kept else 'Wrote'} {file}", *(f"Wrote {path}" for path in beside)]


def warn(warnings: list[str]) -> None:
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)
