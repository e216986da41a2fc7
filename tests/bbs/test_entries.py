"""What set-up prints for a host, taken as that host takes it."""

import configparser
import json
import re
import shlex
import stat
import subprocess

import pytest

from door.bbs.hosts import HOSTS
from tests.support.dropfiles import edited, vision3_file
from tests.support.hall_parts.sysop import run
from tests.support.installed import bet
from tests.support.releases import release_command, unpack_sample


@pytest.fixture
def set_up(installed, tmp_path_factory):
    def printed(host):
        config = tmp_path_factory.mktemp("s") / "config.toml"  # a path short enough for any host
        status, out, err = run("sysop", "setup", host, "--config", config, "--data", installed.data)
        assert status == 0 and "bulletins" not in err, err
        return out

    return printed


@pytest.mark.parametrize("charset", ["cp437", "utf-8"])
async def test_vision3_runs_its_entry_for_either_terminal_and_a_hang_up_is_seen(
    installed, set_up, charset
):
    printed = set_up("ViSiON/3")
    entry = json.loads(printed[printed.index("\n{") :])
    assert re.fullmatch("[A-Z0-9_-]{1,16}", entry["code"]) and f"DOOR:{entry['code']}" in printed
    assert (entry["io_mode"], entry["requires_raw_terminal"]) == ("STDIO", False)  # so it has pipes
    (drop := installed.folder / "DOOR32.SYS").write_bytes(vision3_file(entry["dropfile_type"], 0))
    command = [word.format(DROPFILE=drop, NODE=3) for word in entry["commands"]]
    door = await installed.on_pipes(command, charset=charset)
    await door.caller.come_in()
    await door.caller.see(" 240 min")
    bankroll = await bet(door.caller)
    assert "╔" in door.caller.text
    door.cut()
    assert await door.status() == 0
    assert installed.bankrolls() == {"Pip": bankroll}


async def test_a_terminal_that_does_not_say_what_it_is_gets_ascii(installed):
    door = await installed.on_pipes(installed.door("--charset", "auto"), answers=False)
    await door.caller.come_in()
    assert door.caller.raw.partition(b"\x1b[6n")[2].isascii()


async def call(installed, command):
    door = await installed.on_pipes(command)
    await door.caller.come_in()
    door.cut()
    assert await door.status() == 0


def from_enigma(installed, number, user, by_user=True, kind="DOOR32", real_name="Pip Varga"):
    user = user.replace("*", "")
    alias = user.encode("cp437", "replace").decode("cp437")
    case, changes = {
        "DOOR32": ("enigma-handle-minus1/door32.sys", {5: str(number), 6: real_name, 7: alias}),
        "DOOR": ("enigma-accents/DOOR.SYS", {10: real_name, 26: str(number), 36: alias}),
    }[kind]
    (drop := installed.folder / "drop").write_bytes(edited(case, changes))
    return installed.door(*["--user", user] * by_user, path=drop)


@pytest.mark.parametrize(
    ("name", "how"),
    [("Pip", {}), ("Вера", {}), ("Pip", {"by_user": False}), ("Pip", {"kind": "DOOR"})],
)
async def test_under_enigma_a_name_with_a_star_is_another_player(installed, name, how):
    today, installed.program = installed.program, release_command("1.1.0")
    (installed.folder / "config.toml").write_text("")  # with no setting that it lacks
    await call(installed, from_enigma(installed, 3, name, **how))
    installed.sysop("adjust", name, "500", "a prize")
    installed.configure("")
    installed.program = today
    for number, user in [(3, name), (9, f"{name}*"), (3, name), (9, f"{name}*")]:
        await call(installed, from_enigma(installed, number, user, **how))
    assert installed.bankrolls() == {name: 1500, f"{name} (BBS)": 1000}
    came = re.findall(r"INFO (.*) came in", installed.log)
    assert came == [name, *[name, f"{name} (BBS)"] * 2]


async def test_under_enigma_a_deleted_users_number_brings_the_next_user_nothing(installed):
    for user in ("Pip", "Zed"):
        await call(installed, from_enigma(installed, 3, user, real_name=f"{user} Varga"))
    assert set(installed.bankrolls()) == {"Pip", "Zed"}


async def test_under_x84_a_handle_with_quotes_is_another_player(installed, set_up):
    printed = set_up("x/84")
    (ini := configparser.ConfigParser()).read_string(printed[printed.index("\n[sesame]") :])
    (installed.data / "DOOR.SYS").write_bytes(edited("enigma-accents/DOOR.SYS", {}))  # another's
    handles = {"Pip", '"Pip"', "Pi\\p", 'a" --data "b'}
    for handle in handles:
        sesame = {k: v.format(node=3, session={"handle": handle}) for k, v in ini.items("sesame")}
        variables = [
            f"{key.removeprefix('dicehall_env_').upper()}={value}"
            for key, value in sesame.items()
            if key.startswith("dicehall_env_")
        ]
        await call(installed, ["env", *variables, *shlex.split(sesame["dicehall"])])
    assert set(installed.bankrolls()) == handles


def files_shown_by(host, printed, board):
    """Follows the directions in the board's own folder."""
    for link in re.findall("^  (ln -s .*)", printed, re.MULTILINE):
        (board / shlex.split(link)[-1]).parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(link, shell=True, cwd=board, check=True)
    pattern, places = {
        "synchronet": (r"text/menu/(logon\d)", ["text/menu/{}.msg"]),
        "wwiv": (r"PrintFile with the data (\w+)", ["gfiles/{}.ans", "gfiles/{}.msg"]),
        "talisman": (r'file = "(\w+)"', ["gfiles/{}.ans", "gfiles/{}.asc"]),
        "gamesrv": (r"DisplayFilePause\s+Parameters=(.*)", ["{}.ans", "{}.asc"]),
        "vision3": (r'"DISPLAYFILE", "data": "(.*?)"', ["menus/v3/ansi/{}"]),
    }.get(host, (r"(/[^\s\"]*/front\.ans)", ["{}"]))
    return [board / place.format(re.search(pattern, printed)[1]) for place in places]


@pytest.mark.parametrize("host", HOSTS)
def test_the_bulletin_shows_at_once_and_no_database_is_made(installed, set_up, tmp_path, host):
    for file in files_shown_by(host, set_up(host), tmp_path / "board"):
        assert b"Come in and make some news" in file.read_bytes()
    assert {each.name for each in installed.data.iterdir()} == {"bulletins", "hosts.json"}


async def test_the_bulletin_follows_play_and_a_second_set_up_keeps_it(installed, set_up, tmp_path):
    files = files_shown_by("wwiv", set_up("wwiv"), tmp_path / "board")
    await call(installed, installed.door())
    assert all(b"Pip" in file.read_bytes() for file in files)
    set_up("wwiv")
    assert all(b"Pip" in file.read_bytes() for file in files)


def test_set_up_shows_an_older_halls_scores_and_does_not_upgrade_it(installed, set_up):
    unpack_sample("1.0.0", installed.data)
    set_up("generic")
    assert b"Pip" in (installed.data / "bulletins/front.asc").read_bytes()
    assert installed.query("PRAGMA user_version") == [(1,)]


@pytest.mark.parametrize(("folder", "wanted"), [(0o2775, 0o660), (0o775, 0o640), (0o2755, 0o640)])
async def test_a_group_that_shares_the_hall_can_write_whatever_the_umask(installed, folder, wanted):
    installed.data.mkdir()
    installed.data.chmod(folder)
    installed.run_by = ("sh", "-c", 'umask 022 && exec "$@"', "sh")
    await installed.by_door()
    files = [*installed.data.glob("dicehall.*"), *installed.data.glob("process-*.lock")]
    assert len(files) >= 5 and {stat.S_IMODE(file.stat().st_mode) for file in files} == {wanted}
