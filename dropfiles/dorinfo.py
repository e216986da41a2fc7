"""DORINFOx.DEF: 12 or 13 lines. Hosts disagree about the x, so it is no guide to the node."""

from dropfiles.caller import Caller
from dropfiles.lines import NUMBER, PORT, Format, Lines

_VISION3S = {2: "Sysop", 3: "", 5: "115200 BAUD,N,8,1", 13: "-1"}


def _read(lines: Lines) -> Caller:
    first, last = lines.text(7), lines.text(8)
    return Caller(
        format=DORINFO.name,
        name=f"{first} {last}" if first and last else lines.name(7, 8),
        seconds_left=lines.seconds(12, unit=60, zero_is_no_limit=lines.holds(_VISION3S)),
        ansi=lines.number(10) != 0,
        name_is_partial=first == last and _is_enigmas(lines),
        level=lines.number(11),
    )


def _is_enigmas(lines: Lines) -> bool:
    """It doubles each name's first word. x/84 doubles a whole handle, and gives 256 minutes."""
    doubles_sysop = lines.text(2) == lines.text(3) != ""
    minutes = lines.number(12)
    return lines.matches(5, NUMBER) and (minutes == 546 or (doubles_sysop and minutes != 256))


DORINFO = Format(
    name="DORINFO",
    file_name=r"dorinfo\w{0,5}\.def",
    fewest_lines=12,
    marks={
        4: (f"{PORT}|0", "a port, such as COM1"),
        5: ("[0-9].*", "the baud rate"),
        6: (NUMBER, "a number"),
        10: ("[0-9]", "the graphics, one digit"),
        11: (NUMBER, "the security level"),
        12: (NUMBER, "the minutes left"),
    },
    read=_read,
    last_name_line=8,
)
