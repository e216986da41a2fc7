"""`sysop setup` and `sysop config`: a config file, launchers and a menu entry for a host."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click

from door.base.config import Config
from door.base.config_file import load_config, starter_text
from door.base.errors import Problem
from door.base.files import share_like
from door.base.privacy import PRIVATE, close_to_others, share_with_hall
from door.bbs import launcher
from door.bbs.entry import Entry, Site, quoted
from door.bbs.hosts import HOSTS, host_named
from door.bbs.installs import Install, installs_in, note_install
from door.db.connect import LOCK_WAIT
from door.db.existence import database_path, has_held_hall
from door.features.bulletins.publish import (
    files_left_alone,
    publish,
    scores_of_a_new_hall,
    write_bulletins,
)
from door.sysop.options import hall_options, names_a_folder, with_config
from door.sysop.output import confirm, yes_option
from engine.drafts import Draft, write_whole

_ABOUT_FRONT = "The front bulletin has the best of every list on one screen, to show at logon."


@click.command(epilog=f"The hosts are {', '.join(HOSTS)}.")
@click.argument("host")
@hall_options
def setup(host: str, config_file: Path | None, data: Path | None) -> None:
    """Set up the door for HOST, such as synchronet.

    Writes a config file (in the data folder, unless --config says where), with a launcher and a
    desk command beside it, and the bulletins. Prints the entry for the host's menu. A config file
    that exists is kept as it is.
    """
    host = host_named(host)
    file = (config_file or load_config(None, data).data / "config.toml").absolute()
    try:
        is_kept = os.path.lexists(file)
        config = load_config(file if is_kept else None, data)
        if not f"{file}{config.data}".isprintable():
            raise Problem("Choose folders whose names are plain text.")
        door = file.with_name(launcher.DOOR)
        site = Site(config.hall.name, door, config.data, Path(config.bulletins.folder))
        entry, install = HOSTS[host](site), Install(host, config.door.board, str(file))
        warnings = [*entry.warnings, *_tag_warnings(install, config.data)]
        if is_kept:
            warnings += _data_warnings(file, config.data)
        files = _files_beside(file, config, entry)
        _write(file, config, files)
        note_install(config.data, install)
    except OSError as error:
        raise Problem(f"Cannot write {error.filename or file}: {error.strerror}.") from None
    warnings += [
        f"{path} is not set-up's own, so it is left as it is. Use the entry printed here."
        for path in map(file.with_name, entry.files)
        if path not in files
    ]
    warnings += _write_bulletins(config)
    click.echo(f"{'Kept ' if is_kept else 'Wrote'} {file}")
    for written in files:
        click.echo(f"Wrote {written}")
    click.echo(f"The board's user must be able to write in {config.data} and its folders\n")
    desk = file.with_name(launcher.DESK)
    click.echo(f"Your desk needs no --config. Check the hall with:\n  {desk} doctor\n")
    click.echo(f"{entry.bulletin}\n{_ABOUT_FRONT}\n\n{entry.menu}")
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)


def _files_beside(file: Path, config: Config, entry: Entry) -> dict[Path, bytes]:
    data = None if not file.exists() or _settles_data_folder(file, config.data) else config.data
    contents = {
        launcher.DOOR: launcher.script_for("door", file, data),
        launcher.DESK: launcher.script_for("sysop", file, data),
        **{name: text.encode() for name, text in entry.files.items()},
    }
    files = {}
    for name, content in contents.items():
        path = file.with_name(name)
        if not os.path.lexists(path) or launcher.is_ours(path):
            files[path] = content
        elif path.suffix != ".ini":  # the door runs without that one
            raise Problem(f"{path} is in the way. Move it, or give --config another folder.")
    return files


def _write(file: Path, config: Config, beside: dict[Path, bytes]) -> None:
    for folder in (config.data, file.parent):
        folder.mkdir(parents=True, exist_ok=True)
    if not file.exists():
        settings = starter_text().replace('data = ""', f"data = {quoted(config.data)}", 1)
        write_whole(file, settings.encode(), mode=PRIVATE)
        share_with_hall(file, config.data)
    for path, content in beside.items():
        write_whole(path, content, mode=0o666 if path.suffix == ".ini" else 0o777)


def _write_bulletins(config: Config) -> list[str]:
    """So that the board has one to show before anyone has called. Returns any warnings."""
    try:
        if database_path(config).exists() or has_held_hall(config):
            scores = publish(config, time.time(), LOCK_WAIT)
        else:  # a lock made now would be this user's, and might shut the board's user out
            write_bulletins(config, scores := scores_of_a_new_hall(config))
    except Problem as problem:
        return [f"The bulletins were not written. {problem}"]
    return files_left_alone(config, scores)


def _settles_data_folder(file: Path, data: Path) -> bool:
    """Left unset, the folder would depend on which user runs the door."""
    if quoted(data).encode() in file.read_bytes():
        return load_config(file).data == data
    return load_config(file).data == data != load_config().data


def _data_warnings(file: Path, data: Path) -> Iterator[str]:
    """Two data folders are two halls, each with players of its own."""
    configured = load_config(file).data
    if configured.resolve() != data.resolve():
        yield (
            f"{file} keeps its hall in {configured}, but the door will use {data}. Commands that "
            f"are given only --config will not see the door's players: set data under [hall]."
        )
    before = launcher.launch_in(file.with_name(launcher.DOOR))
    if before is not None:
        with suppress(Problem):
            old = load_config(before.config_file, before.data).data
            if old.resolve() not in (data.resolve(), configured.resolve()):
                yield f"Until now the door used {old}, and its players stay there."


def _tag_warnings(new: Install, data: Path) -> Iterator[str]:
    for old in installs_in(data):
        if old != new and old.tag.casefold() == new.tag.casefold():
            yield (
                f"This hall was set up for {old.host} under the same tag, {old.tag}, by "
                f"{old.config_file}. If that is another board, namesakes on the two would share a "
                "bankroll: give each a config file in its own folder, with its own board "
                "under [door]."
            )
            return


@click.command("config")
@click.argument("target", metavar="[FILE]", required=False)
@yes_option
@with_config
def starter_config(config: Config, target: str | None, yes: bool) -> None:
    """Write a starter config to FILE, or else print it."""
    if target is None:
        click.echo(starter_text(), nl=False)
        return
    file = Path(target)
    try:
        if names_a_folder(target):
            raise Problem(f"{file} is a folder. Name a file, such as {file / 'config.toml'}.")
        if file.exists():
            confirm(yes, f"Replace {file}?")
        with Draft(file, starter_text().encode(), mode=PRIVATE) as draft:
            share_with_hall(draft.path, config.data)
            share_like(draft.path, file)
            close_to_others(draft.path)
            draft.commit()
    except OSError as error:
        raise Problem(f"Cannot write {file}: {error.strerror}.") from None
    click.echo(f"Wrote {file}")
    click.echo("It may come to hold secrets, so only its owner and group can read it.", err=True)
