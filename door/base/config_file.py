"""Reading the sysop's config file, and saying exactly what is wrong with a setting."""

import codecs
import os
import re
import tomllib
from collections.abc import Iterable
from ipaddress import ip_network
from pathlib import Path
from typing import Any, get_args, get_type_hints
from zoneinfo import available_timezones

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from door.base.config import ANNOUNCED, Announcements, Config, League
from door.base.errors import Problem
from door.base.text import listed
from engine.games import GAMES

CONFIG_VARIABLE = "DICEHALL_CONFIG"

_LARGEST_FILE = 1 << 20

_SECTIONS: dict[str, tuple[str, ...]] = {
    name: (get_args(kind) or [kind])[0].__struct_fields__  # nodes and boards are tuples
    for name, kind in get_type_hints(Config).items()
    if name != "source"
}
_SHORTEST_SECRET = 12
_LONGEST_WORD = 40


class _BadSetting(ValueError):
    pass


def load_config(file: Path | None = None, data: Path | None = None) -> Config:
    """The settings in `file`, or the defaults. `data` overrides the data folder."""
    if file is None:
        return _with_paths(Config(), Path(), data)
    return load_text(_read(file), file, data)


def load_text(text: str, file: Path, data: Path | None = None) -> Config:
    """The settings that `file` would give, if it held `text`."""
    try:
        config = _convert(_parsed(text, file))
        _check_sense(config)
        config = replace(config, source=str(file.absolute()))
        return _with_paths(config, file.absolute().parent, data)
    except _BadSetting as error:
        raise Problem(f"{file}: {error}") from None


def starter_text(**values: object) -> str:
    """The commented config.toml, with other `values` for any of its few live lines."""
    package = Path(__file__).parents[1]
    shipped = package / "config.toml"  # as a wheel holds it
    text = (shipped if shipped.exists() else package.parent / "config.toml").read_text("utf-8")
    lines = text.splitlines()
    for key, value in values.items():
        at = next(index for index, line in enumerate(lines) if line.startswith(f"{key} = "))
        lines[at] = f"{key} = {msgspec.json.encode(value).decode()}"
    return "\n".join([*lines, ""])


def _parsed(text: str, file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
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
        is_named = Path(os.environ.get(CONFIG_VARIABLE, "")) == file
        which = f", which {CONFIG_VARIABLE} names" if is_named else ""
        raise Problem(f"Cannot read {file}{which}: {error.strerror}.") from None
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
    _check_keys(tree)
    try:
        return msgspec.convert(tree, Config)
    except msgspec.ValidationError as error:
        raise _explain(error) from None


def _with_paths(config: Config, base: Path, data: Path | None) -> Config:
    def absolute(path: str) -> str:
        try:
            return str(base / Path(path).expanduser()) if path else ""
        except RuntimeError:
            home = Path(path).parts[0]
            raise _BadSetting(f"in {path!r}, {home} is no user's home folder here.") from None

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
            logo=absolute(hall.logo),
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


def _check_keys(tree: dict[str, Any]) -> None:
    for section, content in tree.items():
        if section not in _SECTIONS:
            raise _unknown(section, section, is_section=isinstance(content, dict))
        for table in content if isinstance(content, list) else [content]:
            for key in table if isinstance(table, dict) else ():
                if key not in _SECTIONS[section]:
                    raise _unknown(f"{section}.{key}", key)


def _unknown(name: str, key: str, is_section: bool = False) -> _BadSetting:
    known = [f"{section}.{key}" for section, keys in _SECTIONS.items() for key in keys]
    # The right key under the wrong heading is the likeliest slip of all.
    misplaced = [full for full in known if full.endswith(f".{key.lower()}")]
    choices = _SECTIONS if is_section else misplaced[:1] or known
    return _BadSetting(f"there is no setting {name!r}; the nearest is {_nearest(name, choices)!r}.")


def _nearest(word: str, choices: Iterable[str]) -> str:
    from difflib import get_close_matches

    return get_close_matches(word.lower(), list(choices), n=1, cutoff=0)[0]


def _explain(error: msgspec.ValidationError) -> _BadSetting:
    """Reword a type error as the setting's name and what it allows."""
    message, _, path = str(error).rpartition(" - at `$.")
    name = path.rstrip("`").replace("[...]", "")
    if missing := re.match(r"Object missing required field `(\w+)`", message):
        return _BadSetting(f"{name} needs a setting {missing[1]!r}.")
    kind: Any = inspect.type_info(Config)
    for key in re.findall(r"[a-z_]+", name):
        kind = getattr(kind, "item_type", kind)
        kind = next(field.type for field in kind.fields if field.name == key)
    return _BadSetting(f"{name} must be {_allowed(kind, name)}.")


def _allowed(kind: Any, name: str) -> str:
    match type(kind).__name__:
        case "Metadata":
            return str(kind.extra_json_schema["description"])
        case "UnionType":
            return _allowed(kind.types[0], name)
        case "IntType":
            return f"a whole number from {kind.ge} to {kind.le}, without quotes"
        case "BoolType":
            return "true or false, without quotes"
        case "LiteralType":
            return " or ".join(msgspec.json.encode(value).decode() for value in kind.values)
        case "VarTupleType" if hasattr(kind.item_type, "fields"):
            return f"sections, each headed [[{name}]]"
        case "VarTupleType":
            return 'a list of text, such as ["one", "two"]'
        case "DictType":
            return f"a section headed [{name}], each line of it {_allowed(kind.value_type, name)}"
        case "StructType":
            return f"a section headed [{name}]"
    return "text in quotes"


def _check_sense(config: Config) -> None:
    """The checks that a setting's type cannot make."""
    _check_closed_games(config.hall.closed_games)
    if config.money.min_bet > config.money.max_bet:
        raise _BadSetting("money.min_bet must be no more than money.max_bet.")
    for total in config.craps.nicknames:
        if total not in map(str, range(2, 13)):
            raise _BadSetting(f"craps.nicknames names {total!r}; the rolls are 2 to 12.")
    _check_words(config.moderation.forbidden_words)
    _check_zone(config)
    _check_ways_in(config)
    if not all(name.strip() for name in config.sysop_menu.accounts):
        raise _BadSetting("sysop_menu.accounts has an empty name.")
    _check_push_services(config.push.services)
    _check_announcements(config.announcements)
    _check_league(config.league)


def _check_closed_games(games: tuple[str, ...]) -> None:
    for game in games:
        if game not in GAMES:
            raise _BadSetting(
                f"hall.closed_games has no game {game!r}; "
                f"the nearest is {_nearest(game, GAMES)!r}, and the games are {', '.join(GAMES)}."
            )


def _check_words(words: tuple[str, ...]) -> None:
    for word in words:
        is_one = len(word) <= _LONGEST_WORD and not re.search(r",|.\*.", word)
        if not (is_one and any(map(str.isalnum, word))):
            raise _BadSetting(
                f"moderation.forbidden_words has {word[:_LONGEST_WORD]!r}; each must be one word "
                f"or phrase of up to {_LONGEST_WORD} characters, with a * only at its ends."
            )


def _check_zone(config: Config) -> None:
    try:
        _ = config.zone
    except (KeyError, ValueError, OSError):
        if not available_timezones():
            raise _BadSetting(
                "hall.timezone needs time zone files, and there are none: pip install tzdata."
            ) from None
        raise _BadSetting('hall.timezone must be a zone such as "America/Chicago".') from None


def _check_ways_in(config: Config) -> None:
    ports = [node.port for node in config.nodes]
    if len(set(ports)) < len(ports):
        raise _BadSetting("each of [[nodes]] must have a port of its own.")
    for board in config.boards:
        if not (board.addresses and _are_networks(board.addresses)):
            raise _BadSetting(
                f"boards.addresses for {board.tag} must list IP addresses or networks, "
                'such as ["192.0.2.7", "198.51.100.0/24"].'
            )
    if not _are_networks(config.server.proxies):
        raise _BadSetting(
            'server.proxies must list IP addresses or networks, such as ["127.0.0.1"].'
        )


def _are_networks(addresses: tuple[str, ...]) -> bool:
    try:
        for address in addresses:
            ip_network(address, strict=False)
    except ValueError:
        return False
    return True


def _check_push_services(services: tuple[str, ...]) -> None:
    origin = r"(https://[a-z0-9.-]+|http://(127\.0\.0\.1|\[::1\]))(:(?!443\Z)[0-9]{1,5})?"
    if not all(re.fullmatch(origin, each) for each in services):
        raise _BadSetting(
            'push.services must list addresses such as ["https://push.example.org"], in lower '
            "case and with no path. Only 127.0.0.1 and [::1] may be plain http."
        )


def _check_announcements(settings: Announcements) -> None:
    """An address holds a secret, so the message gives only its number."""
    for number, address in enumerate(settings.to, 1):
        if not re.fullmatch(r"[A-Za-z0-9]+://\S+", address):
            raise _BadSetting(
                f"address {number} of announcements.to must be like "
                '"ircs://irc.example/#dice", with no spaces.'
            )
    for topic in settings.about:
        if topic not in ANNOUNCED:
            raise _BadSetting(
                f"announcements.about has {topic!r}; it may list {listed(ANNOUNCED)}."
            )


def _check_league(league: League) -> None:
    if not league.broker:
        return
    address = r"mqtts?://([^/]*@)?([\w.-]+|\[[\da-fA-F:]+\])(?::(\d{1,5}))?/?"
    found = re.fullmatch(address, league.broker)
    if not found or int(found[3] or 1) not in range(1, 65536):
        raise _BadSetting('league.broker must be like "mqtt://host:1883" or "mqtts://host:8883".')
    for key in ("name", "board"):
        if not getattr(league, key):
            raise _BadSetting(f"league.{key} must be set when league.broker is.")
    if len(league.secret) < _SHORTEST_SECRET:
        raise _BadSetting(f"league.secret must be at least {_SHORTEST_SECRET} characters long.")
