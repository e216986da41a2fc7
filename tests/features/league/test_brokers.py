"""Brokers that are set up, or made, in ways that the league cannot use; and a sysop's own CA."""

import asyncio
import os
import re
import shutil
import ssl
import subprocess

import pytest

from door.base.errors import Problem
from door.features.league.service import keep_in_step
from tests.support.league import relay
from tests.support.league.boards import sealed, until
from tests.support.league.mosquitto import DOCS

OWN_CA = """
key="-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
openssl req -x509 $key -subj /CN=League -keyout ca.key -out ca.crt
openssl req $key -subj /CN=broker -keyout broker.key -out broker.csr
echo subjectAltName=IP:127.0.0.1 > names
openssl x509 -req -in broker.csr -CA ca.crt -CAkey ca.key -CAcreateserial -extfile names \
    -out broker.crt
"""


def restart_with(broker, file, change):
    broker.stop()
    (broker.folder / file).write_text(change((broker.folder / file).read_text()))
    broker.start()


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (relay.without_retained, "no retained messages to the wildcard dicehall/north/+"),
        (relay.refusing_subscriptions, "refused this board's subscription to dicehall/north/+"),
        (relay.hanging_up_on_subscriptions, "at a subscription to dicehall/north/+"),
    ],
)
async def test_a_broker_that_cannot_serve_a_league_is_named_for_it(open_broker, join, edit, said):
    await open_broker.retain(None, "dicehall/north/barn", sealed("barn"))
    async with relay.relay(open_broker, edit) as url:
        with pytest.raises(Problem) as problem:
            await join(open_broker, "attic", broker=url).sync()
    assert said in str(problem.value)


async def test_the_first_board_of_a_league_finds_no_fault(broker, join):
    assert (await join(broker, "attic").sync()).boards == 0


async def test_a_server_logs_missing_retention_and_still_hears_news(open_broker, join, caplog):
    async def logged():
        return "no retained messages" in caplog.text

    async with relay.relay(open_broker, relay.without_retained) as url:
        attic, news = join(open_broker, "attic", broker=url), asyncio.Event()
        keeping = asyncio.create_task(keep_in_step(attic.store, news.set))
        try:
            await until(logged)
            await open_broker.retain(None, "dicehall/north/barn", sealed("barn"))
            await asyncio.wait_for(news.wait(), 30)
        finally:
            keeping.cancel()
            await asyncio.gather(keeping, return_exceptions=True)
    assert caplog.text.count("no retained messages") == 1


async def test_an_access_list_that_denies_reading_is_not_blamed_on_publishing(broker, join):
    restart_with(broker, "dicehall.acl", lambda acl: acl.replace("pattern read", "# "))
    with pytest.raises(Problem, match=r"sends nothing to this board's subscription.* read "):
        await join(broker, "attic").sync()


async def test_a_broker_that_retains_nothing(open_broker, join):
    restart_with(open_broker, "mosquitto.conf", lambda conf: conf + "retain_available false\n")
    with pytest.raises(Problem, match="at a retained message"):
        await join(open_broker, "attic").sync()


async def test_a_ca_made_by_plain_openssl_is_trusted(broker, join, monkeypatch):
    usual = ssl.create_default_context

    def as_from_python_3_13(**options):
        context = usual(**options)
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    monkeypatch.setattr(ssl, "create_default_context", as_from_python_3_13)
    broker.stop()
    subprocess.run(["sh", "-ec", OWN_CA], cwd=broker.folder, check=True, capture_output=True)
    broker.start()
    attic = join(broker, "attic", ca_file=str(broker.folder / "ca.crt"))
    assert (await attic.sync()).complaints == []


def test_the_documented_steps_leave_the_brokers_files_its_own_and_closed(tmp_path):
    """Mosquitto 2.0.20 warns of any other owner, group or mode, and means to refuse them."""
    steps = (DOCS / "league.md").read_text().partition("cd /etc/mosquitto/dicehall\n")[2]
    steps = steps.partition("systemctl")[0]
    assert "chown -R mosquitto:mosquitto .\n" in steps
    shutil.copyfile(DOCS / "mosquitto/dicehall.acl", tmp_path / "dicehall.acl")
    as_us = steps.replace("mosquitto:mosquitto", f"{os.getuid()}:{os.getgid()}")
    subprocess.run(["sh", "-ec", as_us], cwd=tmp_path, check=True, capture_output=True, umask=0o22)
    conf = (DOCS / "mosquitto/dicehall.conf").read_text()
    files = re.findall(r"^(?:keyfile|password_file|acl_file) .*/(.+)", conf, re.M)
    assert [(tmp_path / name).stat().st_mode & 0o777 for name in files] == [0o600] * 3
