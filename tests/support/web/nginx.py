"""Real nginx, on the settings in docs/web.md, with only ports and files changed."""

import asyncio
import re
import socket
import ssl
import subprocess
from contextlib import ExitStack
from pathlib import Path

from tests.support.hall_parts.processes import PATIENCE, require_program

_DOC = (Path(__file__).parents[3] / "docs/web.md").read_text("utf-8")
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def printed(language, index=0):
    return re.findall(rf"```{language}\n(.*?)```", _DOC, re.DOTALL)[index]


def make_certificate(folder):
    command = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=hall"
    command += " -addext subjectAltName=IP:127.0.0.1,IP:::1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run([require_program("openssl"), *command.split()], cwd=folder, check=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


async def start_nginx(installed, hall_port, **under_paths):
    """Returns its plain port and its TLS port. `under_paths` are more halls' ports."""
    folder, (plain, tls), site = installed.folder, _free_ports(2), printed("nginx")
    location = re.search(r"location / \{\s+proxy_pass.*?\}", site, re.DOTALL)[0]
    for path, port in under_paths.items():
        another = location.replace("location /", f"location /{path}/").replace("8080", f"{port}/")
        site = site.replace(location, location + another)
    for theirs, ours in {
        "127.0.0.1:8080;": f"127.0.0.1:{hall_port};",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen [::]:80": f"listen [::1]:{plain}",
        "listen 443": f"listen 127.0.0.1:{tls}",
        "listen [::]:443": f"listen [::1]:{tls}",
        "/etc/letsencrypt/live/dice.example": str(folder),
        "/var/www/html": str(folder / "www"),
    }.items():
        assert theirs in site
        site = site.replace(theirs, ours)
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in _TEMPORARY)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}"
        f"http {{ access_log off; {paths} {site} }}"
    )
    nginx = await installed.start(
        (require_program("nginx"), "-e", "stderr", "-c", folder / "nginx.conf")
    )
    async with asyncio.timeout(PATIENCE):
        while not (folder / "nginx.pid").exists():  # which is written once its ports are open
            assert nginx.returncode is None
            await asyncio.sleep(0.05)
    return plain, tls


def _free_ports(count):
    with ExitStack() as held:
        listeners = [
            held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)
        ]
        return [listener.getsockname()[1] for listener in listeners]
