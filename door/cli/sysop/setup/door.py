"""`sysop setup HOST`: a config file, launchers and a menu entry for a host."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click

from door.base.config import Config
from door.base.config_file import load_config, starter_text
from door.base.errors import Problem
from door.bbs import launcher
from door.bbs.entry import Entry, Site
from door.bbs.hosts import HOSTS
from door.bbs.installs import Install, installs_in, note_install
from door.cli.sysop.setup import files
from door.db.connect import LOCK_WAIT
from door.db.existence import database_path, has_held_hall
from door.features.bulletins.publish import (
    files_left_alone,
    publish,
    scores_of_a_new_hall,
    write_bulletins,
)

_ABOUT_FRONT = "The front bulletin has the best of every list on one screen, to show at logon."


def set_up_door(host: str, config_file: Path | None, data: Path | None) -> None:
    file = (config_file or load_config(None, data).data / "config.toml").absolute()
    with files.writing_beside(file):
        is_kept = os.path.lexists(file)
        config = load_config(file if is_kept else None, data)
        files.require_plain_names(file, config.data)
        door = file.with_name(launcher.DOOR)
        site = Site(config.hall.name, door, config.data, Path(config.bulletins.folder))
        entry, install = HOSTS[host](site), Install(host, config.door.board, str(file))
        warnings = [*entry.warnings, *_tag_warnings(install, config.data)]
        if is_kept:
            warnings += _data_warnings(file, config.data)
        beside = _files_beside(file, config, entry)
        written = files.write_all(file, starter_text(data=str(config.data)), config.data, beside)
        note_install(config.data, install)
    warnings += [
        f"{path} is not set-up's own, so it is left as it is. Use the entry printed here."
        for path in map(file.with_name, entry.files)
        if path not in beside
    ]
    warnings += _write_bulletins(config)
    click.echo("\n".join(written))
    click.echo(f"The board's user must be able to write in {config.data} and its folders\n")
    desk = file.with_name(launcher.DESK)
    click.echo(f"Your desk needs no --config. Check the hall with:\n  {desk} doctor\n")
    click.echo(f"{entry.bulletin}\n{_ABOUT_FRONT}\n\n{entry.menu}")
    files.warn(warnings)


def _files_beside(file: Path, config: Config, entry: Entry) -> dict[Path, bytes]:
    data = files.data_to_name(file, config)
    contents = {
        launcher.DOOR: launcher.script_for("door", file, data),
        launcher.DESK: launcher.script_for("sysop", file, data),
        **{name: text.encode() for name, text in entry.files.items()},
    }
    beside = {file.with_name(name): content for name, content in contents.items()}
    for path in beside:
        if path.suffix != ".ini":  # the door runs without that one
            files.require_replaceable(path)
    return {path: content for path, content in beside.items() if files.may_replace(path)}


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
