"""Telling others of a round. A browser has its own way, and a terminal shows lines to copy."""

from textwrap import wrap

from door.base.text import inert, to_ascii
from door.call.asking import ask
from door.call.call import Call
from door.call.live_page import room_prompt
from door.ui.cells import WIDTH
from door.ui.colours import BLACK
from door.ui.input.keys import ENTER
from door.ui.page import Scene
from door.ui.parts.part import Part
from door.ui.parts.text import Heading, Notes, Say
from door.ui.prompt import Choice, Share

# Not any key: a terminal's key for copying may reach the hall too.
_BACK = room_prompt("Select the lines to copy them.", Choice(ENTER, "back"), back="back")


async def show_to_copy(call: Call, share: Share) -> None:
    """With no frame, and nothing else on their rows, so that whole rows can be selected.

    They are in ASCII, with nothing that a board's message reader would take for a code.
    """
    lines = [row for line in share.lines for row in wrap(inert(to_ascii(line)), WIDTH)]
    lines += wrap(call.hall.config.link_to(share.address), WIDTH, break_on_hyphens=False)
    spans = tuple((line,) for line in lines)
    parts: list[Part] = [
        Heading((0, 4), "Tell the others"),
        Notes((0, 7), "", spans, entries=spans),
        *(Say(line, terminal_only=True) for line in lines),
    ]
    scene = Scene("Lines to post", BLACK, parts, framed=False)
    with call.addresses.at("#share"), call.at("posting", scene):
        await ask(call, _BACK)
