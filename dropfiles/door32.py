"""DOOR32.SYS: 11 lines. The first two claim to describe the link, but hosts fill them wrongly."""

from dropfiles.caller import Caller
from dropfiles.lines import NUMBER, Format, Lines


def _read(lines: Lines) -> Caller:
    counts_seconds = lines.text(4).startswith("WWIV")
    return Caller(
        format=DOOR32.name,
        name=lines.name(6, 7),
        alias=lines.text(7) or None,
        number=lines.number(5),
        node=lines.number(11),
        seconds_left=lines.seconds(9, unit=1 if counts_seconds else 60),
        ansi=lines.number(10) != 0,
        level=lines.number(8),
    )


DOOR32 = Format(
    name="DOOR32.SYS",
    file_name=r"door32\.sys",
    fewest_lines=11,
    marks={
        1: ("[012]", "the link's type: 0, 1 or 2"),
        2: (NUMBER, "the link's handle"),
        3: (NUMBER, "the baud rate"),
        5: (NUMBER, "the user number"),
        8: (NUMBER, "the security level"),
        9: (NUMBER, "the time left"),
        10: ("[0-9]", "the emulation, one digit"),
        11: (NUMBER, "the node number"),
    },
    read=_read,
    last_name_line=7,
)
