"""The unit and the site, filled in for one hall."""

import json
import sys
from pathlib import Path
from urllib.parse import urlsplit

from jinja2 import Environment, StrictUndefined

from door.base.addresses import reached_at, shown
from door.base.config import Config

UNIT, SITE = "dicehall.service", "dicehall.nginx.conf"
WEB_ROOT = "/var/www/html"  # which Debian's nginx serves from the start

_HOMES, _TEMPORARY = ("/home", "/root", "/run/user"), ("/tmp", "/var/tmp")
_FIRST_FREE_PORT = 1024


def unit_for(config: Config, command: list[str], user: str, mark: str) -> bytes:
    """It can write only in the hall's folders, and sees /home and /tmp only if it must."""
    hall, server, written = config.hall, config.server, folders_written(config)
    read = (config.source, sys.prefix, sys.base_prefix, __file__, config.league.ca_file)
    art = (hall.opening_art, hall.menu_art, hall.farewell_art, hall.logo)
    nodes = (node.folder for node in config.nodes)
    used = [*written, *(Path(each) for each in (*read, *art, *nodes) if each)]
    ports = (server.port, server.rlogin_port, server.ssh_port, server.web_port)
    return _filled(
        UNIT,
        mark=mark,
        user=user,
        command=command,
        folders=written,
        needs_homes=_is_any_under(used, _HOMES),
        needs_tmp=_is_any_under(used, _TEMPORARY),
        needs_low_port=any(0 < port < _FIRST_FREE_PORT for port in ports),
    )


def site_for(config: Config, mark: str) -> bytes:
    url, server = urlsplit(config.link_to("")), config.server
    upstream = shown(reached_at(server.host), server.web_port)
    return _filled(
        SITE, mark=mark, domain=url.hostname, path=url.path, upstream=upstream, web_root=WEB_ROOT
    )


def folders_written(config: Config) -> list[Path]:
    """The data folder, and any of the bulletins or the backups that is outside it."""
    others = (Path(each) for each in (config.bulletins.folder, config.backups.folder) if each)
    return [config.data, *(each for each in others if not each.is_relative_to(config.data))]


def _is_any_under(paths: list[Path], folders: tuple[str, ...]) -> bool:
    forms = [form for path in paths for form in (path, path.resolve())]
    return any(form.is_relative_to(folder) for form in forms for folder in folders)


def _filled(name: str, **values: object) -> bytes:
    environment = Environment(
        undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    )
    environment.filters |= {"as_setting": _as_setting, "as_word": _as_word_of_a_command}
    template = environment.from_string(Path(__file__).with_name(name).read_text("utf-8"))
    return template.render(values).encode()


def _as_setting(value: object) -> str:
    """systemd splits at spaces and quotes as JSON does, and gives % a meaning."""
    text = str(value).replace("%", "%%")
    return json.dumps(text, ensure_ascii=False) if set(text) & set(" \"'\\") else text


def _as_word_of_a_command(word: str) -> str:
    return _as_setting(word).replace("$", "$$")
