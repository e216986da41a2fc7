"""Changing one of the caller's choices, and saying what it now is."""

from typing import Any

from msgspec.structs import replace

from door.screens.prefs import DELAYS
from door.screens.stage import BORDERS
from door.screens.visit import Visit
from door.ui.sound import PITCHES


def on_or_off(state: bool) -> str:
    return "on" if state else "off"


def _changed(visit: Visit, now: str) -> None:
    visit.display.announce(now)
    visit.prefs_changed()


def sound(visit: Visit) -> None:
    visit.prefs.sound = not visit.prefs.sound
    _changed(visit, f"Sound is {on_or_off(visit.prefs.sound)}.")


def chat(visit: Visit) -> None:
    visit.prefs.chat = not visit.prefs.chat
    _changed(visit, f"Table chat is {'shown' if visit.prefs.chat else 'muted'}.")


def border(visit: Visit) -> None:
    if visit.console.profile.mono or visit.console.profile.plain:
        visit.display.announce("The border has a colour only on a colour screen.")
    else:
        visit.prefs.border = (visit.prefs.border + 1) % len(BORDERS)
        visit.prefs_changed()


def faster(visit: Visit) -> None:
    _set_delay(visit, max((d for d in DELAYS if d < visit.prefs.delay), default=DELAYS[0]))


def slower(visit: Visit) -> None:
    _set_delay(visit, min((d for d in DELAYS if d > visit.prefs.delay), default=DELAYS[-1]))


def _set_delay(visit: Visit, delay: float) -> None:
    visit.prefs.delay = delay
    _changed(visit, f"The delay is {delay:.1f} seconds.")


def lower(visit: Visit) -> None:
    _set_pitch(visit, max(visit.prefs.pitch - 1, PITCHES[0]))


def higher(visit: Visit) -> None:
    _set_pitch(visit, min(visit.prefs.pitch + 1, PITCHES[-1]))


def _set_pitch(visit: Visit, pitch: int) -> None:
    visit.prefs.pitch = pitch
    _changed(visit, f"The pitch is {pitch}.")
    visit.play("roll")


def vt_notes(visit: Visit) -> None:
    choices = visit.console.choices
    choices.vt_notes = not choices.vt_notes
    visit.console.reconsider()
    _changed(visit, f"VT notes are {on_or_off(choices.vt_notes)}.")
    visit.play("roll")


def choose(visit: Visit, **choices: Any) -> None:
    """Overrule what was worked out about the terminal."""
    console = visit.console
    console.choices = replace(console.choices, **choices)
    console.reconsider()
    _changed(visit, f"The screen is {describe_screen(visit)}.")
    if console.profile.plain and console.choices.plain is False:
        visit.display.warn("ANSI needs a window of 80 by 24 or more.")


def describe_screen(visit: Visit) -> str:
    profile = visit.console.profile
    if profile.plain:
        return "plain text"
    return f"ANSI, {'mono' if profile.mono else 'colour'}, {profile.charset.upper()}"
