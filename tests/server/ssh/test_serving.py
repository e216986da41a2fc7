"""`serve --ssh-port`, and the host keys."""

import asyncio
import re
import shlex
import shutil
import socket
import stat
import subprocess
from pathlib import Path

import pytest

from door.base.errors import Problem
from door.server.ssh.host_keys import host_keys
from tests.support.hall_parts.processes import PATIENCE
from tests.support.installed import DICEHALL
from tests.support.ssh import SshClients, fingerprint_of, sign_up

KINDS = ("ed25519", "rsa")


async def serve(installed, *more):
    """The server, and what it printed."""
    command = installed.command("serve", "--port", 0, *more)
    server = await installed.start(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    printed = await asyncio.wait_for(server.stdout.readuntil(b"  ssh -p "), PATIENCE)
    return server, (printed + await server.stdout.readline()).decode()


async def test_a_first_run_and_a_second(installed, tmp_path):
    server, printed = await serve(installed, "--ssh-port", 0)
    port = int(re.search(r"Listening for ssh on 127\.0\.0\.1:(\d+)\n", printed)[1])
    files = [installed.data / f"ssh_host_{kind}_key" for kind in KINDS]
    fingerprints = [fingerprint_of(file) for file in files]
    assert re.findall(r"SHA256:\S+", printed) == fingerprints
    assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [0o600, 0o600]
    assert f"ssh -p {port} 127.0.0.1" in printed
    assert "Warning" not in printed + installed.log

    clients = SshClients(tmp_path, port, fingerprints)
    try:
        await sign_up(caller := await clients.plink())
        server.terminate()
        await caller.see("The hall is closing")
        assert await caller.child.status() == 0 == await server.wait()
    finally:
        await clients.close()
    assert "Pip came in by ssh 127.0.0.1" in installed.log

    installed.configure(f"server.ssh_port = {port}")
    _, again = await serve(installed)
    assert re.findall(r"SHA256:\S+", again) == fingerprints and f"ssh -p {port} " in again


async def test_unless_asked_for_there_is_no_port_key_or_import(installed, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    door = await installed.on_pipes(installed.door(), stderr=subprocess.PIPE)
    await door.caller.come_in()
    await door.caller.leave()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    server = await installed.start(installed.command("serve", "--port", 0), **pipes)
    started = await server.stdout.readuntil(b"Listening for telnet")
    server.terminate()
    for printed in (await door.process.stderr.read(), started + await server.stdout.read()):
        assert b"door.screens.answer" in printed
        assert b"asyncssh" not in printed and b"for ssh" not in printed
        assert b"apprise" not in printed
    assert not list(installed.data.glob("ssh_*"))


async def test_a_port_that_is_taken(installed):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, complaint = await installed.run("serve", "--port", 0, "--ssh-port", port)
    assert status == 2 and complaint.count("\n") == 1 and f":{port}" in complaint


@pytest.mark.parametrize("kept", [0, 200])
def test_a_damaged_host_key_is_named_and_left(ready_made_host_keys, tmp_path, kept):
    half = (ready_made_host_keys / "ssh_host_ed25519_key").read_bytes()[:kept]
    (file := tmp_path / "ssh_host_ed25519_key").write_bytes(half)
    with pytest.raises(Problem, match=str(file)):
        host_keys(tmp_path)
    assert file.read_bytes() == half


def test_a_host_key_left_open_is_closed(ready_made_host_keys):
    (file := ready_made_host_keys / "ssh_host_rsa_key").chmod(0o664)
    host_keys(ready_made_host_keys)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


async def test_the_readmes_run_command_opens_three_ways_and_says_how(installed, tmp_path):
    """With this Python in place of the environment that scripts/dicehall would install."""
    (scripts := tmp_path / "scripts").mkdir()
    shutil.copy(Path(__file__).parents[3] / "scripts/run", scripts)
    (scripts / "dicehall").write_text(f'#!/bin/sh\nexec {shlex.join(DICEHALL)} "$@"\n')
    (scripts / "dicehall").chmod(0o755)
    free_ports = ("--port", 0, "--ssh-port", 0, "--web-port", 0)
    command = (scripts / "run", *free_ports, "--data", installed.data)
    server = await installed.start(command, stdout=subprocess.PIPE)
    await asyncio.wait_for(server.stdout.readuntil(b"Come in by any of:\n"), PATIENCE)
    for directions, greeting in [
        (r"telnet 127\.0\.0\.1 (\d+)", b"\xff"),
        (r"ssh -p (\d+) 127\.0\.0\.1", b"SSH-2.0"),
        (r"http://127\.0\.0\.1:(\d+)/", b"HTTP/1.0 200"),
    ]:
        port = re.fullmatch(f"  {directions}\n", (await server.stdout.readline()).decode())[1]
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        if directions.startswith("http"):
            writer.write(b"GET / HTTP/1.0\r\n\r\n")
        assert await reader.readexactly(len(greeting)) == greeting
        writer.close()
