"""A password that is set by one way in works by every other, and so does an older release's."""

from unicodedata import normalize

import pytest
from argon2 import PasswordHasher

from door.core.accounts import players
from tests.support.web.visitor import visitors

QUICK = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)


@pytest.fixture
async def browser(hall):
    async with visitors(await hall.serve_web()) as visit:
        yield visit()


async def with_old_hash(hall, password, name="Pip"):
    """As releases 1.0.0 and 1.1.0 made it: of the text just as it came."""
    await hall.store.write(players.sign_up, name, QUICK.hash(password))


async def lands_at(caller):
    return (await caller.see("Pick a game|Press Enter"))[0]


@pytest.mark.parametrize("is_old", [False, True], ids=["new", "old"])
@pytest.mark.parametrize("password", ["secret½secret", " m² of µ ", "ｄｉｃｅ１２", "roll 🎲 אב"])
async def test_by_every_way_in(hall, ssh, browser, password, is_old):
    await (with_old_hash(hall, password) if is_old else browser.form("/sign-up", "Pip", password))
    assert await browser.form("/sign-in", "Pip", password) is None
    assert await lands_at(await ssh.syncterm("Pip", password)) == "Pick a game"
    asked = await ssh.connect("Pip", password, preferred_auth="keyboard-interactive")
    assert await lands_at(await ssh.shell(asked)) == "Pick a game"
    await (await hall.dial(charset="utf-8")).sign_in("Pip", password)


@pytest.mark.parametrize("is_old", [False, True], ids=["new", "old"])
async def test_from_a_cp437_terminal(hall, ssh, browser, is_old):
    name, password = "Renée", "café½secret"
    await (
        with_old_hash(hall, password, name) if is_old else browser.form("/sign-up", name, password)
    )
    await (await hall.dial(charset="cp437")).sign_in(name, password)
    as_sent = [each.encode("cp437").decode(errors="surrogateescape") for each in (name, password)]
    caller = await ssh.openssh("-oPreferredAuthentications=password", user=as_sent[0])
    await caller.see("password:")
    caller.writer.write(password.encode("cp437") + b"\r")
    assert await lands_at(caller) == "Pick a game"


PASSWORD = "café½ noir"
SPELT = [normalize("NFD", PASSWORD), PASSWORD.encode().decode("cp437")]


@pytest.mark.parametrize("spelt", [*SPELT, normalize("NFKC", PASSWORD)])
async def test_however_a_keyboard_or_terminal_spells_it(browser, spelt):
    assert await browser.form("/sign-up", "Pip", spelt) is None
    assert await browser.form("/sign-in", "Pip", PASSWORD) is None


@pytest.mark.parametrize("spelt", SPELT)
async def test_however_an_older_release_heard_it(hall, browser, spelt):
    await with_old_hash(hall, spelt)
    assert await browser.form("/sign-in", "Pip", PASSWORD) is None


async def test_a_near_miss_is_still_wrong(browser):
    await browser.form("/sign-up", "Pip", PASSWORD)
    assert "is wrong" in await browser.form("/sign-in", "Pip", "cafe½ noir")


async def test_one_that_no_other_way_could_give_is_not_taken(hall, browser):
    assert "6 characters" in await browser.form("/sign-up", "Pip", "a" + "\ufe0f" * 5)
    caller = await hall.dial(charset="utf-8")
    await caller.see("Press Enter")
    await caller.type("\rPip\ryopen\u00a0sesame\r", "cannot be typed")
