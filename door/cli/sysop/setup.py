"""`sysop setup`: a config file, a launcher and a menu entry for a host."""

import json
import shlex
import sys
from pathlib import Path

import click

from door.bbs.menu_entries import ENTRIES
from door.cli.options import hall_options
from door.config import load_config, starter_text
from door.errors import Problem
from door.files import write_whole
from door.privacy import PRIVATE, share_with_hall

# Marks a launcher as ours, so it must match those that earlier releases wrote.
_HEADER = (
    "#!/bin/sh\n# Starts Dice Hall for one caller. `dicehall sysop setup` rewrites this file.\n"
)


@click.command()
@click.argument("host")
@hall_options
def setup(host: str, config_file: Path | None, data: Path | None) -> None:
    """Set up the door for HOST: synchronet, mystic, enigma or wwiv.

    Writes a config file (in the data folder, unless --config says where) and a launcher beside it,
    and prints the entry for the host's menu. A config file that exists is kept as it is.
    """
    entry_for = ENTRIES.get(host.lower().removesuffix("½"))
    if entry_for is None:
        raise Problem(f"There is no set-up for {host!r}; the hosts are {', '.join(ENTRIES)}.")
    file = (config_file or load_config(None, data).data / "config.toml").absolute()
    launcher = file.with_name("door.sh")
    try:
        kept = file.exists()
        config = load_config(file if kept else None, data)
        if not f"{file}{config.data}".isprintable():
            raise Problem("Choose folders whose names are plain text.")
        entry = entry_for(str(launcher), config.hall.name)
        if launcher.exists() and not launcher.read_bytes().startswith(_HEADER.encode()):
            raise Problem(f"{launcher} is in the way. Move it, or give --config another folder.")
        for folder in (config.data, file.parent):
            folder.mkdir(parents=True, exist_ok=True)
        if not kept:
            settings = starter_text().replace('data = ""', f"data = {_toml(config.data)}", 1)
            write_whole(file, settings.encode(), mode=PRIVATE)
            share_with_hall(file, config.data)
        write_whole(launcher, _launcher_text(file, config.data).encode(), mode=0o777)
    except OSError as error:
        raise Problem(f"Cannot write {error.filename or file}: {error.strerror}.") from None
    click.echo(f"{'Kept ' if kept else 'Wrote'} {file}\nWrote {launcher}")
    click.echo(f"The board's user must be able to write in {config.data}\n\n{entry}")


def _launcher_text(file: Path, data: Path) -> str:
    # -P, as a host's working folder may hold anything, even a door.py.
    command = [sys.executable, "-P", "-m", "door", "door", "--config", str(file)]
    if not _settles_data_folder(file, data):
        command += ["--data", str(data)]
    return f'{_HEADER}exec {shlex.join(command)} "$@"\n'


def _settles_data_folder(file: Path, data: Path) -> bool:
    """Left unset, the folder would depend on which user runs the door."""
    if _toml(data).encode() in file.read_bytes():
        return load_config(file).data == data
    return load_config(file).data == data != load_config().data


def _toml(path: Path) -> str:
    return json.dumps(str(path), ensure_ascii=False)
