"""The real doors, node ports and desk, with callers who are easily confused."""

import subprocess
import sys

from tests.support.dropfiles import CASES


async def test_two_cyrillic_callers_and_a_ban(installed):
    for name in ("Вера", "Олег"):
        await installed.by_door(name)
    assert installed.sysop("ban", "Олег").decode() == "Олег is banned.\n"
    assert installed.query("SELECT name, banned FROM players") == [("Вера", 0), ("Олег", 1)]
    assert "Вера came in by door" in installed.log
    listed = subprocess.run(
        installed.command("sysop", "players"),
        env={"PYTHONIOENCODING": "ascii", "PYTHONPATH": str(CASES.parents[2])},
        capture_output=True,
    )
    assert b"Vera" in listed.stdout and b"?" not in listed.stdout


async def test_a_caller_by_the_door_and_then_by_rlogin_but_not_their_imitator(installed):
    installed.configure('[[boards]]\ntag = "BBS"\naddresses = ["127.0.0.1"]\n')
    server = await installed.serve()
    await (await installed.on_pipes(installed.door())).caller.come_in()
    for name in ("[]Pip", "Pip"):
        await installed.at_the_menu(server, name)
    assert installed.bankrolls() == {"Pip": 1000, "Pip (BBS)": 1000}


async def test_enigmas_dorinfo_is_refused_with_the_cure(installed):
    door = await installed.on_pipes(installed.door(path=CASES / "enigma-node12"))
    assert await door.status() == 2
    assert "Pass --user" in installed.log


async def test_plain_mode_shows_a_name_whole_in_utf_8(installed):
    installed.configure('door.charset = "utf-8"')
    door = await installed.on_pipes(installed.door_for("Вера", ansi=False), charset="utf-8")
    await door.caller.see("Welcome to")
    await door.caller.type("\r", "Pick a game")
    await door.caller.type("s", "Richest: Вера")


def test_latin_names_need_no_table_of_other_scripts():
    script = """
import sys
from door.base import names, text
from door.ui.glyphs import glyphs_of
names.look_alike("Renée Müller", "Pip"), names.is_the_halls("Peña"), text.to_ascii("a · b")
glyphs_of("Renée ║", "utf-8"), glyphs_of("Renée ║", "cp437")
assert not {"anyascii", "wcwidth"} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=CASES.parents[2])
