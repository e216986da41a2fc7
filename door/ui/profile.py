"""Working out what a terminal can do, from what the board, the link and the terminal say."""

from typing import Literal

from msgspec import Struct

from door.ui.cells import HEIGHT, WIDTH
from door.ui.glyphs import Charset

ASK_DEVICE = b"\x1b[c"
# One character in UTF-8 is three in CP437, and the cursor report tells which was drawn.
ASK_CHARSET = b"\r\xe2\x94\x80\x1b[6n\r" + b" " * 16 + b"\r"
_CHARSET_BY_COLUMN: dict[int | None, Charset] = {2: "utf-8", 4: "cp437"}
_BBS_TYPES = ("syncterm", "ansi", "pcansi", "cterm", "scoansi", "netrunner", "qodem")
_VT_TYPES = ("xterm", "vt1", "vt2", "vt3", "vt4", "vt5", "linux", "rxvt", "screen", "tmux", "putty")
_NARROWEST = 20


class TerminalOptions(Struct, frozen=True, omit_defaults=True):
    """What a caller has chosen for one type of terminal. None leaves it to be worked out."""

    charset: Charset | None = None
    mono: bool | None = None
    plain: bool | None = None
    vt_notes: bool = False


class Evidence(Struct):
    ansi: bool | None = None  # from the board
    charset: Charset | None = None
    rows: int | None = None
    columns: int | None = None
    terminal: str = ""  # from the link
    size: tuple[int, int] | None = None
    echoes: bool = False
    column: int | None = None  # from the terminal itself
    plays_music: bool = False


class Profile(Struct, frozen=True):
    plain: bool
    charset: Charset
    mono: bool
    width: int
    music: Literal["ansi", "vt", "bell"]


def resolve(seen: Evidence, chosen: TerminalOptions) -> Profile:
    is_bbs = seen.terminal.startswith(_BBS_TYPES) or seen.plays_music
    ansi = seen.ansi
    if ansi is None:
        ansi = seen.column is not None or is_bbs or seen.terminal.startswith(_VT_TYPES)
    columns, rows = seen.size or (0, 0)
    columns = min(filter(None, (columns, seen.columns)), default=0)
    too_small = 0 < columns <= WIDTH or 0 < rows < HEIGHT
    # A board's row count may be the caller's page length, which is often one short.
    cramped = seen.echoes or 0 < (seen.rows or 0) < HEIGHT - 1
    plain = too_small or ((not ansi or cramped) if chosen.plain is None else chosen.plain)
    found = seen.charset or _CHARSET_BY_COLUMN.get(seen.column, "cp437" if is_bbs else "ascii")
    plays_music = seen.plays_music or seen.terminal == "syncterm"
    return Profile(
        plain=plain,
        charset=chosen.charset or found,
        mono=bool(chosen.mono),
        width=max(_NARROWEST, min(columns - 1, WIDTH)) if columns else WIDTH,
        music="bell" if plain else "ansi" if plays_music else "vt" if chosen.vt_notes else "bell",
    )
