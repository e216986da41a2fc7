"""DOOR.SYS: 52 lines, or 31 in the old form. Line 14 is a password, and is never read."""

from dropfiles.caller import BadDropFile, Caller
from dropfiles.lines import NUMBER, PORT, Format, Lines

_CAPPED_SECONDS = 32767
_ENIGMAS = {33: "X:\\MAIN\\", 34: "X:\\GEN\\", 37: "00:05"}
_VISION3S = {12: "00-0000-0000", 19: "255"}
_DATE, _TIME = "[0-9]+([-/.][0-9]+){0,2}", "[0-9]{1,2}:[0-9]{2}"
# What lies around the alias in the long form.
_LONG_FORM = {
    **{32: _DATE, 37: f"{_TIME}|none", 38: "[YN]", 39: "[YN]", 40: "[YN]"},
    **{41: NUMBER, 42: NUMBER, 43: _DATE, 44: _TIME, 45: _TIME},
}


def with_line_5(lines: Lines) -> Lines:
    """Icy Board leaves it out, so that its four Y or N lines, and then the name, come early."""
    flags = [line for line in range(5, 10) if lines.matches(line, "[YN]")]
    if flags == [5, 6, 7, 8] and DOOR_SYS.fits_exactly(mended := lines.shifted(5, 1)):
        return mended
    return lines


def _read(lines: Lines) -> Caller:
    is_shifted = _is_end_shifted(lines)
    has_alias = _long_form_fit(lines) > 0 and not is_shifted
    if is_shifted and not lines.matches(26, NUMBER):
        raise BadDropFile(
            "line 26: expected the user number; the file has too many lines above it, or too few"
        )
    return Caller(
        format=DOOR_SYS.name,
        name=lines.name(10, 36) if has_alias else lines.name(10),
        alias=(lines.text(36) or None) if has_alias else None,
        number=lines.number(26),
        node=lines.number(4),
        seconds_left=_seconds_left(lines),
        ansi=lines.matches(20, "GR|RIP"),
        rows=lines.screen_size(21),
        level=lines.number(15),
        names_are_filtered=lines.holds(_ENIGMAS),
    )


def _long_form_fit(lines: Lines) -> int:
    """Its lines that look right, less those that look wrong, as remarks below the old form do."""
    filled = filter(lines.text, _LONG_FORM)
    return sum(1 if lines.matches(line, _LONG_FORM[line]) else -1 for line in filled)


def _is_end_shifted(lines: Lines) -> bool:
    """The next event's time follows the alias. If that is elsewhere, line 36 is something else."""
    times = [line for line in range(33, 42) if lines.matches(line, _LONG_FORM[37])]
    return bool(times) and 37 not in times


def _seconds_left(lines: Lines) -> int | None:
    """Talisman's and ViSiON/3's minutes are a constant, and Synchronet's seconds are capped."""
    if lines.holds(_VISION3S):
        return lines.seconds(18, zero_is_no_limit=True)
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
    last_name_line=10,
)
