"""SIGHUP reads the config file again, and drops nobody."""

import os
import signal

import aiohttp
import pytest
from msgspec.structs import asdict, replace

from door.base.config import Config
from door.server.reload import NEED_RESTART
from tests.server.test_workers import FULL_AT_ONCE, process_of, serve_with_worker
from tests.support.caller import Caller
from tests.support.installed import bet
from tests.support.links import until
from tests.support.parties import press_enter
from tests.support.web.served import serve_web

FORBIDDING = 'moderation.forbidden_words = ["darn"]\n'


async def reload(installed, server, settings):
    """Returns what the log says of it."""
    before = len(installed.log)

    def said():
        return [line for line in installed.log[before:].splitlines() if "eloaded" in line]

    installed.configure(settings)
    server.send_signal(signal.SIGHUP)
    await until(said)
    return said()[0]


async def write_on_the_wall(caller, line, then):
    await caller.type("w", "At the wall")
    await caller.type(f'"{line}\r', then)


async def test_a_new_word_is_forbidden_to_those_who_are_on_in_every_process(installed):
    server = await serve_with_worker(installed)
    pip = await installed.at_the_menu(server)
    assert process_of(installed, "Pip") == server.worker
    os.kill(server.worker, signal.SIGHUP)  # as `pkill` would send it too
    as_it_is = (installed.folder / "config.toml").read_text("utf-8")
    said = await reload(installed, server, FORBIDDING + as_it_is)
    assert said.endswith("Changed: moderation.forbidden_words.")
    for caller in (server.first, pip):
        await write_on_the_wall(caller, "darn it", "not allowed")
    await bet(await installed.at_the_menu(server, "Late"))
    assert installed.query("SELECT count(*) FROM calls") == [(4,)]
    assert installed.query("SELECT count(*) FROM posts") == [(0,)]


@pytest.mark.parametrize(
    ("fault", "why"),
    [
        ("money.max_bet = 0", "money.max_bet must be a whole number"),
        ("money.max_bet = ", "is not valid TOML"),
        ("money.max_bets = 5", "the nearest is 'money.max_bet'"),
    ],
)
async def test_a_bad_file_changes_nothing_and_the_log_says_why(installed, fault, why):
    server = await installed.serve()
    pip = await installed.at_the_menu(server)
    said = await reload(installed, server, FORBIDDING + fault)
    assert "ERROR The settings were not reloaded" in said and why in said
    await write_on_the_wall(pip, "darn it", r"darn it[\s\S]*- Pip")
    assert "Changed: moderation.forbidden_words" in await reload(installed, server, FORBIDDING)


async def test_what_needs_a_restart_is_named_each_time_and_the_rest_changes(installed):
    server = await installed.serve()
    as_it_is = (installed.folder / "config.toml").read_text("utf-8")
    league = 'league = {broker="mqtt://127.0.0.1:1", name="a", board="b", secret="a long secret"}'
    settings = f"money.start = 77\nserver.ssh_port = 2222\n{league}\n{FULL_AT_ONCE}{as_it_is}"
    waiting = "These need a restart: server.ssh_port, server.processes, league.broker, league.name"
    said = await reload(installed, server, settings)
    assert f"Changed: money.start, server.callers_per_process. {waiting}" in said
    assert f"Changed: nothing. {waiting}" in await reload(installed, server, settings)
    assert "long secret" not in installed.log
    await installed.at_the_menu(server)
    assert installed.bankrolls() == {"Pip": 77}


async def test_a_moved_data_folder_waits_for_a_restart_with_its_bulletins(installed):
    installed.options = installed.options[:2]
    installed.configure('hall.data = "data"')
    server = await installed.serve(lists_loopback=False)
    said = await reload(installed, server, 'hall.data = "elsewhere"')
    assert said.endswith("Changed: nothing. These need a restart: hall.data.")
    assert not (installed.folder / "elsewhere").exists()


async def test_boards_and_limits_change_for_the_next_call(installed):
    server = await installed.serve(lists_loopback=False)
    await installed.keep(await Caller.rlogin(server.rlogin, "Pip")).see("does not admit")
    first = installed.keep(await Caller.dial(server.telnet))
    board = 'boards = [{tag = "ATTIC", addresses = ["127.0.0.1"]}]'
    await reload(installed, server, f"limits.connections_per_address = 1\n{board}")
    await installed.at_the_menu(server)
    await installed.keep(await Caller.dial(server.telnet)).see("Too many connections")
    await first.sign_up("Zed")


async def test_the_page_takes_the_new_name_and_colour(installed):
    server = await serve_web(installed)
    await reload(installed, server, 'hall.name = "The Attic"\nhall.accent = "#3fa7d6"')
    expected = dict.fromkeys(("", "manifest.webmanifest", "service-worker.js"), "The Attic")
    async with aiohttp.ClientSession() as http:
        for address, words in {**expected, "accent.css": "#3fa7d6"}.items():
            assert words in await (await http.get(f"{server.url}/{address}")).text()


async def test_a_server_with_no_file_carries_on(installed):
    installed.options = installed.options[2:]
    server = await installed.serve()
    assert "started with no config file" in await reload(installed, server, "")
    await installed.keep(await Caller.dial(server.telnet)).sign_up()


def test_each_that_needs_a_restart_is_a_setting():
    for name in NEED_RESTART:
        section, _, key = name.partition(".")
        found = getattr(Config(), section)
        assert not key or key in asdict(found)


async def test_a_game_that_closes_while_its_terms_are_chosen_is_not_offered(hall, pip):
    await pip.type("n2", "chosen")
    config = hall.config
    hall.store.config = replace(config, hall=replace(config.hall, closed_games=("poker",)))
    await press_enter(pip, "The sysop has closed Poker Dice")
    assert hall.query("SELECT * FROM parties") == []
