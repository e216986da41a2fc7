"""DOOR32.SYS: 11 lines. The first two claim to describe the link, but hosts fill them wrongly."""

from dropfiles.caller import Caller
from dropfiles.lines import NUMBER, Format, Lines

_ENIGMAS = {3: "115200", 9: "546"}
_VISION3S = {1: "0", 2: "0", 3: "38400"}
_OTHER_HOSTS = r"(Synchronet|Mystic) .*[0-9]\.[0-9].*"


def _read(lines: Lines) -> Caller:
    return Caller(
        format=DOOR32.name,
        name=lines.name(6, 7),
        alias=lines.text(7) or None,
        number=lines.number(5),
        node=lines.number(11),
        seconds_left=lines.seconds(
            9, unit=1 if _is_wwivs(lines) else 60, zero_is_no_limit=_is_vision3s(lines)
        ),
        ansi=lines.number(10) != 0,
        level=lines.number(8),
        names_are_filtered=lines.holds(_ENIGMAS),
    )


def _is_vision3s(lines: Lines) -> bool:
    """It puts the board's name on line 4, where hosts that share its constants put their own."""
    return lines.holds(_VISION3S) and not (_is_wwivs(lines) or lines.matches(4, _OTHER_HOSTS))


def _is_wwivs(lines: Lines) -> bool:
    """Line 4 is WWIV and its version. ENiGMA½ puts the board's name there, and 546 minutes."""
    is_enigmas = lines.holds(_ENIGMAS) or lines.holds({1: "2", 2: "-1", 9: "546"})
    return lines.matches(4, r"WWIV( ?v?[0-9]+\.[0-9]\S*( \(.*\))?)?") and not is_enigmas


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
