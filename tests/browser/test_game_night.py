"""Six friends with no account, at one table: on phones, by OpenSSH, by telnet and from doors."""

import asyncio
import re
import subprocess

import pytest

from tests.support.caller import Caller
from tests.support.hall_parts.processes import PATIENCE
from tests.support.parties import NAMES, press_enter
from tests.support.ssh import SshClients

pytestmark = pytest.mark.asyncio(loop_scope="session")

MY_MOVE = r"(Roll|Hold) which|You have \d"


async def serve_all(installed):
    """The ports for telnet, SSH and browsers."""
    command = installed.command("serve", "--port", 0, "--ssh-port", 0, "--web-port", 0)
    server = await installed.start(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    ports = {}
    async with asyncio.timeout(PATIENCE):
        while len(ports) < 3:
            line = (await server.stdout.readline()).decode().lower()
            if found := re.match(r"listening for (telnet|ssh|browsers) on [\d.]+:(\d+)", line):
                ports[found[1]] = int(found[2])
    return ports


async def join_as_guest(caller, code, nickname):
    await caller.see("Press Enter")
    await caller.type("\r", "Your name")
    await caller.type(f"/join {code}\r")
    await caller.settle("Your name")
    await caller.type("guest\r", "Sit down")
    await press_enter(caller, "Your nickname")
    await caller.type(f"{nickname}\r", "Waiting for|Roll which")


async def play_round(installed, screens):
    """Each stands when their turn comes. At Dice 21, the first rolls are made for them."""
    to_move = """SELECT name FROM rounds JOIN seats ON round = rounds.id AND seat = turn
                 JOIN players ON players.id = player"""
    while installed.query("SELECT 1 FROM rounds WHERE state IN ('offered', 'open')"):
        for (name,) in (movers := installed.query(to_move)):
            screen = screens[name.removesuffix(" (guest)")]
            if re.search(MY_MOVE, screen.prompt):
                await stand(screen)
                async with asyncio.timeout(PATIENCE):
                    while installed.query(to_move) == movers:
                        await asyncio.sleep(0.05)
        await asyncio.sleep(0.05)
    for screen in screens.values():
        await screen.asked("The round is over")


async def stand(screen):
    await (
        screen.type("s\r") if isinstance(screen, Caller) else screen.press(screen.button("Stand"))
    )


async def test_one_link_seats_them_and_they_play_two_games(installed, visit):
    ports = await serve_all(installed)
    ann = await visit(f"http://127.0.0.1:{ports['browsers']}/")
    await ann.as_guest()
    await ann.open("host")
    await ann.answer(ann.button("Open the table"))
    await ann.type("Ann\r")
    await ann.asked("Send your friends")
    (shown,) = (each for each in ann.shown["page"]["parts"] if each["part"] == "JoinCode")

    bob = await visit(shown["link"])
    await bob.page.get_by_label("nickname").fill("Bob")
    await bob.page.keyboard.press("Enter")
    await bob.asked("Sit down")
    await bob.answer(bob.button("Sit down"))
    ssh = SshClients(installed.folder, ports["ssh"], [])
    try:
        cy, di = await ssh.openssh(), installed.keep(await Caller.dial(ports["telnet"]))
        await join_as_guest(cy, shown["code"], "Cy")
        await join_as_guest(di, shown["code"], "Di")
        doors = [(await installed.by_door(name)).caller for name in ("Eve", "Flo")]
        for door in doors:
            await door.type(f"/join {shown['code'].lower()}\r", "Sit down")
            await press_enter(door)
        terminals = [cy, di, *doors]
        screens = dict(zip(NAMES, (ann, bob, *terminals), strict=True))
        await play_round(installed, screens)

        await ann.answer(ann.button("Change game"))
        await ann.answer(ann.button("Dice 21"))
        await bob.asked("Next: Dice 21")
        await bob.answer(bob.button("Sit down"))
        for terminal in terminals:
            await terminal.asked("Next: Dice 21")
            await press_enter(terminal)
        await play_round(installed, screens)
        await cy.type("#", r"(?s)(\(guest\) +\d +2.*){4}")
    finally:
        await ssh.close()
    played = """SELECT game, count(*), sum(missed) FROM rounds JOIN seats ON round = id
                WHERE rounds.state = 'done' GROUP BY id"""
    assert installed.query(played) == [("poker", 6, 0), ("dice21", 6, 0)]
    assert installed.query("SELECT count(*) FROM accounts") == [(0,)]
    assert set(installed.bankrolls()) == {"Eve", "Flo"}
    installed.sysop("check")
