"""The controls that work at every prompt: function keys, arrows, and their /commands."""

from collections.abc import Awaitable, Callable

from door.screens import switches
from door.screens.exits import Quit, ToMenu
from door.screens.prompts import ask_text, confirm
from door.screens.visit import Visit
from door.ui.input import keys

Command = Callable[[Visit], Awaitable[None] | None]


def _menu(visit: Visit) -> None:
    if visit.caller or set(visit.asides) - {"command"}:
        raise ToMenu
    visit.display.warn("The menu comes once you have signed in.")


def _quit(visit: Visit) -> None:
    raise Quit


def _redraw(visit: Visit) -> None:
    visit.display.redraw()


async def _ask_to_quit(visit: Visit) -> None:
    if "quit" not in visit.asides:
        with visit.aside("quit"):
            if await confirm(visit, "Leave the hall? Everything is saved."):
                raise Quit


# The next three load their screens when first wanted, to keep a door's start short.


async def _help(visit: Visit) -> None:
    from door.screens.instructions import show_instructions

    if "help" not in visit.asides:
        with visit.aside("help"):
            await show_instructions(visit)


async def _settings(visit: Visit) -> None:
    from door.screens.settings import change_settings

    if "settings" not in visit.asides:
        with visit.aside("settings"):
            await change_settings(visit)


async def _demo(visit: Visit) -> None:
    from door.screens.demo import EndDemo, run_demo

    if "demo" in visit.asides:
        raise EndDemo
    with visit.aside("demo"):
        await run_demo(visit)


# A word may be cut short; where two start alike, the earlier wins.
COMMANDS: dict[str, Command] = {
    "sound": switches.sound,
    "demo": _demo,
    "menu": _menu,
    "help": _help,
    "instructions": _help,
    "?": _help,
    "quit": _quit,
    "border": switches.border,
    "faster": switches.faster,
    "+": switches.faster,
    "slower": switches.slower,
    "-": switches.slower,
    "lower": switches.lower,
    "<": switches.lower,
    "higher": switches.higher,
    ">": switches.higher,
    "redraw": _redraw,
    "options": _settings,
    "plain": lambda visit: switches.choose(visit, plain=True),
    "ansi": lambda visit: switches.choose(visit, plain=False),
    "mono": lambda visit: switches.choose(visit, mono=True),
    "colour": lambda visit: switches.choose(visit, mono=False),
    "color": lambda visit: switches.choose(visit, mono=False),
    "ascii": lambda visit: switches.choose(visit, charset="ascii"),
    "cp437": lambda visit: switches.choose(visit, charset="cp437"),
    "utf8": lambda visit: switches.choose(visit, charset="utf-8"),
    "utf-8": lambda visit: switches.choose(visit, charset="utf-8"),
    "auto": lambda visit: switches.choose(visit, plain=None, mono=None, charset=None),
    "notes": switches.vt_notes,
    "chat": switches.chat,
}
_KEYS: dict[str, Command] = {
    keys.F1: switches.sound,
    keys.F2: _demo,
    keys.F3: _menu,
    keys.F5: _help,
    keys.F7: _quit,
    keys.F10: switches.border,
    keys.UP: switches.faster,
    keys.DOWN: switches.slower,
    keys.LEFT: switches.lower,
    keys.RIGHT: switches.higher,
    keys.REDRAW: _redraw,
    keys.INTERRUPT: _ask_to_quit,
}
_OFFERED = (("menu help quit sound demo options plain ansi", "or part of one, then Enter"),)


async def obey(visit: Visit, key: str) -> bool:
    """Carry out `key` if it is a control, and say whether it was."""
    if key == "/":
        command = None if visit.asides[-1:] == ["command"] else await _read_command(visit)
    elif key in _KEYS:
        command = _KEYS[key]
    else:
        return False
    if command and (pending := command(visit)):
        await pending
    return True


async def _read_command(visit: Visit) -> Command | None:
    with visit.aside("command"):
        word = (await ask_text(visit, "Command /", _OFFERED)).lower()
    if not word:
        return None
    for name, command in COMMANDS.items():
        if name.startswith(word):
            return command
    visit.display.warn("There is no such command. /help lists them all.")
    return None
