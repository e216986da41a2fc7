"""A browser with no screen: a cookie jar, the forms, and the messages of the page's socket."""

import asyncio
import json
import re
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp

from tests.support.caller import UP
from tests.support.hall_parts.processes import PATIENCE
from tests.support.menu import MENU_KEYS
from tests.support.web.actions import first_message

PASSWORD = "open sesame"


class Visitor:
    """`source` is the loopback address that it calls from."""

    def __init__(self, url, headers=None, *, source="127.0.0.1", ssl=True):
        self.url = url
        self._tabs = []  # or one that a test does not keep would be closed
        self.http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(local_addr=(source, 0), ssl=ssl),
            cookie_jar=aiohttp.CookieJar(unsafe=True),
            headers={"Origin": url, **(headers or {})},
        )

    @property
    def cookie(self):
        """As a header, for another visitor to present."""
        return {"Cookie": "; ".join(f"{each.key}={each.value}" for each in self.http.cookie_jar)}

    async def close(self):
        await self.http.close()

    async def get(self, path, **how):
        response = await self.http.get(self.url + path, **how)
        await response.read()
        return response

    async def post(self, path, headers=None, **fields):
        response = await self.http.post(self.url + path, data=fields, headers=headers)
        await response.read()
        return response

    async def form(self, path, name="Pip", password=PASSWORD):
        """Why it was refused, or None."""
        response = await self.post(path, username=name, password=password)
        reply = await response.json()
        assert ("error" in reply) == (response.status != 200), reply
        return reply.get("error")

    async def name(self):
        return (await (await self.get("/session")).json())["name"]

    async def open(self, then=None, at=None, **how):
        """Unless it is told where, it opens as a reload of its last tab would."""
        if at is None:
            at = next((tab.address for tab in reversed(self._tabs) if tab.page), "")
        query = {"at": at, **how.pop("params", {})}
        tab = Tab(await self.http.ws_connect(self.url + "/play", params=query, **how))
        self._tabs.append(tab)
        if then:
            await tab.see(then)
        return tab

    async def come_in(self, name="Pip"):
        """At the menu, with no animation: with a new account, or with no name as a guest."""
        assert await self.form("/sign-up" if name else "/guest", name) is None
        tab = await self.open("Pick a game")
        await tab.tap(UP * 8, r"0\.0 seconds")
        return tab


class Tab:
    def __init__(self, socket):
        self.socket = socket
        self.raw = []  # every message, as it was sent
        self.latest = {}  # of each type
        self.page, self.turn = None, None
        self.told = []  # since the last action
        self._sent = 0

    @property
    def label(self):
        return self.page["prompt"]["label"] if self.page and self.page["prompt"] else ""

    @property
    def address(self):
        return self.page["address"]

    @property
    def text(self):
        said = [line for part in self.page["parts"] for line in part["say"]]
        shown = [part["text"] for part in self.parts("Message")]
        return "\n".join([self.page["title"], *said, *shown, *self.told, self.label])

    @property
    def bankroll(self):
        return self.parts("Status")[0]["bankroll"]

    @property
    def dice(self):
        return [hand["faces"] for hand in self.parts("Hand")]

    def parts(self, kind):
        return [part for part in self.page["parts"] if part["part"] == kind]

    async def next(self, *types, patience=None):
        """The next message of one of these types; None if the socket closes first."""
        seconds = patience or PATIENCE
        while (got := await self.socket.receive(seconds)).type is aiohttp.WSMsgType.TEXT:
            self.raw.append(got.data)
            message = json.loads(got.data)
            self.latest[message["type"]] = message
            if message["type"] == "tell":
                self.told.append(message["line"])
            self.turn, self.page = message.get("turn", self.turn), message.get("page", self.page)
            if message["type"] in types:
                return message
        return None

    async def see(self, pattern=""):
        """The next page that asks something, and matches."""
        try:
            while await self.next("page"):
                if self.label and re.search(pattern, self.text):
                    return
        except TimeoutError:
            pass
        raise AssertionError(
            f"no {pattern!r} in {self.page and self.text}; {self.latest.get('bye')}"
        )

    async def send(self, keys, turn=None):
        """The first action that these keys stand for. Returns the keys that are left."""
        message, rest = first_message(keys, self.page["prompt"], turn or self.turn)
        self.told.clear()
        self._sent += 1
        await self.socket.send_json(message)
        return rest

    async def tap(self, keys, then=""):
        """Each action waits for the reply to the last, as the page's do."""
        while keys:
            keys = await self.send(keys)
            await self._see_reply()
        if not re.search(then, self.text):
            await self.see(then)

    async def go(self, address):
        """As by Back, Forward or a link."""
        self.told.clear()
        self._sent += 1
        await self.socket.send_json({"type": "go", "address": address})
        await self._see_reply()

    async def _see_reply(self):
        await self.see()
        while self.latest["page"]["obeyed"] < self._sent:
            await self.see()

    async def sit_at(self, place, then=""):
        await self.tap(MENU_KEYS[place], then)

    async def claim(self, visitor):
        """Trade the latest claim for a cookie, as the page does."""
        return await visitor.post("/claim", claim=self.latest["signed-in"]["claim"])

    async def bye(self):
        """Its last message, once the server has closed the socket."""
        assert await self.next() is None
        return self.latest.get("bye")

    async def close(self):
        await asyncio.wait_for(self.socket.close(), PATIENCE)


@asynccontextmanager
async def visitors(url):
    """Makes visitors, and closes them all afterwards."""
    async with AsyncExitStack() as stack:

        def visit(headers=None, **how):
            visitor = Visitor(how.pop("url", url), headers, **how)
            stack.push_async_callback(visitor.close)
            return visitor

        yield visit
