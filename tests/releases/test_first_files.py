"""What a sysop has from release 1.0.0 still works. Its own commands wrote the files in 1.0.0/.

Only `changed.toml` is by hand. `settings.json` is how that release read both config files.
"""

import gzip
import json
import re
import shlex
import shutil
import sys
import tomllib
from unittest.mock import patch

import msgspec
import pytest

from door.base.config_file import load_config
from engine.games import GAMES
from tests.releases.commands import JSON_COMMANDS, documents, usage
from tests.support.clock import Clock
from tests.support.dropfiles import CASES, write_door32
from tests.support.hall import open_hall
from tests.support.hall_parts.sysop import run
from tests.support.installed import bet
from tests.support.releases import RELEASES, contents, unpack_sample

FILES = RELEASES / "1.0.0"


def kept(name, **blanks):
    text = (FILES / name).read_text("utf-8")
    for blank, value in blanks.items():
        text = text.replace(f"{{{blank}}}", str(value))
    return json.loads(text)


def upgraded(name):
    """That config file after the changelog's step: `closed_games` lists what `games` left out."""
    text = (FILES / f"{name}.toml").read_text()
    closed = [game for game in GAMES if game not in tomllib.loads(text)["hall"]["games"]]
    return re.sub(r"(?m)^games = \[[^]]*\]", f"closed_games = {closed}" if closed else "", text)


def as_known_to(old, new):
    """`new`, without the keys that it has gained."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_known_to(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list | tuple) and len(old) == len(new):
        return [as_known_to(*pair) for pair in zip(old, new, strict=True)]
    return new


@pytest.mark.parametrize("over", [None, "1.0.0", "1.1.0"])
async def test_its_backup_is_restored_whole(tmp_path, over):
    note = unpack_sample("1.0.0", tmp_path / "original")
    if over:
        unpack_sample(over, tmp_path / "data")
    backup, held = tmp_path / "backup.db", gzip.decompress((FILES / "backup.db.gz").read_bytes())
    backup.write_bytes(held)
    with patch("time.time", clock := Clock(note.pop("at"), stopped=True)):
        restored = run("sysop", "restore", backup, "--yes", "--data", tmp_path / "data")
    assert restored.status == 0, restored.err
    assert backup.read_bytes() == held
    async with open_hall(tmp_path, '[hall]\ntimezone = "UTC"', clock=clock) as hall:
        assert await contents(hall.store) == note
        hall.sysop.ok("check")


@pytest.mark.parametrize(("name", "data"), [("config", "data"), ("changed", None)])
def test_each_setting_is_read_as_it_was(tmp_path, name, data):
    (tmp_path / f"{name}.toml").write_text(upgraded(name))
    config = load_config(tmp_path / f"{name}.toml", data and tmp_path / data)
    then = kept("settings.json", folder=tmp_path)[name]
    assert list(filter(config.offers, GAMES)) == then["hall"].pop("games")
    assert as_known_to(then, msgspec.to_builtins(config)) == then


def test_a_setting_that_is_left_out_has_the_same_default(tmp_path):
    then = kept("settings.json", folder=tmp_path)["config"]
    config = load_config(None, tmp_path / "data")
    assert all(map(config.offers, then["hall"].pop("games")))
    nicknames = then["craps"].pop("nicknames")
    assert {total: config.craps.nickname(int(total)) for total in nicknames} == nicknames
    assert as_known_to(then, msgspec.to_builtins(config)) == then


async def test_its_games_setting_is_refused_before_anything_is_upgraded(installed):
    unpack_sample("1.0.0", installed.data)
    shutil.copy(FILES / "config.toml", installed.folder)
    before, refusal = installed.database.read_bytes(), "there is no setting 'hall.games'"
    for words in ("serve --port 0", "sysop adjust Pip 5 why", "sysop setup mystic"):
        status, _, err = await installed.run(*words.split())
        assert status == 2 and refusal in err, words
    door = await installed.on_pipes(installed.door())
    await door.caller.see("cannot open just now")
    door.cut()
    assert await door.status() == 2 and refusal in installed.log
    assert installed.database.read_bytes() == before
    assert {file.name for file in installed.data.iterdir()} == {"dicehall.db", "dicehall.log"}

    (installed.folder / "config.toml").write_text(upgraded("config"))
    installed.sysop("adjust", "Pip", "5", "why")
    assert installed.bankrolls() == {"Pip": 843, "Renée": 919}


async def test_a_hall_runs_with_every_setting_changed(installed):
    installed.configure(upgraded("changed"))
    door = await installed.on_pipes(installed.door(), charset="utf-8")
    await door.caller.see("Welcome to The Attic, kept by Sy")
    await door.caller.come_in()
    assert len(re.findall(" - [A-Z]", door.caller.text)) == 10  # the closed games
    bankroll = await bet(door.caller, 250)
    await door.caller.leave()
    assert await door.status() == 0
    assert installed.bankrolls() == {"Pip": bankroll}
    assert (installed.folder / "scores/richest.ans").exists()


def host_command(printed, drop_file):
    """The entry that set-up printed for the host's menu, filled in as the host would."""
    if found := re.search(r'cmd: (".*")\n +args: \[(.*)\]', printed):
        line = f"{found[1]} {found[2].replace(',', '')}"
    else:
        line = re.search("^(?:cmd =|Data:|filename:) (.*)", printed, re.MULTILINE)[1]
    line = re.sub(r"%f|%E|%Pdoor32.sys|{dropFilePath}", str(drop_file), line)
    return shlex.split(re.sub("%#|%3|%N|{node}", "2", line).replace("{userName}", "Pip"))


@pytest.mark.parametrize("host", kept("setups.json"))
async def test_its_launcher_takes_a_call_as_each_host_runs_it(installed, host):
    folder = installed.folder
    setup = kept("setups.json", folder=folder, python=sys.executable)[host]
    starter = upgraded("config")
    installed.configure(starter.replace('data = ""', f'data = "{installed.data}"', 1))
    (folder / "door.sh").write_text(setup["door.sh"])
    (folder / "door.sh").chmod(0o755)
    unpack_sample("1.0.0", installed.data)
    drop_file = write_door32(folder / "node2", name="Pip")
    door = await installed.on_pipes(host_command(setup["printed"], drop_file))
    await door.caller.come_in()
    bankroll = await bet(door.caller, 838)  # what the sample's Pip has
    await door.caller.leave()
    assert await door.status() == 0
    assert installed.bankrolls() == {"Pip": bankroll, "Renée": 919}


def test_every_command_takes_what_it_took_and_needs_no_more():
    today = usage()
    for command, then in kept("usage.json").items():
        now = today[command]
        assert set(then["flags"]) <= set(now["flags"]), command
        assert all(then["flags"].get(flag) for flag, must in now["flags"].items() if must), command
        assert len(now["arguments"]) >= len(then["arguments"]), command
        assert sum(now["arguments"]) <= sum(then["arguments"]), command


@pytest.mark.parametrize("words", JSON_COMMANDS)
def test_json_output_has_only_gained_keys(tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    unpack_sample("1.0.0", tmp_path / "data")
    shutil.copy(CASES / "mystic-handle-zero/door32.sys", tmp_path)
    done = run(*words.split(), "--data", "data", typed=JSON_COMMANDS[words])
    then = kept("outputs.json")[words]
    assert as_known_to(then, {"status": done.status, "documents": documents(done.out)}) == then


def test_every_bulletin_is_still_written_with_its_keys(tmp_path):
    unpack_sample("1.0.0", tmp_path)
    assert run("bulletins", "--data", tmp_path, "--out", tmp_path / "out").status == 0
    written = {file.name for file in (tmp_path / "out").iterdir()}
    assert set((FILES / "bulletins.txt").read_text().split()) <= written
    richest = json.loads((tmp_path / "out/richest.json").read_text("utf-8"))
    assert set(richest) >= {"hall", "season", "key", "title", "note", "lines"}
    assert set(richest["lines"][0]) >= {"rank", "name", "value", "shown", "detail"}
