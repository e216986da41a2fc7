"""The tour of every screen, taken by the terminal's keys, with axe-core looking at each."""

import os
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.support.caller import F2, F3, F5
from tests.support.menu import MENU_KEYS
from tests.support.tour import (
    GAMES,
    step,
    walk_cup,
    walk_friends,
    walk_match,
    walk_six_seats,
    walk_table,
    walk_watching,
)
from tests.support.web.browser import PASSWORD

pytestmark = pytest.mark.asyncio(loop_scope="session")

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
SERIOUS = """async () => (await axe.run({preload: false, resultTypes: ["violations"]})).violations
    .filter(found => ["serious", "critical"].includes(found.impact))
    .flatMap(found => found.nodes.map(node => `${found.id}: ${node.html.slice(0, 40)}`))"""


@pytest.fixture
def axe():
    if not AXE.exists():
        assert not os.environ.get("CI"), "axe-core is not installed"
        pytest.skip("axe-core is not installed: run npm ci")
    return AXE.read_text("utf-8")


async def front_door(visitor):
    await expect(visitor.button("Sign in")).to_be_visible()
    yield "front"
    await visitor.submit("sign-up", password="x")
    await expect(visitor.page.locator("#sign-up .error")).not_to_be_empty()
    yield "sign-up"
    await visitor.press(visitor.button("I have an account"))
    await visitor.press(visitor.button("I forgot my password"))
    yield "recover"
    await visitor.press(visitor.button("I remember it"))
    await visitor.sign_up()
    await visitor.no_delay()


async def tables(hall, visitor):
    for key, faces, stops in GAMES:
        async for name in walk_table(hall, visitor, key, faces, stops):
            yield name
        await step(visitor, F3, "Pick a game")
    await step(visitor, MENU_KEYS["craps"] + F5, "Press Enter")
    yield "rules"
    await step(visitor, F3, "Pick a game")
    async for name in walk_watching(hall, visitor):
        yield name
    async for name in walk_cup(hall, visitor):
        yield name


async def other_pages(hall, visitor):
    yield "menu"
    await visitor.reveal(visitor.button("Options"))
    yield "more"
    await visitor.press(visitor.button("Close"))
    for name in ("scores", "record", "help"):
        await step(visitor, MENU_KEYS[name], "Press Enter")
        while "Pick a game" not in visitor.prompt:
            yield name
            await step(visitor, " ", ".")
    for keys, prompt, name in (
        (MENU_KEYS["puzzles"], "Which puzzle", "puzzles"),
        ("1", "Roll or stand", "puzzle"),
        ("r", "seen why", "puzzle-answer"),
        ("t", "to go on", "puzzle-best"),
        (F3 + "o", "Change which", "options"),
        ("a", "Do what", "account"),
        (f"r{PASSWORD}\r", "Do what", "account-code"),
        ("d", "Delete your account", "account-deleting"),
        ("nw", "password", "password"),
        ("\x1b" + F3 + "l", "Your choice", "lobby-empty"),
        ("c", "Which game", "challenge-game"),
        ("1500\r", "whom", "challenge-whom"),
        ("\r", "stands for seven days", "challenge"),
        ("q", "Your choice", "lobby"),
        ('"', "Say:", "lobby-chat"),
        ("Anyone for Liar Dice?\r", "Your choice", "lobby-talking"),
        (F3 + MENU_KEYS["wall"], "At the wall", "wall"),
        (F3 + F2, "demo", "demo"),
    ):
        await step(visitor, keys, prompt)
        yield name
    await step(visitor, "x", "Pick a game")
    async for name in walk_match(hall, visitor):
        yield name
    async for name in walk_friends(hall, visitor):
        yield name
    async for name in walk_six_seats(hall, visitor):
        yield name
    await visitor.type("qy")
    await expect(visitor.button("Come back in")).to_be_visible()
    yield "farewell"


@pytest.mark.parametrize("by", ["touch", "mouse"])
async def test_no_screen_is_too_wide_or_has_a_serious_fault(hall, visit, axe, by):
    visitor, faults = await visit(hall.url, by), {}
    await visitor.page.evaluate(f"{axe}\n//# sourceURL=axe-core")
    for screens in (front_door(visitor), tables(hall, visitor), other_pages(hall, visitor)):
        async for name in screens:
            for fault in await visitor.too_wide() + await visitor.page.evaluate(SERIOUS):
                faults.setdefault(fault, name)
    assert faults == {}, "\n".join(f"{name}: {fault}" for fault, name in faults.items())
