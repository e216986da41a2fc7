"""BBSDEV.DRP: 19 lines of UTF-8, and any that a later 1.x adds.

Hosts mean what they write here, so a line that we would act on is refused if it is nonsense.
"""

from datetime import UTC, datetime

from dropfiles.caller import BadDropFile, Caller, Charset
from dropfiles.lines import NUMBER, Format, Lines

_SYSOPS_LEVEL = 255  # the highest on most boards; "cosysop" has no such usual number
_WHOLE = "[0-9]{1,19}"
_CHARSETS: dict[str, Charset] = {"IBM437": "cp437", "CP437": "cp437", "UTF8": "utf-8"}


def _read(lines: Lines) -> Caller:
    if not lines.matches(1, r"1\.[0-9]+"):
        raise BadDropFile("line 1: expected version 1.x, the only one that this release reads")
    socket = _socket(lines)
    for line in (6, 7, 8, 9):
        if line in BBSDEV.misfits(lines):
            raise BadDropFile(f"line {line}: expected {BBSDEV.marks[line][1]}")
    if not lines.text(5):
        raise BadDropFile("line 5: expected the caller's key, but it is blank")
    return Caller(
        format=BBSDEV.name,
        name=lines.name(4),
        alias=lines.text(4),
        node=lines.number(18),
        leave_at=_leave_at(lines),
        ansi=lines.matches(8, "Y"),
        rows=lines.screen_size(7),
        columns=lines.screen_size(6),
        key=lines.text(5),
        # Whatever else a terminal speaks, it has ASCII.
        charset=_CHARSETS.get(lines.text(12).upper().replace("-", ""), "ascii"),
        socket=socket,
        level=_SYSOPS_LEVEL if lines.matches(17, "sysop") else lines.number(17),
    )


def _socket(lines: Lines) -> int | None:
    if lines.matches(2, "local|stdio"):
        return None
    if not lines.matches(2, "socket"):
        raise BadDropFile("line 2: expected local, stdio or socket; the door has no other link")
    if not lines.matches(3, _WHOLE):
        raise BadDropFile("line 3: expected the socket's handle")
    return int(lines.text(3))


def _leave_at(lines: Lines) -> float | None:
    if not lines.text(11):
        return None
    try:
        leave_at = datetime.fromisoformat(lines.text(11).upper())
    except ValueError:
        raise BadDropFile(
            "line 11: expected a time such as 2027-01-31T20:00:00Z, or none"
        ) from None
    return leave_at.replace(tzinfo=leave_at.tzinfo or UTC).timestamp()


BBSDEV = Format(
    name="BBSDEV.DRP",
    file_name=r"bbsdev\.drp",
    fewest_lines=19,
    marks={
        1: (r"[0-9]+\.[0-9]+", "the version, such as 1.0"),
        2: ("[a-z][a-z0-9_-]*", "the kind of link"),
        6: (f"({NUMBER})?", "the screen's columns"),
        7: (f"({NUMBER})?", "the screen's rows"),
        8: ("[YN]", "Y or N, for ANSI"),
        9: ("[YN]", "Y or N, for RIP"),
        12: ("[a-z].*", "the terminal's encoding"),
        18: (NUMBER, "the node number"),
        19: ("[YN]", "Y or N"),
    },
    read=_read,
    last_name_line=5,
)
