"""Finding, reading and completing the settings."""

import codecs
import tomllib
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from door.base.config.checks import BadSetting, check_keys, check_sense, explain
from door.base.config.settings import Config
from door.base.errors import Problem

_LARGEST_FILE = 1 << 20


def load_config(file: Path | None = None, data: Path | None = None) -> Config:
    """The settings in `file`, or the defaults. `data` overrides the data folder."""
    if file is None:
        return _with_paths(Config(), Path(), data)
    try:
        config = _convert(_parsed(file))
        check_sense(config)
        config = replace(config, source=str(file.absolute()))
        return _with_paths(config, file.absolute().parent, data)
    except BadSetting as error:
        raise Problem(f"{file}: {error}") from None


def starter_text() -> str:
    """The commented config.toml, which a wheel holds inside the package."""
    package = Path(__file__).parents[2]
    shipped = package / "config.toml"
    return (shipped if shipped.exists() else package.parent / "config.toml").read_text("utf-8")


def _parsed(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(_read(file))
    except ValueError as error:  # which a number of too many digits is, as well as bad TOML
        raise Problem(f"{file} is not valid TOML: {error}") from None
    except RecursionError:
        raise Problem(f"{file} has brackets nested too deeply to be a config file.") from None


def _read(file: Path) -> str:
    """The text, in any of the encodings that Notepad saves."""
    try:
        with file.open("rb") as stream:
            raw = stream.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise Problem(f"Cannot read {file}: {error.strerror}.") from None
    if len(raw) > _LARGEST_FILE:
        raise Problem(f"{file} is too large to be a config file.")
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = raw.decode("utf-16", "replace")
    else:
        try:
            text = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = raw.decode("cp1252", "replace")
    return text.rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _convert(tree: dict[str, Any]) -> Config:
    check_keys(tree)
    try:
        return msgspec.convert(tree, Config)
    except msgspec.ValidationError as error:
        raise explain(error) from None


def _with_paths(config: Config, base: Path, data: Path | None) -> Config:
    def absolute(path: str) -> str:
        try:
            return str(base / Path(path).expanduser()) if path else ""
        except RuntimeError:
            home = Path(path).parts[0]
            raise BadSetting(f"in {path!r}, {home} is no user's home folder here.") from None

    hall = config.hall
    folder = data.absolute() if data else Path(absolute(hall.data) or _users_data_folder())
    return replace(
        config,
        hall=replace(
            hall,
            data=str(folder),
            opening_art=absolute(hall.opening_art),
            menu_art=absolute(hall.menu_art),
            farewell_art=absolute(hall.farewell_art),
        ),
        bulletins=replace(
            config.bulletins, folder=absolute(config.bulletins.folder) or str(folder / "bulletins")
        ),
        backups=replace(config.backups, folder=absolute(config.backups.folder)),
        nodes=tuple(replace(node, folder=absolute(node.folder or ".")) for node in config.nodes),
        league=replace(config.league, ca_file=absolute(config.league.ca_file)),
    )


def _users_data_folder() -> str:
    from platformdirs import user_data_dir

    return user_data_dir("dicehall", appauthor=False)
