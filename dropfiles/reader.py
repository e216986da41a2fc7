"""Telling which format a file is, and whether it is a drop file at all."""

import re
from pathlib import Path

from dropfiles.bbsdev import BBSDEV
from dropfiles.caller import BadDropFile, Caller
from dropfiles.chain import CHAIN
from dropfiles.door32 import DOOR32
from dropfiles.doorsys import DOOR_SYS, with_line_5
from dropfiles.dorinfo import DORINFO
from dropfiles.lines import Format, Lines

FORMATS = (DOOR32, BBSDEV, DOOR_SYS, CHAIN, DORINFO)  # the best ones come first
ANY_FORMAT = "DOOR32.SYS, DOOR.SYS, DORINFOx.DEF, CHAIN.TXT or BBSDEV.DRP"


def format_named(file_name: str) -> Format | None:
    return next((f for f in FORMATS if re.fullmatch(f.file_name, file_name, re.IGNORECASE)), None)


def read(file: Path, largest: int) -> Caller:
    try:
        with file.open("rb") as stream:
            raw = stream.read(largest + 1)
        if len(raw) > largest:
            raise BadDropFile(
                f"line {Lines(raw).count}: expected the end of the file within {largest} bytes; "
                "it is too large to be a drop file"
            )
        return parse(raw, file.name)
    except OSError as error:
        raise BadDropFile(f"Cannot read {file}: {error.strerror}.") from None
    except BadDropFile as error:
        raise BadDropFile(f"{file}, {error}.") from None


def parse(raw: bytes, file_name: str) -> Caller:
    """The file's name says which format it is. Under any other name, its shape must."""
    lines = with_line_5(Lines(raw))
    by_shape = next((form for form in FORMATS if form.fits_exactly(lines)), None)
    form = format_named(file_name) or by_shape
    if form is None:
        raise BadDropFile(f"line 1: expected the start of a {ANY_FORMAT}")
    if lines.count < form.fewest_lines:
        raise BadDropFile(
            f"line {lines.count + 1}: the file is cut short; "
            f"expected at least {form.fewest_lines} lines in a {form.name}"
        )
    # Nonsense here and there is let pass. Nonsense nearly everywhere is some other file.
    misfits = form.misfits(lines)
    if misfits and (by_shape or len(misfits) * 3 > len(form.marks) * 2):
        verdict = f"looks like a {by_shape.name}" if by_shape else f"is not a {form.name}"
        expected = form.marks[misfits[0]][1]
        raise BadDropFile(f"line {misfits[0]}: expected {expected}; the file {verdict}")
    if form.is_shifted(lines):
        raise BadDropFile(
            f"line {misfits[0]}: expected {form.marks[misfits[0]][1]}; the file has too many "
            "lines above it, or too few, so the caller's name cannot be found"
        )
    return form.read(lines)
