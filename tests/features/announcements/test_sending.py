"""Announcements, from the real command and by the real library, to stand-ins on loopback."""

import asyncio
import json

import pytest
from apprise.plugins.discord import NotifyDiscord

from tests.support.chat_services import DISCORD, http_service, irc_server
from tests.support.hall_parts.processes import PATIENCE
from tests.support.hall_parts.sysop import run
from tests.support.installed import bet
from tests.support.links import until
from tests.support.parties import press_enter


def announce_to(installed, *addresses):
    installed.configure(f"announcements.to = {json.dumps(addresses)}")


async def sysop(installed, *words):
    return await asyncio.to_thread(run, "sysop", *words, *installed.options)


async def open_a_public_table(caller):
    await caller.type("n", "private")
    await caller.type("p", "public")
    await press_enter(caller, "/join")


async def test_a_door_announces_to_irc_and_matrix_even_if_its_caller_leaves_at_once(installed):
    async with irc_server() as irc, http_service() as matrix:
        announce_to(installed, irc.address, matrix.address)
        door = await installed.by_door("@room")
        await open_a_public_table(door.caller)
        door.cut()
        assert await door.status() == 0
        await until(lambda: irc.posted and matrix.posted, PATIENCE)
    (line,), (event,) = irc.posted, matrix.posted
    assert line.startswith("Dice Hall: ＠r\u2060oom has opened a table") and event["body"] == line
    assert "formatted_body" not in event


async def test_a_silent_or_dead_service_holds_up_neither_play_nor_the_others(installed):
    async with irc_server(is_silent=True) as silent, irc_server() as irc:
        announce_to(installed, silent.address, "irc://127.0.0.1:1/#dice", irc.address)
        server = await installed.serve()
        await open_a_public_table(await installed.at_the_menu(server, "Ann"))
        await until(lambda: silent.calls and irc.posted, PATIENCE)
        await bet(await installed.at_the_menu(server))
        server.terminate()
        assert await server.wait() == 0
        assert "was not sent" not in installed.log  # so its sender is waiting still


async def test_a_refusal_is_logged_without_the_address(installed):
    async with http_service(status=403) as matrix:
        announce_to(installed, matrix.address, "nosuch://SECRETTOKEN")
        await open_a_public_table((await installed.by_door()).caller)
        await installed.logged("was not sent. Address 2 of announcements.to: Apprise knows no")
    assert "Address 1 of" in installed.log and "SECRETTOKEN" not in installed.log


async def test_the_command_posts_to_discord_and_names_what_fails(installed, monkeypatch):
    async with http_service() as discord:
        monkeypatch.setattr(
            NotifyDiscord, "notify_url", f"http://127.0.0.1:{discord.port}/webhooks"
        )
        announce_to(installed, DISCORD)
        done = await sysop(installed, "announce", "Doors", "open")
        assert done == (0, "Sent to 1 of 1 service.\n", "")
        (post,) = discord.posted
        assert post["content"] == "Dice Hall: Doors open" and "avatar_url" not in post
        announce_to(installed, DISCORD, "irc://127.0.0.1:1/#dice")
        status, out, err = await sysop(installed, "announce")
    assert status == 2 and "1 of 2" in out and "Address 2 of announcements.to: Failed" in err


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("", "Announcements are off"),
        ('announcements.to = ["irc.example SECRETTOKEN"]', "address 1 of announcements.to must be"),
        ('announcements.to = "irc://SECRETTOKEN"', "must be a list"),
        ('announcements.about = ["cups"]', "may list champions, records and tables"),
    ],
)
async def test_a_slip_in_the_settings_is_named(installed, settings, said):
    installed.configure(settings)
    status, _, err = await sysop(installed, "announce")
    assert status == 2 and said in err and "SECRETTOKEN" not in err


async def test_the_doctor_finds_an_unknown_address_and_the_config_is_kept_private(installed):
    announce_to(installed, DISCORD, "discord://too-short")
    (file := installed.folder / "config.toml").chmod(0o644)
    await installed.by_door()
    assert file.stat().st_mode & 0o007 == 0
    _, out, _ = await sysop(installed, "doctor")
    assert "Address 2 of announcements.to" in out and "Address 1" not in out
