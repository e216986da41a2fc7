"""No file that holds a secret is open to other users, and the hall's own keep their access."""

import os
import stat

import pytest

from tests.support.installed import bet

SECRETS = [
    '[league]\nsecret = "a long shared phrase"',
    '[league]\npassword = "for the broker"',
    '[[boards]]\ntag = "A"\naddresses = ["127.0.0.1"]\npassword = "for rlogin"',
]
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="gives files to other users")


@pytest.fixture(autouse=True)
def umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def mode(file):
    return stat.S_IMODE(file.stat().st_mode)


def open_to_others(installed):
    files = [file for file in installed.data.rglob("*") if file.is_file()]
    return {file.relative_to(installed.data).parts[0] for file in files if mode(file) & 0o007}


@pytest.mark.parametrize(("umask_set", "wanted"), [(0o022, 0o640), (0o002, 0o660), (0, 0o660)])
async def test_a_new_hall_shows_others_only_its_bulletins(installed, umask_set, wanted):
    os.umask(umask_set)
    await bet((await installed.by_door()).caller)
    installed.sysop("backup")
    installed.sysop("config", installed.data / "starter.toml")
    assert (await installed.run("bulletins"))[0] == 0
    assert open_to_others(installed) == {"bulletins"}
    assert {mode(file) for file in installed.data.glob("dicehall.*")} == {wanted}
    assert mode(installed.data) & mode(installed.data / "bulletins") & stat.S_IXOTH


@pytest.mark.parametrize("opened_by", ["door", "check"])
async def test_an_old_hall_is_closed_to_others_and_stays_open_to_its_group(installed, opened_by):
    door = await installed.by_door()
    door.process.kill()
    await door.status()
    (installed.data / "backups").mkdir()
    for name in ("dicehall.log.1", "backups/replaced-1.db-wal"):
        (installed.data / name).touch()
    old = [*installed.data.glob("dicehall.*"), installed.data / "backups/replaced-1.db-wal"]
    for file in old:
        file.chmod(0o664)
    if opened_by == "door":
        await installed.by_door()
    else:
        installed.sysop("check")
    assert len(old) == 6 and {mode(file) for file in old if file.exists()} == {0o660}


@pytest.mark.parametrize("settings", ["", *SECRETS])
async def test_a_config_is_closed_if_it_holds_a_secret(installed, settings):
    installed.configure(settings)
    await installed.by_door()
    assert mode(installed.folder / "config.toml") == (0o640 if settings else 0o644)


async def test_the_config_that_setup_writes_is_private(installed):
    (installed.folder / "config.toml").unlink()
    installed.sysop("setup", "mystic")
    assert mode(installed.folder / "config.toml") == 0o640


@as_root
@pytest.mark.parametrize(("group", "wanted"), [(54321, 0o640), (0, 0o644)])
async def test_roots_config_is_never_closed_to_the_halls_user(installed, group, wanted):
    await installed.by_door()
    installed.configure(SECRETS[0])
    os.chown(installed.data, 54321, group)
    status, _, said = await installed.run("sysop", "check")
    config = installed.folder / "config.toml"
    assert (status, mode(config), config.stat().st_gid) == (0, wanted, group)
    assert (f"Any user can read {config}" in said) == (wanted == 0o644)
