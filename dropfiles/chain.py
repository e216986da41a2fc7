"""CHAIN.TXT, WWIV's own format: 30 to 37 lines."""

from dropfiles.caller import Caller
from dropfiles.lines import NUMBER, Format, Lines

_VISION3S = {19: "NOLOG", 20: "9600"}


def _read(lines: Lines) -> Caller:
    return Caller(
        format=CHAIN.name,
        name=lines.name(3, 2),
        alias=lines.text(2) or None,
        number=lines.number(1),
        seconds_left=lines.seconds(16, zero_is_no_limit=lines.holds(_VISION3S)),
        ansi=lines.number(14) == 1,
        rows=lines.screen_size(10),
        columns=lines.number(9, least=1, most=78),  # 79 may be a full screen, less its last column
        level=lines.number(11),
    )


CHAIN = Format(
    name="CHAIN.TXT",
    file_name=r"chain\.txt",
    fewest_lines=30,
    marks={
        1: (NUMBER, "the user number"),
        9: (NUMBER, "the screen's columns"),
        10: (NUMBER, "the screen's rows"),
        11: (NUMBER, "the security level"),
        12: ("[01]", "0 or 1"),
        13: ("[01]", "0 or 1"),
        14: ("[01]", "0 or 1, for ANSI"),
        15: ("[01]", "0 or 1"),
        16: (NUMBER, "the seconds left"),
    },
    read=_read,
    last_name_line=3,
)
