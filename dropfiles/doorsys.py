"""DOOR.SYS: 52 lines, or 31 in the old form. Line 14 is a password, and is never read."""

from dropfiles.caller import Caller
from dropfiles.lines import NUMBER, PORT, Format, Lines

_CAPPED_SECONDS = 32767


def _read(lines: Lines) -> Caller:
    return Caller(
        format=DOOR_SYS.name,
        name=lines.name(10, 36),
        alias=lines.text(36) or None,
        number=lines.number(26),
        node=lines.number(4),
        seconds_left=_seconds_left(lines),
        ansi=lines.matches(20, "GR|RIP"),
        rows=lines.rows(21),
    )


def _seconds_left(lines: Lines) -> int | None:
    """Talisman's minutes are a constant, and Synchronet's seconds are capped."""
    seconds, by_minutes = lines.seconds(18), lines.seconds(19, unit=60)
    if seconds is None or (seconds == _CAPPED_SECONDS and by_minutes):
        return by_minutes
    return seconds


DOOR_SYS = Format(
    name="DOOR.SYS",
    file_name=r"door\.sys",
    fewest_lines=31,
    marks={
        1: (PORT, "a port, such as COM1:"),
        2: (NUMBER, "the baud rate"),
        3: ("[78]", "the data bits, 7 or 8"),
        4: (NUMBER, "the node number"),
        6: ("[YN]", "Y or N"),
        7: ("[YN]", "Y or N"),
        15: (NUMBER, "the security level"),
        18: (NUMBER, "the seconds left"),
        19: (NUMBER, "the minutes left"),
        20: ("GR|RIP|NG|7E", "GR, RIP, NG or 7E"),
    },
    read=_read,
)
