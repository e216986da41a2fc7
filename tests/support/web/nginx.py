"""Real nginx, on the site that `sysop setup server` writes, with only ports and files changed."""

import asyncio
import re
import ssl
import subprocess

from door.base.config import Config, Server
from door.server.public.files import site_for
from tests.support.hall_parts.processes import PATIENCE, require_program
from tests.support.ports import free_ports

BEHIND_NGINX = '[server]\nproxies = ["127.0.0.1"]\n'
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def make_certificate(folder):
    command = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=hall"
    command += " -addext subjectAltName=IP:127.0.0.1,IP:::1,DNS:localhost"
    command += " -keyout privkey.pem -out fullchain.pem"
    subprocess.run([require_program("openssl"), *command.split()], cwd=folder, check=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


async def start_nginx(installed, hall_port, **under_paths):
    """Returns its plain port and its TLS port. `under_paths` are more halls' ports."""
    (plain, tls), site = free_ports(2), _site("", 8080)
    for path, port in under_paths.items():
        another = re.search(rf"location /{path}/ \{{.*?\}}", _site(path, port), re.DOTALL)[0]
        site = site.rstrip().removesuffix("}") + another + "}"
    await run_nginx(installed, site, hall_port, plain, tls)
    return plain, tls


def _site(path, port):
    server = Server(web_port=port, public_url=f"https://localhost/{path}")
    return site_for(Config(server=server), "").decode()


async def run_nginx(installed, site, hall_port, plain, tls):
    folder = installed.folder
    for theirs, ours in {
        "127.0.0.1:8080;": f"127.0.0.1:{hall_port};",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen [::]:80": f"listen [::1]:{plain}",
        "listen 443": f"listen 127.0.0.1:{tls}",
        "listen [::]:443": f"listen [::1]:{tls}",
        "/etc/letsencrypt/live/localhost": str(folder),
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
