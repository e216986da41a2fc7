"""Changing one of the caller's options, and saying what it now is."""

from typing import Any

from door.call.call import Call
from door.ui.colours import YELLOW
from door.ui.parts.lists import Row
from door.ui.parts.stage import BORDERS
from door.ui.sound import PITCHES
from door.ui.spans import dim

_DELAYS = (0.0, 0.1, 0.2, 0.3, 0.4, 0.6, 0.8, 1.0, 1.5)  # seconds


def option_row(keys: str, name: str, value: str, about: str) -> Row:
    say = f"{' '.join(keys.upper())}, {name}: {value or about}."
    return Row((name, (value, YELLOW), dim(about)), say, tuple(keys))


def on_or_off(state: bool) -> str:
    return "on" if state else "off"


def sound(call: Call) -> None:
    call.options.change(sound=not call.options.chosen.sound)
    call.display.announce(f"Sound is {on_or_off(call.options.chosen.sound)}.")


def chat(call: Call) -> None:
    call.options.change(chat=not call.options.chosen.chat)
    call.display.announce(f"Table chat is {'shown' if call.options.chosen.chat else 'muted'}.")


def border(call: Call) -> None:
    if call.console.profile.mono or call.console.profile.plain:
        call.display.announce("The border has a colour only on a colour screen.")
    else:
        call.options.change(border=(call.options.chosen.border + 1) % len(BORDERS))


def faster(call: Call) -> None:
    now = call.options.chosen.delay
    _set_delay(call, max((delay for delay in _DELAYS if delay < now), default=_DELAYS[0]))


def slower(call: Call) -> None:
    now = call.options.chosen.delay
    _set_delay(call, min((delay for delay in _DELAYS if delay > now), default=_DELAYS[-1]))


def _set_delay(call: Call, delay: float) -> None:
    call.options.change(delay=delay)
    call.display.announce(f"The delay is {delay:.1f} seconds.")


def lower(call: Call) -> None:
    _set_pitch(call, max(call.options.chosen.pitch - 1, PITCHES[0]))


def higher(call: Call) -> None:
    _set_pitch(call, min(call.options.chosen.pitch + 1, PITCHES[-1]))


def _set_pitch(call: Call, pitch: int) -> None:
    call.options.change(pitch=pitch)
    call.display.announce(f"The pitch is {pitch}.")
    call.options.play("roll")


def vt_notes(call: Call) -> None:
    call.options.change_terminal(vt_notes=not call.console.options.vt_notes)
    call.display.announce(f"VT notes are {on_or_off(call.console.options.vt_notes)}.")
    call.options.play("roll")


def screen(call: Call, **options: Any) -> None:
    call.options.change_terminal(**options)
    profile = call.console.profile
    drawn = f"ANSI, {'mono' if profile.mono else 'colour'}, {profile.charset.upper()}"
    call.display.announce(f"The screen is {'plain text' if profile.plain else drawn}.")
    if profile.plain and call.console.options.plain is False:
        call.display.warn("ANSI needs a window of 80 by 24 or more.")
