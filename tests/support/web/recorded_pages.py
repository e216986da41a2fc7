"""Every screen as a browser is sent it, and the real page showing those one after another."""

import json
from contextlib import contextmanager
from unittest.mock import patch

from msgspec.structs import replace

from door.core.accounts import players
from door.core.hall.passwords import hash_password
from door.ui.colours import BLACK
from door.ui.page import Page
from door.ui.parts.art import Art
from door.ui.parts.codes import JoinCode
from door.ui.parts.part import Panel
from door.ui.parts.pictures import Flourish
from door.ui.parts.stage import Frame
from door.ui.parts.text import Text
from door.ui.presenters.html import present
from door.ui.prompt import Prompt
from door.ui.terminal_console import TerminalConsole
from tests.support.busy_hall import busy_tour, regular_calls
from tests.support.caller import DOWN, F3
from tests.support.dudo import dudo_pages_for_browser
from tests.support.farkle import farkle_pages
from tests.support.menu import MENU_KEYS
from tests.support.several import six_seat_pages
from tests.support.tour import step, tour, walk_signing_up

SETTINGS = '[sysop_menu]\naccounts = ["Boss"]'  # of a hall to record
_FULL_CARD = {
    **{"o": "11123", "t": "22213", "h": "33312", "f": "44412", "v": "55512", "x": "66612"},
    **{"3": "66612", "4": "66662", "u": "22333", "s": "12346", "l": "12345", "c": "66543"},
    "y": "66666",
}
_TALK = "Those who roll the bones at midnight seldom sleep well, they say in the town"


@contextmanager
def _recording(found):
    """Gives `look(screen)`, which keeps the latest page of the first caller to be shown one."""
    shown, show = [], TerminalConsole.show

    def spy(console, page):
        if not shown or console is shown[0][0]:
            shown.append((console, page))
        show(console, page)

    def look(screen, wanted=lambda page: True):
        page = next(page for _, page in reversed(shown) if wanted(page))
        found[screen] = json.loads(
            json.dumps(present(replace(page, typed=""), "https://dice.example/"))
        )

    with patch.object(TerminalConsole, "show", spy):
        yield look


async def record_pages(hall, name="Boxcars", bankroll=None):
    """By the screen's name: those of the tour, and those that it does not stop at."""
    found = {}
    with _recording(found) as look:
        caller = await hall.dial(charset="utf-8")
        await caller.settle("Press Enter")
        look("opening")
        await step(caller, "\r", "Your name")
        look("sign-in")
        await caller.type("guest\r", "Pick a game")
        async for screen in walk_signing_up(caller, name):
            look(screen)
        if bankroll:
            await hall.set_bankroll(name, bankroll)
        await caller.no_delay()
        await _passing_moments(hall, caller, look)
        await _full_card(hall, caller, look)
        await _live_table(hall, caller, name, look)
        with patch.object(TerminalConsole, "is_terminal", False):  # for options and help
            await tour(hall, caller, look)
        await caller.hang_up()
    with _recording(found) as look:
        await _sysop_menu(hall, name, look)
    return {
        **found,
        **six_seat_pages(),
        **dudo_pages_for_browser(),
        **farkle_pages(),
        "art": _art(),
    }


async def record_busy_pages(hall):
    """Of a hall from `open_busy_hall`."""
    found = {}
    with _recording(found) as look:
        caller = await regular_calls(hall, charset="utf-8")
        with patch.object(TerminalConsole, "is_terminal", False):
            await step(caller, MENU_KEYS["options"], "Change which")
            await caller.to_menu()  # which is now laid out for a browser
            await busy_tour(caller, look)
        await caller.hang_up()
    return found


def _art():
    rows = tuple(tuple(("░▒▓█"[y % 4], x // 5, y % 8) for x in range(80)) for y in range(24))
    return present(Page("", BLACK, [Art(rows)], Prompt("Come in?", any_key=True)))


def join_code_page(link="", root="https://dice.example.org/"):
    parts = [Panel((56, 2), (22, 17), region="side"), JoinCode((56, 2), "BCDF2345", link)]
    parts = [Frame("A table", 0), *parts, Text((4, 4), ("Five seats are open.",))]
    return present(Page("A table", BLACK, parts, Prompt("Waiting.", any_key=True)), root)


async def _passing_moments(hall, caller, look):
    await caller.type(DOWN, r"0\.1 seconds")
    hall.dice.line_up("551")
    await caller.open("chuck")
    await caller.bet(10, on=5, then=r"You win \$20")
    await caller.settle("Your bet")
    look("tumble", lambda page: any(getattr(part, "rolling", ()) for part in page.parts))
    look("flourish", lambda page: any(isinstance(part, Flourish) for part in page.parts))
    await caller.no_delay()
    await caller.to_menu()


async def _full_card(hall, caller, look):
    hall.dice.line_up(" ".join(_FULL_CARD.values()))
    await caller.open("yahtsee")
    for box in _FULL_CARD:
        await caller.start_turn()
        await caller.score(box)
    look("yahtsee-over")
    await caller.to_menu()


async def _live_table(hall, caller, name, look):
    other = await hall.call("Zed")
    await other.challenge("barbudi", 20, name)
    await step(caller, "l1", "will play you")
    look("live-offer")
    hall.dice.line_up("61 22")
    await step(caller, "a", "The round is over")
    await other.asked("The round is over")
    await other.type(f'"{_TALK}\r', "You say")
    await caller.see("midnight")
    await step(caller, '"', "Say:")
    look("live-chat")
    await step(caller, f"{F3}{MENU_KEYS['lobby']}", "Your choice")
    look("lobby-results")
    await caller.to_menu()
    await other.hang_up()


async def _sysop_menu(hall, name, look):
    await hall.store.write(players.sign_up, "Boss", hash_password("open sesame"))
    hall.sysop.ok("grant", "Boss", "--yes")
    boss = await hall.dial()
    await boss.sign_in("Boss")
    for keys, prompt, screen in (
        ("!", "Your order", "sysop"),
        ("s", "Press Enter", "sysop-calls"),
        (f"qp{name}\r", "Do what", "sysop-player"),
        ("qm", "Do what", "sysop-moderation"),
        ("c", "Press Enter", "sysop-chat"),
        (f"qqe{_TALK}\r", "Go ahead", "sysop-sure"),
    ):
        await step(boss, keys, prompt)
        look(screen)
    await boss.type("y", "From the sysop")
    look("sysop-broadcast")


class Viewer:
    """The real page, with us in place of the hall at the other end of its socket."""

    def __init__(self, tab):
        self.tab = tab
        self._socket = None
        self._turn = 0

    async def open(self, url):
        """At the front door. `come_in` goes on from there."""
        await self.tab.route_web_socket("**/play?*", self._connected)
        await self.tab.goto(url)
        await self.tab.wait_for_selector("#front")

    async def come_in(self):
        edition = await self.tab.get_attribute("html", "data-edition")
        session = {"name": "Boxcars", "hall": "Dice Hall", "guests": True, "edition": edition}
        await self.tab.route("**/session", lambda route: route.fulfill(json=session))
        await self.tab.reload()
        while not self._socket:
            await self.tab.wait_for_timeout(20)

    async def show(self, page):
        self._turn += 1
        await self.tab.evaluate("document.title = ''")
        self._socket.send(
            json.dumps({"type": "page", "turn": self._turn, "obeyed": 0, "page": page})
        )
        while not await self.tab.title():
            await self.tab.wait_for_timeout(10)
        await self.tab.evaluate("Promise.all([...document.images].map((each) => each.decode()))")

    def _connected(self, socket):
        self._socket = socket
