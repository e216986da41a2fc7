from door.base.config import Limits
from door.transports.telnet import TelnetLink
from door.ui.input import keys
from door.ui.input.line import LineEditor
from door.ui.profile import Evidence
from door.ui.terminal_console import TerminalConsole
from tests.support.links import connected, until


async def test_a_bare_escape_arrives_by_itself():
    link = TelnetLink(Limits())
    async with connected(link) as (_, writer):
        keyboard = TerminalConsole(link, Evidence()).keyboard
        writer.write(b"\x1b")
        await until(lambda: keyboard)
        writer.write(b"[24;80R5")
        await until(lambda: len(keyboard) > 1)
        assert [keyboard.take() for _ in range(len(keyboard))] == [keys.ESCAPE, "5"]


def test_a_named_key_edits_a_line_or_is_ignored():
    line = LineEditor(20)
    for key in [*"25 over ", keys.ERASE_WORD, keys.ESCAPE, keys.F1, "u"]:
        line.take(key)
    assert line.text == "25 u"
