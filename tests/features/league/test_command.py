"""`dicehall league sync`, as a sysop meets it."""

import subprocess
import sys
import time
from urllib.parse import quote

import pytest
from msgspec.structs import replace

from door.features.league.broker import Address
from tests.support.league.boards import LEAGUE, sealed, write_config
from tests.support.league.mosquitto import make_certificate, password_of


@pytest.fixture
def run(tmp_path):
    def run(**league):
        file = write_config(tmp_path / "hall", "attic", **league)
        command = [sys.executable, "-m", "door", "league", "sync", "--config", file]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60)
        assert "pw#" not in done.stdout + done.stderr
        return done

    return run


def one_line(done):
    assert (done.returncode, done.stdout) == (2, "")
    [line] = done.stderr.splitlines()
    return line


def bulletins(tmp_path):
    return "".join(file.read_text() for file in tmp_path.glob("hall/data/bulletins/*.txt"))


async def test_a_sync_says_what_it_did_and_refreshes_the_bulletins(broker, run, tmp_path):
    await broker.retain("barn", "dicehall/north/barn", sealed("barn", time.time(), 4321))
    await broker.retain("cellar", "dicehall/north/cellar", b"noise")
    done = run(**broker.login("attic"))
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [
        f"Published attic in north, from {tmp_path}/hall/data/dicehall.db.",
        "1 other board listed, 1 updated.",
        "Board cellar: its message is not signed with this league's secret.",
        f"Refreshed the bulletins in {tmp_path}/hall/data/bulletins.",
    ]
    assert "$4,321" in bulletins(tmp_path)


def test_no_league(run, tmp_path):
    assert "in no league" in one_line(run())
    assert not (tmp_path / "hall/data").exists()


def test_a_broker_that_is_down(broker, run):
    broker.stop()
    url = broker.url.replace("//", f"//attic:{password_of('attic')}@")
    assert f"Cannot reach the broker at 127.0.0.1:{broker.port}" in one_line(run(broker=url))


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"password": "pw#wrong"}, "refused this board's user name or password"),
        ({"username": "", "password": ""}, "refused this board's user name or password"),
        ({"ca_file": ""}, "has a bad certificate"),
        ({"ca_file": "../broker.crt"}, "has a bad certificate"),
        ({"ca_file": "missing.crt"}, "Cannot read league.ca_file"),
        ({"ca_file": "config.toml"}, "holds no PEM certificate"),
    ],
)
def test_a_wrong_login_or_certificate(broker, run, tmp_path, change, said):
    make_certificate(tmp_path)
    assert said in one_line(run(**broker.login("attic") | change))


def test_tls_to_a_broker_without_it(open_broker, run):
    assert "or mqtt:// only?" in one_line(run(broker=open_broker.url.replace("mqtt", "mqtts")))


async def test_a_denied_publication_is_told_and_the_others_still_read(broker, run, tmp_path):
    await broker.retain("barn", "dicehall/north/barn", sealed("barn", time.time(), 4321))
    line = one_line(run(**broker.login("cellar")))
    assert "access list" in line and "dicehall/north/attic" in line
    assert "$4,321" in bulletins(tmp_path)


def test_credentials_in_the_url(broker, run):
    url = broker.url.replace("//", f"//attic:{quote(password_of('attic'))}@")
    assert run(broker=url, ca_file=str(broker.certificate)).returncode == 0


@pytest.mark.parametrize(
    ("settings", "address"),
    [
        ({"broker": "mqtt://host"}, ("host", 1883, False, "", "")),
        ({"broker": "mqtts://[::1]/"}, ("::1", 8883, True, "", "")),
        ({"broker": "mqtt://a%40b:p#:@%2F@host:9"}, ("host", 9, False, "a@b", "p#:@/")),
        ({"broker": "mqtt://a:b@host", "password": "c"}, ("host", 1883, False, "a", "c")),
        ({"broker": "mqtt://host", "password": "c"}, ("host", 1883, False, "attic", "c")),
    ],
)
def test_the_brokers_address(settings, address):
    assert Address.of(replace(LEAGUE, board="attic", **settings)) == Address(*address)


@pytest.mark.parametrize(("broker_url", "listed"), [("", False), ("mqtt://127.0.0.1", True)])
def test_showing_the_lists_loads_no_mqtt(broker_url, listed):
    script = f"""
import sys
from door.features.scores import catalogue as scores
from door.core.hall import hall
from door.base.config import Config, League
from door.db.connect import Tx, open_in_memory
config = Config(league=League({broker_url!r}, "north", "attic", "a long shared phrase"))
lists = scores.gather(Tx(open_in_memory(config), config, 0)).lists
print(any(each.names_boards for each in lists), "aiomqtt" in sys.modules)"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.split() == [str(listed), "False"], done.stderr
