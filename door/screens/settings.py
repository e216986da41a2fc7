"""Every choice that a caller can make, on one page."""

from collections.abc import Callable

from door.screens import switches
from door.screens.art.dice import HUGE, Die
from door.screens.prompts import ask_key
from door.screens.sheet import FIRST_ROW, MARGIN, heading
from door.screens.stage import Scene
from door.screens.switches import on_or_off
from door.screens.visit import Visit
from door.ui.canvas import BLUE, YELLOW
from door.ui.input.keys import ENTER
from door.ui.widgets import Text, Widget, dim, key

_NEXT_CHARSET = {"cp437": "utf-8", "utf-8": "ascii", "ascii": "cp437"}
_CHANGES: dict[str, Callable[[Visit], None]] = {
    "s": switches.sound,
    "n": switches.vt_notes,
    "<": switches.lower,
    ">": switches.higher,
    "+": switches.faster,
    "-": switches.slower,
    "b": switches.border,
    "t": switches.chat,
    "c": lambda v: switches.choose(v, charset=_NEXT_CHARSET[v.console.profile.charset]),
    "m": lambda v: switches.choose(v, mono=not v.console.profile.mono),
    "p": lambda v: switches.choose(v, plain=not v.console.profile.plain),
}


def _scene(visit: Visit) -> Scene:
    prefs, profile = visit.prefs, visit.console.profile
    tunes = {"ansi": "ANSI music", "vt": "VT notes", "bell": "a bell"}[profile.music]
    groups = {
        "Yours on every call": [
            ("S", "Sound", on_or_off(prefs.sound)),
            ("< >", "Pitch", str(prefs.pitch)),
            ("+ -", "Delay", f"{prefs.delay:.1f} seconds"),
            ("B", "Border colour", f"number {prefs.border + 1}"),
            ("T", "Table chat", "shown" if prefs.chat else "muted"),
        ],
        "Yours on this kind of terminal": [
            ("C", "Characters", profile.charset.upper()),
            ("M", "Mono", on_or_off(profile.mono)),
            ("P", "Plain text", on_or_off(profile.plain)),
            ("N", "VT notes", f"{on_or_off(visit.console.choices.vt_notes)}; now {tunes}"),
        ],
    }
    widgets: list[Widget] = [Die(58, 5, 6, HUGE), Text(54, 13, (dim("This should be a die."),), "")]
    y = FIRST_ROW
    for title, rows in groups.items():
        widgets.append(heading(y, title))
        for row, (keys, name, value) in enumerate(rows, y + 2):
            spans = (key(f"{keys:>4}"), f"  {name:<16}", (value, YELLOW))
            widgets.append(Text(MARGIN, row, spans, f"{keys}, {name}: {value}."))
        y += len(rows) + 3
    return Scene("Options", BLUE, widgets)


async def change_settings(visit: Visit) -> None:
    visit.display.set_scene(lambda: _scene(visit))
    keys = {*_CHANGES, "q", ENTER}
    while (
        pressed := await ask_key(visit, "Change which?", (("Enter", "done"),), keys)
    ) in _CHANGES:
        _CHANGES[pressed](visit)
