"""`sysop setup server`: a config, a systemd unit and an nginx site, and what is left to do."""

import os
import re
import shlex
import socket
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from urllib.parse import urlsplit

import click
from msgspec import json
from msgspec.structs import replace

from door.base.config import Config
from door.base.config_file import load_config, load_text, starter_text
from door.base.errors import Problem
from door.bbs import launcher
from door.bbs.entry import MARK
from door.cli.sysop.setup import files
from door.cli.sysop.setup.server_steps import ServiceUser, service_user, steps_left
from door.server.public.files import SITE, UNIT, folders_written, site_for, unit_for

_ROOTS_CONFIG, _ROOTS_DATA = Path("/etc/dicehall/config.toml"), Path("/var/lib/dicehall")
_PUBLIC = {"host": "", "ssh_port": 2222, "web_port": 8080, "proxies": ("127.0.0.1",)}
_LABEL = r"[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?"


def set_up_server(
    config_file: Path | None, data: Path | None, domain: str | None, contact: str | None
) -> None:
    if sys.platform == "win32":
        raise Problem("That is for Linux, with systemd and nginx. Here, run `dicehall serve`.")
    usual_data = None
    if os.geteuid() == 0 and not data:  # the service's user can read nothing in root's home
        config_file, usual_data = config_file or _ROOTS_CONFIG, _ROOTS_DATA
    file = (config_file or load_config(None, data).data / "config.toml").absolute()
    with files.writing_beside(file):
        if os.path.lexists(file):
            settings, found = "", load_config(file, data)
            config = _made_public(found, domain)
        else:
            settings = _new_settings(file, data or usual_data, domain, contact)
            config = found = load_text(settings, file)
        files.require_plain_names(file, *folders_written(config))
        user = service_user(config.data)
        beside = _files_beside(file, config, user)
        written = files.write_all(file, settings, config.data, beside)
    paragraphs = [written, list(_lines_to_change(found, config)), *steps_left(config, user)]
    click.echo("\n\n".join("\n".join(lines) for lines in paragraphs if lines))
    files.warn(list(_warnings(config, user, contact)))


def _new_settings(file: Path, data: Path | None, domain: str | None, contact: str | None) -> str:
    def with_contact(typed: str) -> str:
        text = starter_text(data=str(folder), contact=typed.strip(), public_url=url, **_PUBLIC)
        load_text(text, file)
        return text

    folder = load_config(None, data).data
    files.require_plain_names(folder)
    url = _url_of(domain)
    if contact is not None:
        return with_contact(contact)
    return _ask("How can a caller who cannot sign in reach you?", "", with_contact)


def _made_public(config: Config, domain: str | None) -> Config:
    """The sysop's settings, with whatever a public hall needs and they lack."""
    server = config.server
    url = server.public_url
    if domain is not None or not url.lower().startswith("https://"):
        url = _url_of(domain)
    wanted = {key: getattr(server, key) or value for key, value in _PUBLIC.items()}
    if server.host in ("127.0.0.1", "localhost", "::1"):
        wanted["host"] = _PUBLIC["host"]
    return replace(config, server=replace(server, public_url=url, **wanted))


def _url_of(domain: str | None) -> str:
    def read(typed: str) -> str:
        name = re.sub("^https?://", "", typed.strip().lower()).rstrip("/").removesuffix(".")
        if not re.fullmatch(rf"(?:{_LABEL}\.)*(?![0-9]+\Z){_LABEL}", name):
            raise Problem(
                f"{typed!r} is not a domain name, such as dice.example. A certificate needs one, "
                "in ASCII, with no port or path."
            )
        return f"https://{name}/"

    if domain is not None:
        return read(domain)
    return _ask("What is this machine's domain name?", socket.gethostname(), read)


def _ask(question: str, usual: str, read: Callable[[str], str]) -> str:
    """A person is asked again after a slip. A script that says nothing gets the usual answer."""
    while True:
        click.echo(f"{question} [{usual or 'not said'}] ", nl=False, err=True)
        typed = sys.stdin.readline()
        if not (typed and sys.stdin.isatty()):
            click.echo(err=True)
            return read(typed.strip() or usual)
        try:
            return read(typed.strip() or usual)
        except Problem as problem:
            click.echo(problem, err=True)


def _files_beside(file: Path, config: Config, user: ServiceUser) -> dict[Path, bytes]:
    data = files.data_to_name(file, config)
    command = launcher.command_for("serve", file, data)
    beside = {
        file.with_name(UNIT): unit_for(config, command, user.name, MARK),
        file.with_name(SITE): site_for(config, MARK),
        file.with_name(launcher.DESK): launcher.script_for("sysop", file, data),
    }
    for path in beside:
        files.require_replaceable(path)
    return beside


def _lines_to_change(found: Config, wanted: Config) -> Iterator[str]:
    if found.server != wanted.server:
        yield f"First set these under [server] in {found.source}:"
    for key in found.server.__struct_fields__:
        if (value := getattr(wanted.server, key)) != getattr(found.server, key):
            yield f"  {key} = {json.encode(value).decode()}"


def _warnings(config: Config, user: ServiceUser, contact: str | None) -> Iterator[str]:
    if "." not in (domain := urlsplit(config.server.public_url).hostname or ""):
        yield f"{domain} cannot get a certificate. Run this again with --domain."
    if contact is not None and contact.strip() != config.hall.contact:
        yield "--contact was not used, as the config is kept. Set contact under [hall]."
    if user.is_own:
        python = Path(sys.executable)
        for path in dict.fromkeys((python, python.resolve(), Path(config.source), config.data)):
            if path.is_relative_to("/root"):
                yield f"The user {user.name} cannot reach {shlex.quote(str(path))}, in root's home."
