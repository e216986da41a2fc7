"""Reading the config file again, while calls go on."""

import asyncio
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from door.base.config import Config
from door.base.config_file import load_config
from door.base.errors import Problem
from door.base.privacy import keep_private
from door.core.hall.hall import Hall
from door.db.existence import database_path
from door.server.limits import raise_descriptor_limit

# A server opens or builds something from each of these as it starts. The rest are read when used.
NEED_RESTART = (
    *("hall.data", "hall.logo", "nodes", "server.host", "server.port", "server.rlogin_port"),
    *("server.ssh_port", "server.web_port", "server.proxies", "server.processes"),
    *("push.open", "push.services", "league.broker", "league.name", "league.board"),
    *("league.secret", "league.username", "league.password", "league.ca_file"),
    *("limits.password_hashes", "limits.league_message_bytes", "limits.league_boards"),
)


async def reload_settings(hall: Hall, data: Path | None) -> str:
    """Apply the config file again. The answer names the changed settings, never their values.

    `data` is any folder that overrides the file's. If this raises Problem, nothing has changed.
    """
    old = hall.config
    if not old.source:
        raise Problem("This server was started with no config file.")
    new = await asyncio.to_thread(load_config, Path(old.source), data)
    waiting = [name for name in _differences(old, new) if name in NEED_RESTART]
    if "hall.data" in waiting:  # which the bulletins' usual folder follows
        new = await asyncio.to_thread(load_config, Path(old.source), old.data)
    for name in waiting:
        new = _with(new, name, old)

    hall.store.config = new
    raise_descriptor_limit(new)
    keep_private(new, database_path(new))
    hall.results_changed()

    changed = ", ".join(_differences(old, new)) or "nothing"
    report = f"Reloaded {old.source}. Changed: {changed}."
    return f"{report} These need a restart: {', '.join(waiting)}." if waiting else report


def _differences(old: Config, new: Config) -> list[str]:
    """Such as "money.max_bet". A list of sections, such as "boards", is one setting."""
    names = []
    for section in Config.__struct_fields__:
        before, after = getattr(old, section), getattr(new, section)
        if keys := getattr(before, "__struct_fields__", ()):
            names += [f"{section}.{k}" for k in keys if getattr(before, k) != getattr(after, k)]
        elif before != after:
            names.append(section)
    return names


def _with(config: Config, name: str, source: Config) -> Config:
    """With that one setting as `source` has it."""
    section, _, key = name.partition(".")
    value: Any = getattr(source, section)
    if key:
        value = replace(getattr(config, section), **{key: getattr(value, key)})
    return replace(config, **{section: value})
