"""Deciding when the process is too busy for animation."""

import time

_WINDOW = 1.0
_CALM_MOVES = 25  # a second


class BusyMeter:
    """Under load, animation frames are the first thing to go."""

    def __init__(self) -> None:
        self._window_began = 0.0
        self._moves = 0
        self._was_busy = False

    def count_move(self) -> None:
        now = time.monotonic()
        if now - self._window_began >= _WINDOW:
            self._was_busy = self._moves / (now - self._window_began) > _CALM_MOVES
            self._window_began, self._moves = now, 0
        self._moves += 1

    @property
    def busy(self) -> bool:
        recent = time.monotonic() - self._window_began < 2 * _WINDOW
        return recent and (self._was_busy or self._moves > _CALM_MOVES)
