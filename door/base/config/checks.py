"""Saying exactly what is wrong with a setting, and what is allowed."""

import re
from collections.abc import Iterable
from typing import Any, get_args, get_type_hints

import msgspec

from door.base.config.settings import Config, League
from engine.games import GAMES

_SECTIONS: dict[str, tuple[str, ...]] = {
    name: (get_args(kind) or [kind])[0].__struct_fields__  # nodes and boards are tuples
    for name, kind in get_type_hints(Config).items()
    if name != "source"
}
_SHORTEST_SECRET = 12
_LONGEST_WORD = 40


class BadSetting(ValueError):
    pass


def check_keys(tree: dict[str, Any]) -> None:
    for section, content in tree.items():
        if section not in _SECTIONS:
            raise _unknown(section, section, is_section=isinstance(content, dict))
        for table in content if isinstance(content, list) else [content]:
            for key in table if isinstance(table, dict) else ():
                if key not in _SECTIONS[section]:
                    raise _unknown(f"{section}.{key}", key)


def _unknown(name: str, key: str, is_section: bool = False) -> BadSetting:
    known = [f"{section}.{key}" for section, keys in _SECTIONS.items() for key in keys]
    # The right key under the wrong heading is the likeliest slip of all.
    misplaced = [full for full in known if full.endswith(f".{key.lower()}")]
    choices = _SECTIONS if is_section else misplaced[:1] or known
    return BadSetting(f"there is no setting {name!r}; the nearest is {_nearest(name, choices)!r}.")


def _nearest(word: str, choices: Iterable[str]) -> str:
    from difflib import get_close_matches

    return get_close_matches(word.lower(), list(choices), n=1, cutoff=0)[0]


def explain(error: msgspec.ValidationError) -> BadSetting:
    """Reword a type error as the setting's name and what it allows."""
    from msgspec import inspect

    message, _, path = str(error).rpartition(" - at `$.")
    name = path.rstrip("`").replace("[...]", "")
    if missing := re.match(r"Object missing required field `(\w+)`", message):
        return BadSetting(f"{name} needs a setting {missing[1]!r}.")
    kind: Any = inspect.type_info(Config)
    for key in re.findall(r"[a-z_]+", name):
        kind = getattr(kind, "item_type", kind)
        kind = next(field.type for field in kind.fields if field.name == key)
    return BadSetting(f"{name} must be {_allowed(kind, name)}.")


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


def check_sense(config: Config) -> None:
    """The checks that a setting's type cannot make."""
    _check_closed_games(config.hall.closed_games)
    if config.money.min_bet > config.money.max_bet:
        raise BadSetting("money.min_bet must be no more than money.max_bet.")
    for total in config.craps.nicknames:
        if total not in map(str, range(2, 13)):
            raise BadSetting(f"craps.nicknames names {total!r}; the rolls are 2 to 12.")
    _check_words(config.moderation.forbidden_words)
    _check_zone(config)
    _check_ways_in(config)
    _check_sysop_menu(config)
    _check_league(config.league)


def _check_closed_games(games: tuple[str, ...]) -> None:
    for game in games:
        if game not in GAMES:
            raise BadSetting(
                f"hall.closed_games has no game {game!r}; "
                f"the nearest is {_nearest(game, GAMES)!r}, and the games are {', '.join(GAMES)}."
            )


def _check_words(words: tuple[str, ...]) -> None:
    for word in words:
        is_one = len(word) <= _LONGEST_WORD and not re.search(r",|.\*.", word)
        if not (is_one and any(map(str.isalnum, word))):
            raise BadSetting(
                f"moderation.forbidden_words has {word[:_LONGEST_WORD]!r}; each must be one word "
                f"or phrase of up to {_LONGEST_WORD} characters, with a * only at its ends."
            )


def _check_zone(config: Config) -> None:
    try:
        _ = config.zone
    except (KeyError, ValueError, OSError):
        from zoneinfo import available_timezones

        if not available_timezones():
            raise BadSetting(
                "hall.timezone needs time zone files, and there are none: pip install tzdata."
            ) from None
        raise BadSetting('hall.timezone must be a zone such as "America/Chicago".') from None


def _check_ways_in(config: Config) -> None:
    ports = [node.port for node in config.nodes]
    if len(set(ports)) < len(ports):
        raise BadSetting("each of [[nodes]] must have a port of its own.")
    for board in config.boards:
        if not (board.addresses and _are_networks(board.addresses)):
            raise BadSetting(
                f"boards.addresses for {board.tag} must list IP addresses or networks, "
                'such as ["192.0.2.7", "198.51.100.0/24"].'
            )


def _check_sysop_menu(config: Config) -> None:
    if not all(name.strip() for name in config.sysop_menu.accounts):
        raise BadSetting("sysop_menu.accounts has an empty name.")
    if config.server.proxies and not _are_networks(config.server.proxies):
        raise BadSetting(
            'server.proxies must list IP addresses or networks, such as ["127.0.0.1"].'
        )


def _are_networks(addresses: tuple[str, ...]) -> bool:
    from ipaddress import ip_network

    try:
        for address in addresses:
            ip_network(address, strict=False)
    except ValueError:
        return False
    return True


def _check_league(league: League) -> None:
    if not league.broker:
        return
    address = r"mqtts?://([^/]*@)?([\w.-]+|\[[\da-fA-F:]+\])(?::(\d{1,5}))?/?"
    found = re.fullmatch(address, league.broker)
    if not found or int(found[3] or 1) not in range(1, 65536):
        raise BadSetting('league.broker must be like "mqtt://host:1883" or "mqtts://host:8883".')
    for key in ("name", "board"):
        if not getattr(league, key):
            raise BadSetting(f"league.{key} must be set when league.broker is.")
    if len(league.secret) < _SHORTEST_SECRET:
        raise BadSetting(f"league.secret must be at least {_SHORTEST_SECRET} characters long.")
