"""Callers by SSH: OpenSSH and plink on a terminal, and asyncssh for what those will not do."""

import os
import subprocess
from contextlib import AsyncExitStack

from door.server.ssh import asyncssh
from tests.support.caller import Caller
from tests.support.hall_parts.processes import Processes, require_program

PASSWORD = "open sesame"


class Key:
    def __init__(self, folder, name, kind="ed25519"):
        self.file = folder / name
        keygen = require_program("ssh-keygen")
        subprocess.run([keygen, "-q", "-t", kind, "-N", "", "-f", self.file], check=True)
        self.fingerprint = fingerprint_of(self.file)

    def for_putty(self):
        converted = self.file.with_suffix(".ppk")
        subprocess.run([require_program("puttygen"), self.file, "-o", converted], check=True)
        return converted


def fingerprint_of(file):
    listed = subprocess.check_output([require_program("ssh-keygen"), "-lf", file], text=True)
    return listed.split()[1]


class _Keyboard:
    """A channel's input, as a Terminal expects its writer to be."""

    def __init__(self, connection, writer):
        self.write, self.is_closing, self.close = writer.write, writer.is_closing, connection.abort


class SshClients(Processes):
    """None reads this machine's own keys, agent or settings."""

    def __init__(self, folder, port, fingerprints):
        super().__init__()
        self.folder, self.port, self._fingerprints = folder, port, fingerprints
        self.env = {"HOME": str(folder), "TERM": "xterm", "SSH_AUTH_SOCK": ""}
        self._connections = AsyncExitStack()

    def openssh_options(self, key=None):
        options = [
            f"Port={self.port}",
            f"UserKnownHostsFile={self.folder / 'known_hosts'}",
            f"IdentityFile={key.file if key else self.folder / 'absent'}",
            *("StrictHostKeyChecking=accept-new", "LogLevel=INFO"),
        ]
        return ("-F", "none", *(f"-o{option}" for option in options))

    async def openssh(self, *more, user="anyone", key=None, **details):
        command = (require_program("ssh"), *self.openssh_options(key), *more, "-l", user)
        return await self._on_terminal((*command, "127.0.0.1"), details)

    async def plink(self, *more, user="anyone", key=None, **details):
        command = [require_program("plink"), *more, "-ssh", "-t", "-no-antispoof"]
        for fingerprint in self._fingerprints:
            command += ["-hostkey", fingerprint]
        if key:
            command += ["-i", key.for_putty()]
        return await self._on_terminal(
            (*command, "-P", self.port, "-l", user, "127.0.0.1"), details
        )

    async def hold_in_agent(self, *keys):
        """They are offered in this order."""
        socket = self.env["SSH_AUTH_SOCK"] = str(self.folder / "agent")
        command = (require_program("ssh-agent"), "-D", "-a", socket)
        await (await self.start(command, stdout=subprocess.PIPE)).stdout.readline()
        add = (require_program("ssh-add"), "-q", *(key.file for key in keys))
        subprocess.run(add, env=os.environ | self.env, check=True)

    def save_putty_session(self, name, settings):
        folder = self.folder / ".putty/sessions"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("".join(f"{key}={value}\n" for key, value in settings.items()))

    async def run(self, program, *words, typed=b""):
        """One of OpenSSH's programs, with no terminal: its exit status, and all that it printed."""
        process = await self.start(
            (require_program(program), *self.openssh_options(), *words),
            env=os.environ | self.env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        printed, _ = await process.communicate(typed)
        return process.returncode, printed.decode(errors="replace")

    async def connect(self, user="anyone", password="", **options):
        """By asyncssh, with a password alone unless told otherwise, as SyncTERM does."""
        usual = {"preferred_auth": "password", "client_keys": None, "encryption_algs": "aes256-ctr"}
        connecting = asyncssh.connect(
            *("127.0.0.1", self.port),
            **{"username": user, "password": password, "known_hosts": None, "config": None},
            **{"agent_path": None, "gss_host": None, **usual, **options},
        )
        connection = await connecting
        self._connections.callback(connection.abort)
        return connection

    async def shell(self, connection, terminal="syncterm", size=(80, 24), **details):
        writer, reader, _ = await connection.open_session(
            term_type=terminal, term_size=size, encoding=None
        )
        caller = self.keep(Caller(reader, _Keyboard(connection, writer), **details))
        caller.channel = writer.channel
        return caller

    async def syncterm(self, user="anyone", password="", **details):
        return await self.shell(await self.connect(user, password), **details)

    async def close(self):
        await super().close()
        await self._connections.aclose()

    async def _on_terminal(self, command, details):
        child = await self.on_pty(command, env=self.env, **{"charset": "utf-8", **details})
        child.caller.child = child
        return child.caller


async def sign_up(caller, name="Pip", then="Pick a game"):
    await caller.see("Press Enter")
    await caller.type("\r", "Your name")
    await caller.type(f"{name}\ry{PASSWORD}\r{PASSWORD}\r", then)


async def sign_in(caller, name="Pip", then="Pick a game"):
    await caller.see("Press Enter")
    await caller.type("\r", "Your name")
    await caller.type(f"{name}\r{PASSWORD}\r", then)


async def answer(caller, question, key, then):
    await caller.settle(question)
    await caller.type(key, then)
