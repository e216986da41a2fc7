"""Opening a table, and a public one in the main hall."""

import pytest

from tests.support.caller import F5
from tests.support.hosting import host, open_table
from tests.support.tour import leaf, step

TERMS = (
    "SELECT game, seats, held, is_public, is_live FROM rounds JOIN parties ON parties.id = party"
)


async def test_two_presses_open_a_private_live_table_of_six_for_nothing(hall, pip):
    code = await host(pip)
    assert hall.query(TERMS) == [("poker", 6, 0, 0, 1)]
    assert hall.query("SELECT code FROM parties") == [(code,)]


@pytest.mark.parametrize(
    ("keys", "terms"),
    [
        ("yssb25\rpl", ("yahtsee", 4, 25, 1, 0)),
        ("1s", ("liar", 2, 0, 0, 1)),
        ("13", ("high", 6, 0, 0, 1)),
        ("sss4", ("dice21", 3, 0, 0, 1)),
        ("sssss", ("poker", 6, 0, 0, 1)),
        ("b5\rb501\r2.5\r\r", ("poker", 6, 5, 0, 1)),
    ],
)
async def test_each_term_has_a_key(hall, pip, keys, terms):
    await host(pip, keys)
    assert hall.query(TERMS) == [terms]
    assert await hall.bankroll() == 1000 - terms[2]


async def test_a_refusal_leaves_the_terms_to_be_mended(hall, pip):
    await pip.type("nb500\r\r", r"could win you \$2,500")
    await pip.type("sss", "Seats +3")
    await pip.type("\r", "Send your friends")
    assert hall.query(TERMS) == [("poker", 3, 500, 0, 1)]


async def test_a_guest_opens_one_for_nothing_under_a_nickname(hall):
    guest = await hall.dial()
    await guest.see("Press Enter")
    await guest.type("\rguest\r", "Pick a game")
    await guest.type("nb", r"with a guest is for \$0")
    await guest.type("\r", "Your nickname")
    await guest.type("\r", "Open this table")
    assert hall.query(TERMS) == []
    await guest.type("\rKit\r", "Send your friends")
    await guest.see("Kit")


@pytest.mark.parametrize("look", ["", "/plain\r"])
async def test_a_public_table_is_one_press_from_the_main_hall(hall, look):
    ann = await hall.tables.caller("Ann")
    await open_table(hall, ann, "high")
    await open_table(hall, ann, stake=5, seats=4, public=True)
    pip = await hall.call()
    if look:
        await pip.type(look)
    await pip.see(r"G,? Join Ann: Poker Dice for \$5, 3 seats left")
    await pip.type("g", r"put \$5 in the pot")


async def test_it_comes_while_the_caller_is_there_but_not_if_private_or_too_dear(hall, pip):
    ann = await hall.tables.caller("Ann")
    await hall.set_bankroll("Pip", 150)
    await pip.type("1", "Your bet")
    await open_table(hall, ann)
    await open_table(hall, ann, stake=151, seats=2, public=True)
    hall.clock.advance(seconds=5)
    await pip.to_menu()
    await pip.type("g", "No public table")
    await open_table(hall, ann, "yahtsee", public=True)
    await pip.see(r"Join Ann: Yahtsee for \$0, 5 seats left")


@pytest.mark.parametrize(("keys", "title"), [("", "TABLE RULES"), ("\r", "POKER DICE RULES")])
async def test_help_explains_tables_of_friends_there_and_at_the_table(pip, keys, title):
    await step(pip, "n", "Open this table")
    await step(pip, keys, ".")
    pages = []
    await leaf(pip, F5, "help", lambda name: pages.append(pip.text))
    assert title in pages[0] and any("A private table is only for" in page for page in pages)
