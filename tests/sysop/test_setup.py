import configparser
import os
import shlex
import subprocess
import sys
import tomllib
from pathlib import PureWindowsPath

import pytest
from click.testing import CliRunner

from door.base.config_file import load_config
from door.base.errors import Problem
from door.bbs.entry import Site
from door.bbs.hosts import HOSTS
from door.cli.sysop.setup import setup
from tests.support.dropfiles import write_door32


def set_up(*arguments):
    return CliRunner().invoke(setup, list(map(str, arguments)), catch_exceptions=False).stdout


@pytest.fixture
def folder(tmp_path_factory, monkeypatch):
    """The working folder, with a short path."""
    monkeypatch.chdir(folder := tmp_path_factory.mktemp("s"))
    return folder


@pytest.mark.parametrize(
    ("host", "entry"),
    [
        ("Mystic", "Command: D3\nData: {} %Pdoor32.sys --node %3\n"),
        ("wwiv", "Filename: {} %E --node %N\nExec Mode: STDIO\n"),
        ("ENiGMA½", 'cmd: "{}"\n'),
    ],
)
def test_it_writes_a_config_and_a_launcher_and_prints_the_entry(folder, host, entry):
    printed = set_up(host, "--data", "hall")
    assert entry.format(folder / "hall/door.sh") in printed
    assert ("--user" in printed) == (host == "ENiGMA½")  # the others may use a shell
    assert f'data = "{folder}/hall"' in (folder / "hall/config.toml").read_text()
    assert os.access(folder / "hall/door.sh", os.X_OK)


def test_synchronets_entry_is_an_ini_section_that_survives_a_space(folder):
    printed = set_up("synchronet", "--config", "a b/hall.toml", "--data", "hall")
    ini = configparser.ConfigParser(interpolation=None)
    ini.read_string("[top]\n" + printed[printed.index("Name = ") :])
    assert (ini["top"]["Name"], ini["top"]["Cats"]) == ("Dice Hall", "Games")
    assert (
        (folder / "a b/install-xtrn.ini").read_text().endswith(printed[printed.index("Name = ") :])
    )
    assert dict(ini["prog:DICEHALL"]) == {
        "name": "Dice Hall",
        "cmd": f'"{folder}/a b/door.sh" %f --node %#',
        "type": "12",
        "settings": "16389",
    }
    assert load_config(folder / "a b/hall.toml").data == folder / "hall"


def test_a_config_that_exists_is_kept_and_the_launcher_works_from_anywhere(folder):
    (folder / "mine.toml").write_text(mine := '[hall]\nname = "The Den"\n')
    (folder / "door.py").write_text("raise SystemExit('a stranger')")
    for _ in range(2):
        assert "The Den" in set_up("wwiv", "--config", "mine.toml", "--data", "it's $here")
    assert (folder / "mine.toml").read_text() == mine
    done = subprocess.run([folder / "door.sh", "absent"], input=b"", capture_output=True)
    assert done.returncode == 2
    assert "no drop file" in (folder / "it's $here/dicehall.log").read_text()


@pytest.mark.parametrize(
    ("host", "data", "message"),
    [
        ("renegade", "hall", "the hosts are synchronet, mystic, enigma, wwiv"),
        ("synchronet", "x" * 90, "up to 100 characters"),
        ("mystic", "dosgames", "misread the /dos"),
        ("x84", "a b", "misread the space"),
        ("wwiv", "100%", "misread the %"),
        ("enigma", "two\nlines", "plain text"),
        ("enigma", "/dev/null/hall", "Cannot write /dev/null/hall: Not a directory"),
    ],
)
def test_what_would_not_work_is_refused_and_nothing_is_written(folder, host, data, message):
    with pytest.raises(Problem, match=message):
        set_up(host, "--data", data)
    assert not list(folder.iterdir())


def warnings(*arguments):
    return CliRunner().invoke(setup, list(map(str, arguments)), catch_exceptions=False).stderr


def test_what_may_be_a_mistake_is_warned_of(folder):
    hall = ("--config", "a/config.toml")
    assert not warnings("mystic", *hall, "--data", "hall")
    assert not warnings("mystic", *hall)
    assert f"keeps its hall in {folder}/hall" in warnings("mystic", *hall, "--data", "other")
    assert f"Until now the door used {folder}/other" in warnings("mystic", *hall)
    assert "for mystic under the same tag" in warnings("enigma", *hall)
    assert "same tag" in warnings("mystic", "--config", "b/config.toml", "--data", "hall")
    (folder / "b/config.toml").write_text('[hall]\ndata = "../hall"\n[door]\nboard = "TWO"')
    assert not warnings("mystic", "--config", "b/config.toml")
    assert "up to 79 characters" in warnings("wwiv", "--data", "x" * 70)
    assert "up to 160 characters" in warnings("mystic", "--data", "y" * 150)


def test_the_desk_needs_no_config(folder):
    set_up("generic", "--config", "a b/config.toml", "--data", "hall")
    done = subprocess.run([folder / "a b/desk.sh", "players"], capture_output=True, text=True)
    assert f"no database at {folder}/hall/dicehall.db" in done.stderr


def talisman_command(printed, folder):
    return [
        tomllib.loads(printed[printed.index("[[menuitem]]") :])["menuitem"][0]["data"],
        "3",
        "9",
    ]


def generic_command(printed, folder):
    return shlex.split(printed.splitlines()[-1].replace("DROPFILE", "temp/3").replace("NODE", "3"))


@pytest.mark.parametrize(
    ("host", "command_in"),
    [
        ("talisman", talisman_command),
        ("generic", generic_command),
    ],
)
def test_the_printed_entry_takes_a_call(folder, host, command_in):
    write_door32(folder / "temp/3", "Big Al", ansi=False)
    printed = set_up(host, "--data", "hall")
    assert f"{folder}/hall/bulletins/front.ans" in printed
    command = command_in(printed, folder)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as door:
        assert any(b"Welcome" in line for line in door.stdout)
        door.communicate(timeout=30)
    assert "Big Al" in (folder / "hall/dicehall.log").read_text()


@pytest.mark.parametrize(
    ("host", "link"),
    [
        (
            "synchronet",
            '"C:\\my bbs\\door.bat" %f --node %# --socket %h\ntype = 12\nsettings = 16385',
        ),
        ("mystic", "--socket %0"),
        ("enigma", '"--connect", "{srvPort}"]\n        io: socket'),
        ("wwiv", "--socket %H\nExec Mode: DOOR32 (Socket)"),
        ("gamesrv", "--socket *SOCKETHANDLE\nPlatform=Windows"),
        ("vision3", '"use_shell": true'),
        ("talisman", 'data = "C:\\\\my bbs\\\\talisman.bat"'),
    ],
)
def test_on_windows_an_entry_has_its_link_and_no_name_for_the_shell(host, link):
    home = PureWindowsPath("C:/my bbs")
    menu = HOSTS[host](Site("Dice Hall", home / "door.bat", home, home / "bulletins")).menu
    assert link in menu
    assert "--user" not in menu


def test_someone_elses_script_is_not_overwritten(folder):
    (folder / "door.sh").write_text("mine")
    with pytest.raises(Problem, match="in the way"):
        set_up("wwiv", "--data", ".")
    assert (folder / "door.sh").read_text() == "mine"


# As release 1.0.0 wrote it. Boards still run these, so never edit it.
FIRST_LAUNCHER = """\
#!/bin/sh
# Starts Dice Hall for one caller. `dicehall sysop setup` rewrites this file.
exec {python} -P -m door door --config {folder}/config.toml --data {folder}/hall "$@"
"""


def test_a_launcher_from_the_first_release_takes_a_call_and_is_known_as_ours(folder):
    (folder / "config.toml").write_text('[hall]\nname = "The Den"\n')
    (folder / "door32.sys").write_text("0\n-1\n38400\nBoard\n7\nPip Varga\nPip\n50\n60\n0\n1\n")
    launcher = folder / "door.sh"
    launcher.write_text(FIRST_LAUNCHER.format(python=shlex.quote(sys.executable), folder=folder))
    launcher.chmod(0o755)
    command = [launcher, "door32.sys", "--node", "1", "--user", "Pip"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as door:
        assert any(b"The Den" in line for line in door.stdout)
        door.communicate(timeout=30)
    assert door.returncode == 0
    assert f"Wrote {launcher}" in set_up("wwiv", "--config", "config.toml", "--data", "other")
    assert f"--data {folder}/other" in launcher.read_text()


def test_nobody_elses_file_is_replaced(folder):
    own = {
        "install-xtrn.ini": "[prog:MINE]",
        "hosts.json": '{"attic": 1}',
        "bulletins/front.msg": "Hi",
    }
    (folder / "bulletins").mkdir()
    for name, text in own.items():
        (folder / name).write_text(text)
    said = warnings("synchronet", "--data", ".")
    assert {name: (folder / name).read_text() for name in own} == own
    assert f"{folder}/install-xtrn.ini is not" in said and "bulletins/front.msg is not" in said


@pytest.mark.parametrize("name", ["config.toml", "desk.sh"])
def test_a_link_to_a_disk_that_is_not_mounted_is_not_replaced(folder, name):
    (folder / name).symlink_to("absent/file")
    with pytest.raises(Problem, match=name):
        set_up("wwiv", "--data", ".")
    assert (folder / name).is_symlink()
