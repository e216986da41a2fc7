"""The controls that work at every prompt: function keys, arrows, and their /commands."""

import re
from collections.abc import Awaitable, Callable
from functools import partial

from door.call import entries
from door.call.asking import ask, confirm
from door.call.call import Call
from door.call.deadlines import deadline_lines
from door.call.exits import Quit, ToMenu
from door.screens import option_keys
from door.ui.input import keys
from door.ui.prompt import Choice, Prompt

Command = Callable[[Call], Awaitable[None] | None]

_LONGEST = 250  # characters of a command, which may have a link pasted into it


def _menu(call: Call) -> None:
    if call.is_signed_in or call.places.top.name not in ("opening", "front desk"):
        raise ToMenu
    call.display.warn("The menu comes once you have signed in.")


def _quit(call: Call) -> None:
    raise Quit


def _redraw(call: Call) -> None:
    call.display.redraw()


def _say_here(call: Call) -> None:
    call.display.announce("Yes, the hall is here.")
    if not call.console.profile.plain:  # where saying it twice would change nothing
        call.display.redraw()


async def ask_to_quit(call: Call) -> None:
    if "quit" not in call.places:
        call.hall.require_records()  # before saying that everything is saved
        with call.aside("quit"):
            if lines := await deadline_lines(call):
                call.display.warn(lines[0])
            if await confirm(call, f"Leave the hall?{'' if lines else ' Everything is saved.'}"):
                raise Quit


# The next three load their screens when first wanted, to keep a door's start short.


async def _help(call: Call) -> None:
    from door.screens.instructions import show_instructions

    if "help" not in call.places:
        with call.aside("help"):
            await show_instructions(call)


async def _options(call: Call) -> None:
    from door.screens.options import change_options

    if "options" not in call.places:
        with call.aside("options"):
            await change_options(call)


async def _demo(call: Call) -> None:
    from door.tables.demo import EndDemo, run_demo

    if "demo" in call.places:
        raise EndDemo
    with call.addresses.at("#demo"), call.aside("demo"):
        await run_demo(call)


# A word may be cut short; where two start alike, the earlier wins.
COMMANDS: dict[str, Command] = {
    "sound": option_keys.sound,
    "demo": _demo,
    "menu": _menu,
    "help": _help,
    "instructions": _help,
    "?": _help,
    "quit": _quit,
    "border": option_keys.border,
    "faster": option_keys.faster,
    "+": option_keys.faster,
    "slower": option_keys.slower,
    "-": option_keys.slower,
    "lower": option_keys.lower,
    "<": option_keys.lower,
    "higher": option_keys.higher,
    ">": option_keys.higher,
    "redraw": _redraw,
    "options": _options,
    "plain": partial(option_keys.screen, plain=True),
    "ansi": partial(option_keys.screen, plain=False),
    "mono": partial(option_keys.screen, mono=True),
    "colour": partial(option_keys.screen, mono=False),
    "color": partial(option_keys.screen, mono=False),
    "ascii": partial(option_keys.screen, charset="ascii"),
    "cp437": partial(option_keys.screen, charset="cp437"),
    "utf8": partial(option_keys.screen, charset="utf-8"),
    "utf-8": partial(option_keys.screen, charset="utf-8"),
    "auto": partial(option_keys.screen, plain=None, mono=None, charset=None),
    "notes": option_keys.vt_notes,
    "chat": option_keys.chat,
}
_FOR_TERMINALS = frozenset(
    {"plain", "ansi", "mono", "colour", "color", "ascii", "cp437", "utf8", "utf-8", "auto", "notes"}
)
_KEYS: dict[str, Command] = {
    keys.F1: option_keys.sound,
    keys.F2: _demo,
    keys.F3: _menu,
    keys.F5: _help,
    keys.F7: _quit,
    keys.F10: option_keys.border,
    keys.UP: option_keys.faster,
    keys.DOWN: option_keys.slower,
    keys.LEFT: option_keys.lower,
    keys.RIGHT: option_keys.higher,
    keys.REDRAW: _redraw,
    keys.ARE_YOU_THERE: _say_here,
    keys.INTERRUPT: ask_to_quit,
}


async def obey(call: Call, key: str) -> bool:
    """Carry out `key` if it is a control, and say whether it was."""
    if key == keys.COMMAND:
        command = None if call.places.top.name == "command" else await _read_command(call)
    elif key.startswith(keys.COMMAND):
        command = _named(call, key[1:])
    elif key in _KEYS:
        command = _KEYS[key]
    else:
        return False
    if command and (pending := command(call)):
        await pending
    return True


def _prompt(is_terminal: bool) -> Prompt:
    examples = "menu help join quit sound demo options" + (" plain ansi" if is_terminal else "")
    note = Choice(examples, "or part of one, then Enter", "note")
    offered = (note, Choice(keys.ENTER, ""))
    return Prompt("Command /", offered, entry="text", escape="", longest=_LONGEST)


async def _read_command(call: Call) -> Command | None:
    with call.aside("command"):
        line = await ask(call, _prompt(call.console.is_terminal))
    return _named(call, line) if line else None


def _named(call: Call, line: str) -> Command | None:
    is_terminal = call.console.is_terminal
    word, *rest = re.split(r"[\s/]+", line, maxsplit=1)
    for name, command in COMMANDS.items():
        if name.startswith(line.lower()) and (is_terminal or name not in _FOR_TERMINALS):
            return command
    for offered in entries.commands():
        if name := next((name for name in offered if word and name.startswith(word.lower())), ""):
            return partial(_with_words, offered[name], "".join(rest))
    call.display.warn("There is no such command. /help lists them all.")
    return None


async def _with_words(command: entries.Command, words: str, call: Call) -> None:
    await command(call, words)
