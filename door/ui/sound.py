"""Short tunes, in whichever form a terminal can play without printing them."""

from typing import Literal

Tune = Literal["roll", "win", "loss", "alert"]

PITCHES = range(-6, 7)  # in semitones
BELL = b"\a"
# Each note is semitones above a C, and a length in thirty-second notes.
_TUNES: dict[Tune, tuple[tuple[int, int], ...]] = {
    "roll": ((9, 1), (6, 1), (11, 1)),
    "win": ((6, 2), (10, 2), (13, 2), (18, 4)),
    "loss": ((10, 2), (8, 2), (6, 4)),
    "alert": ((18, 2), (13, 2)),
}
_NOTE_NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
_C_HERTZ, _THIRTY_SECOND = 523.25, 60 / 160 / 8  # at the tempo of the ANSI music


def ansi_music(tune: Tune, pitch: int) -> bytes:
    notes = "".join(
        f"O{3 + (note + pitch) // 12}{_NOTE_NAMES[(note + pitch) % 12]}{32 // length}"
        for note, length in _TUNES[tune]
    )
    return f"\x1b[|MBT160{notes}\x0e\x0f".encode()


def vt_notes(tune: Tune, pitch: int) -> bytes:
    """The VT520's notes run from 1 to 25, which every tune fits at every pitch."""
    return b"".join(b"\x1b[3;%d;%d,~" % (length, note + pitch + 1) for note, length in _TUNES[tune])


def frequencies(tune: Tune, pitch: int) -> list[tuple[float, float]]:
    """Each note in hertz and seconds."""
    return [
        (round(_C_HERTZ * 2 ** ((note + pitch) / 12), 1), length * _THIRTY_SECOND)
        for note, length in _TUNES[tune]
    ]
