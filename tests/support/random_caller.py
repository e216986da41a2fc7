"""A caller who mostly makes sense, so as to get deep into every screen, and often does not."""

import asyncio
import re
import struct
from contextlib import suppress

from door.screens.controls import COMMANDS
from door.ui.presenters.ansi import CLEAR, LEGEND_ROW
from door.ui.profile import ASK_CHARSET
from tests.support.caller import DOWN, F1, F2, F3, F5, F7, F10, LEFT, RIGHT, UP, Caller
from tests.support.faults.fast_caller import answer_for

_CONTROLS = [F1, F2, F3, F5, F10, UP, UP, DOWN, LEFT, RIGHT, "\x03", "\x0c", "\x15", "\x7f"]
_NONSENSE = [
    *("-50", "0", "501", "nan", "2.5", "1e2", "$ 25", "1,000", "25 3 6", "5 7", "5 8", "9" * 70),
    *("", " ", "|04Zed", "@HANGUP@", "{x}", "%s", "$", "66666", "12345", "a", "s", "\x1b[2J"),
    *("\x1b[24;80R", "\x1b[?1;2c", "\x1b[=67;84;101;114;109c", "\x1b", "\r\r", "²", "ÄßÆ"),
]
_SMALL = [(40, 24), (20, 5), (1, 1), (79, 24), (80, 23)]
_LARGE = [(80, 24), (80, 25), (132, 50), (250, 250)]


class RandomCaller:
    """`screen` is "ansi", "plain" or "small". With no name it comes by telnet."""

    def __init__(self, hall, rng, name, screen, rival="", menu_keys="1234567890ydsroh?"):
        self.hall, self.rng, self.name, self.screen = hall, rng, name, screen
        self.rival = rival  # whom it challenges
        self.menu_keys = menu_keys
        self.sent = []

    async def keep_calling(self, steps):
        while len(self.sent) < steps:
            await self._dial()
            for _ in range(self.rng.randint(1, 400)):
                if self.caller.closed or len(self.sent) >= steps:
                    break
                await self._act()
                self._inspect()
            if self.rng.random() < 0.5:  # wherever it has got to, the hall must still be listening
                self.caller.send(F7 + " ")
                await self.caller.dropped()
                self._inspect()
            await self.caller.hang_up()

    async def _dial(self):
        pick, ansi = self.rng.choice, self.screen == "ansi"
        # Choices are kept for each type of terminal, so every call is a new type.
        terminal = f"{pick(['ansi', 'xterm']) if ansi else 'dumb'}-{len(self.sent)}"
        details = {"answers": ansi, "charset": pick(["cp437", "utf-8"])}
        details["wraps_at_once"] = pick([False, True])
        if self.name:
            port = self.hall.rlogin_port
            self.caller = await Caller.rlogin(port, self.name, f"{terminal}/9600", **details)
        else:
            self.caller = await Caller.dial(self.hall.telnet_port, terminal, **details)
        self.hall.callers.append(self.caller)
        self._stays_ansi = ansi
        await self.caller.see("Press Enter|called again")
        if self.screen == "small":
            self._resize()

    async def _act(self):
        rng, caller = self.rng, self.caller
        acts = (self._sensible, self._offered, self._control, self._nonsense, self._burst)
        self.sent.append(
            keys := rng.choices((*acts, self._resize), (74, 13, 5, 5, 2, 1))[0]() or ""
        )
        if keys == "\r" and caller.prompt.startswith("Your bet"):
            await asyncio.sleep(0.55)  # or the hall takes it for a held key, and repeats no bet
        before = len(caller.raw)
        caller.send(keys)
        with suppress(TimeoutError, AssertionError):  # some keys have no reply, or end the call
            await asyncio.wait_for(caller.until(lambda: len(caller.raw) > before, "a reply"), 0.06)
        watching = b"The computer plays" in caller.raw[before:] and rng.random() < 0.3
        await asyncio.sleep(2 if watching else 0.002)

    def _inspect(self):
        raw, story = self.caller.raw, f"after {self.sent[-12:]}:\n{self.caller.text}"
        assert b"Sorry, " not in raw, story  # the hall's, and not Puddle's
        misfit = b"UTF-8" if self.caller.charset == "cp437" else b"CP437"  # chosen by a stray key
        if self._stays_ansi and b"is plain text" not in raw and misfit not in raw:
            assert not self.caller.screen.scrolls, f"it scrolled {story}"
        if self.screen != "ansi":
            plain, drawn, _ = raw.partition(ASK_CHARSET)[2].partition(CLEAR)
            if self.screen == "plain":  # keys typed ahead may choose ANSI, and a tune, undrawn
                plain = re.sub(rb"\x1b\[[0-9;]*,~|\x1b\[\|[^\x0f]*\x0f", b"", plain)
            if b"UTF-8" in raw or "utf" in str(self.sent):  # once chosen, it is echoed as it is
                plain = re.sub("[^\0-\x9f]", "", plain.decode(errors="ignore")).encode()
            stray = re.search(rb"(?s)[^ -~\r\n\a\x08].{0,40}", plain)
            assert not stray, f"{stray[0]} is not plain text, {story}"
            assert not (drawn and self.screen == "small"), f"drawn on a small screen {story}"

    def _surroundings(self):
        """The screen's title, and its line of keys."""
        raw = self.caller.raw
        if b"\x1b" in raw[-80:]:
            lines = self.caller.lines
            return re.sub(r"[^\w/]{2,}", "", f"  {lines[1]}  "), lines[LEGEND_ROW]
        titles = re.findall(rb"\r\n\r\n([^\r]+)\.\r\n", raw[-4000:]) or [b""]
        return titles[-1].decode("cp437"), raw.rpartition(b"Keys: ")[2][:78].decode("cp437")

    def _sensible(self):
        pick, prompt = self.rng.choice, self.caller.prompt
        own = {
            "Pick a game": pick(self.menu_keys),
            "Your name": pick(["guest", "guest", "Pip", "W" * 30, "W" * 31, "a (b)", "Zed"]) + "\r",
            ".*Sign up": pick("yyn"),
            ".*[Pp]assword": pick(["open sesame\r"] * 5 + ["no\r"]),
            "Challenge whom": pick([self.rival] * 3 + ["", "nobody", self.name]) + "\r",
            "Say": pick(_NONSENSE) + "\r",
            "Command": pick(list(COMMANDS)) + "\r",
            "Change which": pick("sn<>+-btcm\r\r\r"),
            "Leave the hall": "n",
            "Abandon": pick("yn"),
            "Waiting for": pick([""] * 12 + ["q", '"']),
            "Your challenge": pick([""] * 6 + ["q", "q", "w"]),
        }
        for start, answer in own.items():
            if re.match(start, prompt):
                return answer
        if "V review" in self._surroundings()[1] and self.rng.random() < 0.3:
            return "v"
        stake = pick([0, 1, 5, 5, 25, 25, 500])
        return answer_for(prompt, *self._surroundings(), stake, pick) or self._offered()

    def _offered(self):
        keys = re.findall(r"(?<!\S)(\S|Enter)(?= )", self._surroundings()[1])
        return self.rng.choice([*keys, "?", "Enter"]).replace("Enter", "\r")

    def _control(self):
        return self.rng.choice([self.rng.choice(_CONTROLS), f"/{self.rng.choice([*COMMANDS])}\r"])

    def _nonsense(self):
        noise = self.rng.randbytes(self.rng.randint(1, 9)).replace(b"\xff", b"")
        return self.rng.choice([noise, *(self.rng.choice(_NONSENSE) + end for end in "\r\r ")])

    def _burst(self):
        """Typed ahead, for prompts not yet seen."""
        return "".join(self.rng.choice([self._sensible, self._offered])() for _ in range(6))

    def _resize(self):
        """Only the hall is told: what is already on its way was drawn for the old size."""
        sizes = {"ansi": _LARGE * 8 + _SMALL, "plain": _LARGE + _SMALL, "small": _SMALL}
        columns, rows = size = self.rng.choice(sizes[self.screen])
        self._stays_ansi &= size in _LARGE[:2]  # in the others, the stage moves off this screen
        if self.name:
            self.caller.send(b"\xff\xffss" + struct.pack(">4H", rows, columns, 0, 0))
        else:
            self.caller.send(b"\xff\xfa\x1f" + struct.pack(">2H", columns, rows) + b"\xff\xf0")
