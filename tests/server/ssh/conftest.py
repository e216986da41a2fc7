import shutil

import pytest

from door.server.ssh.host_keys import host_keys
from tests.support.ssh import Key, SshClients, answer, sign_up


@pytest.fixture(scope="session")
def ready_made_host_keys(tmp_path_factory):
    """An RSA key takes a second to make."""
    folder = tmp_path_factory.mktemp("host-keys")
    host_keys(folder)
    return folder


@pytest.fixture
async def ssh(hall, tmp_path, ready_made_host_keys):
    """Clients, and `hall`'s SSH port for them to call."""
    for file in ready_made_host_keys.iterdir():
        shutil.copy(file, hall.config.data)
    clients = SshClients(tmp_path, *await hall.serve_ssh())
    yield clients
    await clients.close()


@pytest.fixture
def key(tmp_path):
    return Key(tmp_path, "key")


@pytest.fixture
async def account(hall):
    """Pip has signed up by telnet, and gone."""
    caller = await hall.dial()
    await caller.sign_up()
    await caller.leave()


@pytest.fixture
async def remembered(ssh, key):
    """Pip, at the menu, who has signed up and had `key` remembered."""
    caller = await ssh.openssh(key=key)
    await sign_up(caller, then="Remember this key")
    await answer(caller, "Remember this key", "y", "Pick a game")
    return caller
