"""What release 1.1.0's own set-up wrote goes on working, unchanged."""

import subprocess

from tests.support.installed import bet
from tests.support.releases import release_command


async def test_its_config_launcher_desk_and_backup(installed):
    folder, old = installed.folder, release_command("1.1.0")
    launcher = folder / "door.sh", installed.drop_file_for("Quill", ansi=True)

    def old_sysop(*words):
        subprocess.run([*old, "sysop", *words, *installed.options], capture_output=True, check=True)

    (folder / "config.toml").unlink()
    old_sysop("setup", "synchronet")
    door = await installed.on_pipes((*old[:2], *launcher))
    await door.caller.come_in()
    door.cut()
    await door.status()
    old_sysop("adjust", "Quill", "77", "why")
    old_sysop("backup", folder / "old.db")
    before = installed.bankrolls()

    door = await installed.on_pipes(launcher)
    await door.caller.come_in()
    after = await bet(door.caller, 1077)
    await door.caller.leave()
    assert await door.status() == 0 and installed.bankrolls() == before | {"Quill": after}
    await installed.logged("Today's backup is")

    for words in (("restore", folder / "old.db", "--yes"), ("check",)):
        subprocess.run([folder / "desk.sh", *words], capture_output=True, check=True)
    assert installed.bankrolls() == before
