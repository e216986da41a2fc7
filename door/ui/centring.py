"""Centring the stage in a large window. Presenters draw at the top left, and this moves it."""

import re

from door.ui.cells import HEIGHT, WIDTH

# The cursor stops in the far corner, and the terminal says where that is.
ASK_SIZE = b"\x1b[999;999H\x1b[6n"

Size = tuple[int, int]  # columns and rows
Margin = tuple[int, int]  # columns to the left of the stage, and rows above it
NO_MARGIN = (0, 0)

_LARGEST = (500, 200)  # more than this is a client's way to say that it does not know
_FROM_THE_EDGE = re.compile(rb"\x1b\[(\d*);?(\d*)H|\r\n?")


class Centring:
    """A reported size is believed until the terminal itself answers with another."""

    def __init__(self, board_columns: int | None, board_rows: int | None) -> None:
        self._board = (board_columns or 0, board_rows or 0)
        self._linked: Size | None = None
        self._measured: Size | None = None
        self._has_asked = False
        self._answers_due = 0

    def follow(self, linked: Size | None) -> None:
        """The size that the link now reports."""
        if linked != self._linked:
            self._linked, self._measured, self._has_asked = linked, None, False

    def question(self) -> bytes:
        """What to send before a clear screen: nothing, unless a large size is still unchecked."""
        if self._has_asked or _margin_in(self._reported()) == NO_MARGIN:
            return b""
        self._has_asked = True
        self._answers_due += 1
        return ASK_SIZE

    def hear(self, corner: Size) -> None:
        if self._answers_due:
            self._answers_due -= 1
            self._measured = corner

    @property
    def margin(self) -> Margin:
        if self._measured:
            return _margin_in(self._measured)
        columns, rows = self._reported()
        # Rows with no columns are a board's page length, which may be any number.
        is_credible = 0 < columns <= _LARGEST[0] and rows <= _LARGEST[1]
        return _margin_in((columns, rows)) if is_credible else NO_MARGIN

    def _reported(self) -> Size:
        """The smaller of the board's figure and the link's, each way; 0 if neither has one."""
        columns, rows = (
            min(filter(None, figures), default=0)
            for figures in zip(self._board, self._linked or (0, 0), strict=True)
        )
        return columns, rows


def moved(drawing: bytes, margin: Margin) -> bytes:
    """The same drawing, with each move that counts from the window's edge counting from here."""
    if margin == NO_MARGIN:
        return drawing
    left, top = margin
    indent = b"\x1b[%dC" % left if left else b""

    def from_the_margin(move: re.Match[bytes]) -> bytes:
        if move[1] is None:
            return move[0] + indent
        return b"\x1b[%d;%dH" % (int(move[1] or 1) + top, int(move[2] or 1) + left)

    return _FROM_THE_EDGE.sub(from_the_margin, drawing)


def _margin_in(window: Size) -> Margin:
    columns, rows = window
    return max(0, columns - WIDTH - 1) // 2, max(0, rows - HEIGHT) // 2
