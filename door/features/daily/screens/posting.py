"""A few lines to copy and post. They tell of the whole card only: any turn's would hint at dice."""

from door.base.text import counted, inert, to_ascii
from door.call.asking import ask
from door.call.call import Call
from door.call.characters import CHARACTERS
from door.call.places import fixed
from door.features.daily.screens.ranking import standing_in
from door.features.daily.service.today import Today
from door.ui.colours import BLACK
from door.ui.input.keys import ENTER
from door.ui.page import Scene
from door.ui.parts.part import Part
from door.ui.parts.text import Heading, Notes, Say
from door.ui.prompt import Choice, Prompt

_BAR, _POINTS_A_MARK = 20, 20
# Not any key: a terminal's key for copying may reach the hall too.
_BACK = Prompt(
    "Select the lines to copy them. They give no dice away.",
    (Choice(ENTER, "back"), Choice("q", "back")),
    escape="q",
    harmless=True,
)


async def show_lines_to_post(call: Call, today: Today, house: dict[int, int]) -> None:
    """With no frame, and nothing else on their rows, so that whole rows can be selected."""
    lines = lines_to_post(call.hall.config.hall.name, today, house)
    spans = tuple((line,) for line in lines)
    parts: list[Part] = [
        Heading((0, 4), "Tell the others"),
        Notes((0, 7), "", spans, entries=spans),
        *(Say(line, terminal_only=True) for line in lines),
    ]
    with call.at("posting", fixed(Scene("Lines to post", BLACK, parts, framed=False))):
        await ask(call, _BACK)


def lines_to_post(hall: str, today: Today, house: dict[int, int]) -> list[str]:
    """In ASCII, and with nothing that a board's message reader would take for a code."""
    assert today.score is not None
    marks = "#" * min(_BAR, today.score // _POINTS_A_MARK)
    lines = [
        f"{inert(to_ascii(hall))} Daily, {today.daily.day}",
        f"[{marks:.<{_BAR}}] {today.score} points",
    ]
    if len(today.here.placed) > 1:
        lines.append(f"{standing_in(today.here)} so far")
    if today.league and len(today.league.placed) > len(today.here.placed):
        lines.append(f"{standing_in(today.league)} in the league so far")
    if beaten := [CHARACTERS[level].name for level, got in house.items() if today.score > got]:
        lines.append(f"Beat {' and '.join(beaten)}")
    return [*lines, f"Streak: {counted(today.streak.days, 'day')}"]
