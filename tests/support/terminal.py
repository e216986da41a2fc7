"""A caller's terminal: it sends keys, and reads the screen through pyte."""

import asyncio
import codecs
import re
import time

import pyte

from door.base.text import fits_a_pc
from tests.support.screen import Screen

IAC, SB, SE, WILL, WONT, DO, DONT = 255, 250, 240, 251, 252, 253, 254
BINARY, ECHO, SGA, TTYPE, NAWS = 0, 1, 3, 24, 31
PATIENCE = 20

_COMMAND = re.compile(rb"\xff(?:\xfa.*?\xff\xf0|[\xfb-\xfe].|[^\xfa-\xfe])", re.DOTALL)
_MUSIC = re.compile("\x1b\\[\\|[^\x0e]*\x0e\x0f|\x1b\\[[0-9;]*,~")


class Terminal:
    """`terminal` is the type to report by telnet; None negotiates nothing."""

    def __init__(
        self,
        reader,
        writer,
        *,
        terminal=None,
        charset="cp437",
        size=(80, 24),
        answers=True,
        wraps_at_once=False,
    ):
        self.reader, self.writer = reader, writer
        self.terminal, self.charset, self.size = terminal, charset, size
        self.screen = Screen(*size, wraps_at_once)
        if answers:
            self.screen.write_process_input = lambda reply: self._write(reply.encode())
        self.raw = b""  # all that has arrived, less telnet commands
        self.closed = False
        self._rows = {}
        self._stream = pyte.Stream(self.screen)
        self._decoder = codecs.getincrementaldecoder(charset)("replace")
        self._arrived = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def dial(cls, port, terminal="ansi-bbs", **details):
        return cls(*await asyncio.open_connection("127.0.0.1", port), terminal=terminal, **details)

    @classmethod
    async def rlogin(cls, port, name, third="ansi-bbs/38400", **details):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(f"\0{name}\0{name}\0{third}\0".encode("cp437" if fits_a_pc(name) else "utf-8"))
        assert await reader.readexactly(1) == b"\0"
        return cls(reader, writer, **details)

    @property
    def lines(self):
        screen = self.screen
        while screen.dirty:
            y = screen.dirty.pop()
            self._rows[y] = screen.row(y)
        return [self._rows[y] for y in range(screen.lines)]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def prompt(self):
        """The line that the cursor is on; in a narrow window, with the two above it."""
        y = self.screen.cursor.y
        lines = self.lines[max(0, y - 2) if self.size[0] < 80 else y : y + 1]
        return " ".join(line.strip() for line in lines).replace(" >", "")

    def send(self, keys):
        self._write(keys if isinstance(keys, bytes) else keys.encode(self.charset))

    async def until(self, check, what=None):
        deadline = time.monotonic() + PATIENCE
        while not (found := check()):
            self._arrived.clear()
            left = deadline - time.monotonic()
            assert left > 0 and not self.closed, f"never saw {what or check} on:\n{self.text}"
            try:
                await asyncio.wait_for(self._arrived.wait(), left)
            except TimeoutError:
                continue
        return found

    async def see(self, pattern):
        """Wait for a regular expression to match the screen, and return the match."""
        return await self.until(lambda: re.search(pattern, self.text), repr(pattern))

    async def asked(self, pattern):
        """Wait for the cursor to rest at a prompt that matches."""
        return await self.until(lambda: re.search(pattern, self.prompt), f"prompt {pattern!r}")

    async def settle(self, prompt="."):
        """Wait for a prompt, and for the hall to have nothing more to say."""
        while True:
            await self.asked(prompt)
            before = len(self.raw)
            await asyncio.sleep(0.05)
            if len(self.raw) == before:
                return

    async def type(self, keys, then=None):
        """Send keys, and wait for the reply: for `then` on the screen, or else for any output."""
        before = len(self.raw)
        self.send(keys)
        await self.until(lambda: len(self.raw) > before, "a reply")
        return then and await self.see(then)

    async def dropped(self):
        await asyncio.wait_for(asyncio.shield(self._reading), PATIENCE)

    def resize(self, columns, rows):
        self.size = (columns, rows)
        self.screen.resize(rows, columns)
        self._send_size()

    async def hang_up(self):
        self._reading.cancel()
        self.writer.close()
        await asyncio.gather(self._reading, return_exceptions=True)

    def _write(self, data):
        if not self.writer.is_closing():
            self.writer.write(data)

    async def _read(self):
        pending = b""
        try:
            while data := await self.reader.read(65536):
                data = _COMMAND.sub(self._negotiate, pending + data)
                data, mark, rest = data.partition(b"\xff")
                pending = mark + rest
                self.raw += data
                self._stream.feed(_MUSIC.sub("", self._decoder.decode(data)))
                self._arrived.set()
        except OSError:
            pass
        self.closed = True
        self._arrived.set()

    def _negotiate(self, found):
        verb, option = (*found[0][1:3], None)[:2]
        if self.terminal is None:
            return b""
        if verb == WILL:
            self._write(bytes([IAC, DO, option]))
        elif verb == DO:
            self._write(
                bytes([IAC, WILL if option in (BINARY, SGA, TTYPE, NAWS) else WONT, option])
            )
            if option == NAWS:
                self._send_size()
        elif (verb, option) == (SB, TTYPE):
            self._write(bytes([IAC, SB, TTYPE, 0]) + self.terminal.encode() + bytes([IAC, SE]))
        return b""

    def _send_size(self):
        self._write(bytes([IAC, SB, NAWS, 0, self.size[0], 0, self.size[1], IAC, SE]))
