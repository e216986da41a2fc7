"""Debian's Chromium, driven by Playwright, and what a visitor does in it."""

import asyncio
import json
import re
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from tests.support import caller
from tests.support.hall_parts.processes import require_program
from tests.support.menu import MENU_KEYS

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE = 30  # seconds
PASSWORD = "open sesame"

_KEY_NAMES = {
    **{getattr(caller, name): name for name in ("F1", "F2", "F3", "F5", "F7")},
    **{"\r": "Enter", "\b": "Backspace", "\x1b": "Escape", "\t": "Tab"},
}
_KEY = re.compile("|".join(map(re.escape, _KEY_NAMES)) + "|.")
_AS_WORDED_HERE = {
    "Roll which[^|]*": "Hold which",
    "any key": "Your roll",
    "how you stand": "Your card is in|attempt",
    "^Choice": "Choose a box",
    "(Press Enter|to go on).*": "There is more|That is all|When you are ready",
}
_PUT_AWAY = "#bar:not([hidden]) #more, #hall:not([hidden]) #folded"
_OPENER = """button => !button.checkVisibility()
    && {more: "#open-more", folded: "#unfold"}[button.closest("#more, #folded")?.id]"""
_MOST_TABS = 80
_QUICK = 120  # milliseconds
_TOO_WIDE = """width => [...document.querySelectorAll("html, body *")]
    .filter(each => each.tagName === "HTML" || getComputedStyle(each).overflowX === "auto")
    .filter(each => each.scrollWidth > Math.min(width, each.clientWidth))
    .map(each => `too wide: ${each.id || each.className || each.tagName}`)"""


@asynccontextmanager
async def open_chromium(*, paints=False, notifies=False):
    """Unless it `paints`, it lays each page out, but has no memory to draw the pixels in."""
    # The shell is the same engine with no window round it, and takes half the processor's time.
    # But it has no notifications.
    shell = None if notifies else shutil.which("chromium-headless-shell")
    program = shell or require_program("chromium")
    flags = ["--enable-bfcache", "--disable-gpu", "--ignore-certificate-errors"]
    flags += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"] if notifies else []
    flags += [] if paints else ["--force-gpu-mem-available-mb=0"]
    expect.set_options(timeout=PATIENCE * 1000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=program,
            args=flags,
            ignore_default_args=["--disable-back-forward-cache"],
        )
        try:
            yield browser
        finally:
            await browser.close()


class Visitor:
    """One tab. It presses buttons `by` "touch", "mouse" or "tab", which is Tab and then Enter.
    A "quick finger" taps every 120 ms, and taps each move twice.

    The page's clock is the test's to move, so that nothing waits for a button to have rested.
    """

    def __init__(self, page, by):
        self.page, self.by = page, by
        self.complaints = []  # the console's errors, among which are breaches of the CSP
        self.heard, self.sent = [], []
        self.moves_meant = 0
        self.shown = {"turn": None, "page": {"prompt": None}}
        self._arrived = asyncio.Event()
        self._has_stopped_time = False
        page.set_default_timeout(PATIENCE * 1000)
        page.on("console", self._logged)
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.on("websocket", self._watch)

    # Coming in.

    async def as_guest(self):
        await self.press(self.button("Play as a guest"))
        await self.asked("Pick a game")

    async def submit(self, form, name="Pip", password=PASSWORD):
        if form == "sign-up":
            await self.press(self.button("Make an account"))
        await self.page.locator(f"#{form} [name=username]").fill(name)
        for field in await self.page.locator(f"#{form} [type=password]").all():
            await field.fill(password)
        await self.page.keyboard.press("Enter")

    async def sign_up(self, name="Pip"):
        await self.submit("sign-up", name)
        await self.asked("Pick a game")

    async def no_delay(self):
        await self.type("/+\r" * 3)
        await self.see("The delay is 0.0 seconds")

    # Looking.

    @property
    def question(self):
        """The prompt's data; None during an animation."""
        return self.shown["page"]["prompt"]

    @property
    def prompt(self):
        return self.question["label"] if self.question else ""

    def button(self, name):
        """It may be in the menu or folded away: `press` opens those."""
        named = re.compile(rf"{re.escape(name)}\b")
        put_away = self.page.locator(_PUT_AWAY).get_by_role(
            "button", name=named, include_hidden=True
        )
        return self.page.get_by_role("button", name=named).or_(put_away).first

    def chip(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def on_stage(self, key):
        return self.page.locator(f"#stage button[data-key={json.dumps(key)}]:enabled").first

    async def until(self, check, what):
        try:
            async with asyncio.timeout(PATIENCE):
                while not (found := check()):
                    self._arrived.clear()
                    await self._arrived.wait()
                return found
        except TimeoutError:
            text = await self.page.locator("body").inner_text()
            text = " ".join(text.split())
            raise AssertionError(f"never saw {what}, {self.complaints}, on:\n{text}") from None

    async def asked(self, pattern):
        await self.until(lambda: re.search(pattern, self.prompt), f"prompt {pattern!r}")

    async def see(self, words):
        await expect(self.page.locator("#stage")).to_contain_text(words)

    async def settle(self, prompt):
        """Wait for a prompt, and for the hall to have nothing more to say.

        It is given in a terminal's words, as the tour has them.
        """
        for words, here in _AS_WORDED_HERE.items():
            prompt = re.sub(words, here, prompt)
        while True:
            await self.asked(prompt)
            before = len(self.heard)
            await asyncio.sleep(0.05)
            if len(self.heard) == before:
                return

    async def too_wide(self):
        """Whatever scrolls sideways."""
        return await self.page.evaluate(_TOO_WIDE, self.page.viewport_size["width"])

    async def spoken(self):
        return await self.page.get_by_role("log").locator("p").all_text_contents()

    # Doing.

    async def think(self):
        await self.page.clock.fast_forward(600)

    async def reveal(self, button):
        """Open the menu or the folded choices, if that is where it is."""
        if opener := await button.evaluate(_OPENER):
            await self.press(self.page.locator(opener))

    async def press(self, button):
        await self.reveal(button)
        is_move = await button.get_attribute("data-action") is not None
        self.moves_meant += is_move
        if self.by == "quick finger":
            await self._tap_quickly(button, times=1 + is_move)
            return
        await self.think()
        if self.by == "tab":
            await self._tab_to(button)
            await self.page.keyboard.press("Enter")
        else:
            await (button.tap() if self.by == "touch" else button.click())

    async def answer(self, button):
        """Press it, and wait for the next question."""
        turn = self.shown["turn"]
        await self.press(button)
        await self.until(lambda: self.question and self.shown["turn"] != turn, "a new question")

    @property
    def actions(self):
        """Those that it has sent, with their arguments."""
        acts = (each for each in self.sent if each["type"] == "act" and each["action"] != "draft")
        return [" ".join([each["action"], *each.get("args", ())]) for each in acts]

    async def open(self, place):
        await self.answer(self.on_stage(MENU_KEYS[place]))

    async def bet(self, chip="$5", on=None):
        await self.press(self.chip(chip))
        await self.answer(self.on_stage(on) if on else self.page.locator("#send"))

    async def type(self, keys):
        """On a real keyboard."""
        for key in _KEY.findall(keys):
            if key in _KEY_NAMES:
                await self.page.keyboard.press(_KEY_NAMES[key])
            else:
                await self.page.keyboard.type(key)

    async def _tap_quickly(self, button, times):
        """On a stopped clock. It waits only for a button that shows that it is resting."""
        clock = self.page.clock
        if not self._has_stopped_time:
            await clock.pause_at(await self.page.evaluate("Date.now()") / 1000 + 60)
            self._has_stopped_time = True
        await clock.run_for(_QUICK)
        while await button.get_attribute("data-resting") is not None:
            await clock.run_for(_QUICK)
        await expect(button).to_be_enabled()
        await button.scroll_into_view_if_needed()
        box = await button.bounding_box()
        for tap in range(times):
            await clock.run_for(_QUICK * tap)
            await self.page.touchscreen.tap(
                box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            )

    async def _tab_to(self, button):
        element = await button.element_handle()
        for _ in range(_MOST_TABS):
            # How the focused element lies to it: 0 if it is the same, and 2 if it comes later.
            lies = await element.evaluate("e => document.activeElement.compareDocumentPosition(e)")
            if not lies:
                return
            await self.page.keyboard.press("Shift+Tab" if lies & 2 else "Tab")
        raise AssertionError(f"Tab never reaches {button}")

    def _logged(self, message):
        if message.type == "error":
            self.complaints.append(f"{message.location['url']}: {message.text}")

    def _watch(self, socket):
        socket.on("framesent", lambda frame: self._note_sent(json.loads(frame)))
        socket.on("framereceived", lambda frame: self._hear(json.loads(frame)))

    def _note_sent(self, message):
        if message["type"] != "ping":
            self.sent.append(message)

    def _hear(self, message):
        self.heard.append(message)
        if message["type"] == "page":
            self.shown = message
        self._arrived.set()
