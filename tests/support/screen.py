"""pyte's screen, as a caller's terminal has it."""

from collections import Counter
from functools import lru_cache
from operator import itemgetter

import pyte
from pyte.modes import IRM
from wcwidth import wcwidth


class Screen(pyte.Screen):
    """A VT, or with `wraps_at_once` a BBS terminal. It counts its scrolls, and its redraws.

    The hall sends the same words in the same colours over and over, so what pyte makes of each is
    remembered.
    """

    def __init__(self, columns, rows, wraps_at_once=False):
        super().__init__(columns, rows)
        self.wraps_at_once, self.scrolls = wraps_at_once, 0
        self.drawn = []  # the row, column and length of each piece of text

    @property
    def draws(self):
        """Of each cell, by row and column."""
        return Counter((y, x + n) for y, x, length in self.drawn for n in range(length))

    def row(self, y):
        cells = map(self.buffer[y].__getitem__, range(self.columns))
        return "".join(map(itemgetter(0), cells))

    def draw(self, data):
        cursor = self.cursor
        self.drawn.append((cursor.y, cursor.x, len(data)))
        is_plain = cursor.x + len(data) < self.columns and IRM not in self.mode
        charset = self.g1_charset if self.charset else self.g0_charset
        if is_plain and (cells := _narrow_cells(data, cursor.attrs, charset)):
            self.buffer[cursor.y].update(enumerate(cells, cursor.x))
            cursor.x += len(cells)
            self.dirty.add(cursor.y)
            return
        for text in data if self.wraps_at_once else [data]:
            super().draw(text)
            if self.wraps_at_once and cursor.x == self.columns:
                self.carriage_return()
                self.linefeed()

    def select_graphic_rendition(self, *codes):
        key = self.cursor.attrs, codes, frozenset(self.mode)
        if key not in _RENDITIONS:
            super().select_graphic_rendition(*codes)
            _RENDITIONS[key] = self.cursor.attrs
        self.cursor.attrs = _RENDITIONS[key]

    def index(self):
        self.scrolls += self.cursor.y == self.lines - 1
        super().index()


_RENDITIONS = {}


@lru_cache(maxsize=8192)
def _narrow_cells(data, attributes, charset):
    """A cell for each character; or None, unless each takes exactly one."""
    text = data.translate(charset)
    if any(wcwidth(each) != 1 for each in set(text)):
        return None
    cells = {each: attributes._replace(data=each) for each in set(text)}
    return [cells[each] for each in text]
