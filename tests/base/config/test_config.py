import re
import tomllib
from pathlib import Path

import pytest
from msgspec import convert
from msgspec.structs import asdict, replace

from door.base.config import NICKNAMES, Config, Craps
from door.base.config_file import load_config, starter_text
from door.base.errors import Problem
from engine.games import GAMES

SHIPPED = Path(__file__).parents[3] / "config.toml"


def load(folder, content):
    file = folder / "config.toml"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_config(file)


def test_the_shipped_file_holds_every_setting_at_its_default():
    assert load_config(SHIPPED) == replace(load_config(), source=str(SHIPPED))
    written = tomllib.loads(re.sub(r"(?m)^#(?=\S)", "", starter_text()))
    examples = convert(written, Config)
    assert examples.nodes and examples.boards
    assert examples.craps.nicknames == NICKNAMES
    assert replace(examples, nodes=(), boards=(), craps=Craps()) == Config()
    sections = {name: part for name, part in asdict(Config()).items() if part not in ((), "")}
    assert {name: set(written[name]) for name in sections} == {
        name: set(asdict(part)) for name, part in sections.items()
    }


def test_only_its_first_few_settings_are_live():
    live = {name: list(table) for name, table in tomllib.loads(starter_text()).items()}
    assert live.pop("hall") == ["name", "sysop", "contact", "data", "timezone"]
    assert live.pop("server") == ["host", "port", "ssh_port", "web_port", "public_url", "proxies"]
    assert live.pop("craps") == ["nicknames"] and not any(live.values())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_notepad(tmp_path, encoding):
    assert load(tmp_path, '[hall]\r\nname = "Café"\r\n'.encode(encoding)).hall.name == "Café"


def test_paths_are_relative_to_the_file(tmp_path):
    config = load(tmp_path, '[hall]\ndata = "kept"\n[bulletins]\nfolder = "../text"')
    assert config.data == tmp_path / "kept"
    assert Path(config.bulletins.folder).resolve() == tmp_path.parent / "text"


def test_one_nickname_leaves_the_others(tmp_path):
    craps = load(tmp_path, '[craps.nicknames]\n10 = "the big one"\n4 = ""').craps
    assert [craps.nickname(total) for total in (2, 4, 10)] == ["snake eyes", "", "the big one"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("[money]\nmax_bte = 5", ["money.max_bte", "nearest is 'money.max_bet'"]),
        ("[mony]\nstart = 5", ["'mony'", "nearest is 'money'"]),
        ("port = 23", ["'port'", "server.port"]),
        ("[hall]\nstart = 5", ["hall.start", "money.start"]),
        ("[server]\nport = 70000", ["server.port", "0 to 65535"]),
        ('[money]\nstart = "1000"', ["money.start", "whole number"]),
        ("[money]\nmin_bet = 600", ["money.min_bet", "money.max_bet"]),
        ('[yahtsee]\nrules = "house"', ["yahtsee.rules", '"classic" or "official"']),
        ('[hall]\ngames = ["craps"]', ["no setting 'hall.games'"]),
        ('[hall]\nclosed_games = ["crap"]', ["hall.closed_games", "nearest is 'craps'"]),
        ('[hall]\ndata = "~nobody-here/x"', ["~nobody-here is no user's home"]),
        ('source = "x"', ["no setting 'source'"]),
        ('[hall]\nclosed_games = "craps"', ["hall.closed_games", "a list"]),
        ('[hall]\nname = ""', ["hall.name", "1 to 30"]),
        ('[hall]\ntimezone = "Mars"', ["hall.timezone"]),
        ("[tables]\nchat = 1", ["tables.chat", "true or false"]),
        ('[craps.nicknames]\n13 = "x"', ["craps.nicknames", "2 to 12"]),
        ("[craps.nicknames]\n2 = 2", ["craps.nicknames", "24 characters"]),
        ("[[nodes]]\nport = 2401", ["nodes[0]", "folder"]),
        ('[[nodes]]\nport = 2401\nfolder = "x"\nboard = "a b"', ["nodes[0].board", "letters"]),
        ("[nodes]\nport = 2401", ["[[nodes]]"]),
        ('[[boards]]\ntag = "A"\naddresses = ["attic"]', ["boards.addresses", "IP"]),
        ('[league]\nbroker = "http://x"', ["league.broker", "mqtt://"]),
        ('[door]\nboard = "Console"', ["door.board", 'other than "console"']),
        ("money = 5", ["[money]"]),
        ("[money", ["not valid TOML"]),
        pytest.param(f"x = {'[' * 5000}{']' * 5000}", ["nested too deeply"], id="arrays"),
        pytest.param(f"x = {'{a = ' * 5000}1{'}' * 5000}", ["nested too deeply"], id="tables"),
        pytest.param(f"[hall]\nname{'.a' * 900} = 1", ["hall.name"], id="keys"),
        pytest.param(f"[money]\nstart = {'9' * 5000}", ["not valid TOML"], id="digits"),
    ],
)
def test_a_mistake_names_the_setting_and_what_is_allowed(tmp_path, content, words):
    with pytest.raises(Problem) as problem:
        load(tmp_path, content)
    for word in [str(tmp_path / "config.toml"), *words]:
        assert word in str(problem.value)


@pytest.mark.parametrize(
    ("content", "offered"),
    [
        ("", ["liar", "craps", "later"]),
        ('closed_games = ["craps"]', ["liar", "later"]),
    ],
)
def test_which_games_are_open(tmp_path, monkeypatch, content, offered):
    config = load(tmp_path, f"[hall]\n{content}")
    monkeypatch.setitem(GAMES, "later", GAMES["high"])
    assert [game for game in ("liar", "craps", "later") if config.offers(game)] == offered
