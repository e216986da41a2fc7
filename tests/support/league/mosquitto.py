"""A real Mosquitto on loopback, set up as docs/league.md says, from the shipped files."""

import getpass
import os
import re
import shutil
import ssl
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import aiomqtt

from tests.support.ports import free_ports

DOCS = Path(__file__).parents[3] / "docs"
PROGRAM = shutil.which("mosquitto", path=f"{os.environ['PATH']}:/usr/sbin:/usr/local/sbin")
INSTALLED = all([PROGRAM, shutil.which("mosquitto_passwd"), shutil.which("openssl")])


def password_of(user):
    return f"pw#{user}@word"


def make_certificate(folder):
    command = re.search(
        r"^openssl req .*?broker\.crt$", (DOCS / "league.md").read_text(), re.M | re.S
    )
    for_loopback = command[0].replace("DNS:broker.example", "IP:127.0.0.1")
    subprocess.run(for_loopback, shell=True, cwd=folder, check=True, capture_output=True)
    return folder / "broker.crt"


class Mosquitto:
    """With `users`, the shipped configuration. Without, a stock one that anyone may write to."""

    def __init__(self, folder, users=()):
        folder.mkdir(exist_ok=True)
        self.folder = folder
        self.certificate = make_certificate(folder) if users else None
        (self.port,) = free_ports(1)
        self.url = f"{'mqtts' if users else 'mqtt'}://127.0.0.1:{self.port}"
        settings = self._shipped(users) if users else "listener 8883\nallow_anonymous true\n"
        (folder / "mosquitto.conf").write_text(
            # Started by root, it would become a user who cannot read this folder.
            f"user {getpass.getuser()}\npersistence_location {folder}/\nset_tcp_nodelay true\n"
            + settings.replace("listener 8883", f"listener {self.port} 127.0.0.1")
        )

    def _shipped(self, users):
        shutil.copy(DOCS / "mosquitto/dicehall.acl", self.folder)
        (self.folder / "dicehall.acl").chmod(0o600)
        passwords = self.folder / "passwords"
        passwords.write_text("".join(f"{user}:{password_of(user)}\n" for user in users))
        passwords.chmod(0o600)
        subprocess.run(["mosquitto_passwd", "-U", passwords], check=True)
        text = (DOCS / "mosquitto/dicehall.conf").read_text()
        return text.replace("/etc/mosquitto/dicehall", str(self.folder))

    def start(self):
        log = self.folder / "log"
        with log.open("w") as stream:
            command = [PROGRAM, "-c", self.folder / "mosquitto.conf"]
            self._process = subprocess.Popen(command, stdout=stream, stderr=stream)
        deadline = time.monotonic() + 20
        while " running" not in log.read_text():
            assert self._process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.01)

    def stop(self, *, forget=False):
        while self._process.poll() is None:  # it ignores a signal that comes just as it starts
            self._process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(2)
        if forget:
            (self.folder / "mosquitto.db").unlink()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def login(self, user):
        """The [league] settings with which `user` connects."""
        if not self.certificate:
            return {"broker": self.url}
        return {
            "broker": self.url,
            "username": user,
            "password": password_of(user),
            "ca_file": str(self.certificate),
        }

    def client(self, user=None):
        tls = self.certificate and ssl.create_default_context(cafile=self.certificate)
        password = user and password_of(user)
        return aiomqtt.Client(
            "127.0.0.1", self.port, username=user, password=password, tls_context=tls
        )

    async def retain(self, user, topic, payload):
        async with self.client(user) as client:
            await client.publish(topic, payload, qos=1, retain=True)

    async def retained(self, user, topic):
        async with self.client(user) as client:
            await client.subscribe(topic)
            await client.unsubscribe(topic)
            return (await anext(client.messages)).payload if len(client.messages) else None
