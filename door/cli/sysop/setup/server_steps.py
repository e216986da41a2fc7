"""Who is to run a public server, and the commands that set-up leaves to root."""

# Set-up has refused Windows before any of this is reached.
# mypy: disable-error-code="attr-defined"

import os
import shlex
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from msgspec import Struct

from door.base.config import Config
from door.base.text import listed
from door.bbs.launcher import DESK
from door.server.public.files import SITE, UNIT, WEB_ROOT, folders_written

_OWN_USER = "dicehall"


class ServiceUser(Struct, frozen=True):
    name: str
    exists: bool = True

    @property
    def is_own(self) -> bool:
        """It is for the hall alone, and so has to be given the hall's files."""
        return self.name == _OWN_USER


def service_user(data: Path) -> ServiceUser:
    """The data folder's owner, as a board's door may share it; but never root."""
    import pwd

    if number := data.stat().st_uid if data.exists() else os.geteuid():
        with suppress(KeyError):
            return ServiceUser(pwd.getpwuid(number).pw_name)
        return ServiceUser(str(number))
    with suppress(KeyError):
        return ServiceUser(pwd.getpwnam(_OWN_USER).pw_name)
    return ServiceUser(_OWN_USER, exists=False)


def steps_left(config: Config, user: ServiceUser) -> list[list[str]]:
    """Paragraphs, in which each command is indented."""
    server, desk = config.server, Path(config.source).with_name(DESK)
    domain = urlsplit(server.public_url).hostname or ""
    ports = listed([str(port) for port in (80, 443, server.port, server.ssh_port)])
    commands = [*_to_prepare(config, user), *_to_start(config), *_to_add_tls(config, domain)]
    return [
        [
            f"Point {domain} at this machine, and let in TCP ports {ports}.",
            "Then run these as root. The package names are Debian's and Ubuntu's.",
            *(f"  {shlex.join(map(str, words))}" for words in commands),
        ],
        ["Check each port with:", f"  {shlex.quote(str(desk))} doctor"],
        [
            "Callers then come in by:",
            f"  {config.link_to('')}",
            f"  ssh -p {server.ssh_port} {domain}",
            f"  telnet {domain} {server.port}",
        ],
    ]


Commands = list[tuple[str | Path, ...]]


def _to_prepare(config: Config, user: ServiceUser) -> Commands:
    commands: Commands = []
    if not user.exists:
        home = "--home-dir", config.data
        commands.append(("useradd", "--system", "--user-group", *home, user.name))
    # systemd will not start a unit that names a folder which is not there.
    if missing := [folder for folder in folders_written(config) if not folder.exists()]:
        commands.append(("install", "-d", "-o", user.name, *missing))
    if user.is_own:
        commands.append(("chown", "-R", f"{user.name}:", config.data))
        commands.append(("chgrp", user.name, config.source))
    return commands


def _to_start(config: Config) -> Commands:
    unit = Path(config.source).with_name(UNIT)
    return [
        ("install", "-m", "644", unit, "/etc/systemd/system/"),
        ("systemctl", "daemon-reload"),
        ("systemctl", "enable", "--now", "dicehall"),
    ]


def _to_add_tls(config: Config, domain: str) -> Commands:
    """The certificate comes first, as nginx will not load a site that lacks one."""
    site, renewed = Path(config.source).with_name(SITE), "nginx -s reload"
    proof = "--webroot", "-w", WEB_ROOT
    return [
        ("apt-get", "install", "nginx", "certbot"),
        ("certbot", "certonly", *proof, "-d", domain, "--deploy-hook", renewed),
        ("install", "-m", "644", site, "/etc/nginx/conf.d/dicehall.conf"),
        ("nginx", "-s", "reload"),
    ]
