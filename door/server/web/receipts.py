"""Telling a page that comes back whether its last action got through before the line went."""

from door.ui.browser_console import BrowserConsole

_MOST = 10000  # calls; the oldest makes way


class Receipts:
    def __init__(self) -> None:
        self._last_taken: dict[str, str] = {}  # by the call's first turn

    def keep(self, console: BrowserConsole) -> None:
        """Once it can take no more."""
        self._last_taken[str(console.first_turn)] = str(console.last_taken)
        if len(self._last_taken) > _MOST:
            del self._last_taken[next(iter(self._last_taken))]

    def has_arrived(self, action: str) -> bool | None:
        """Given its call's first turn and its own, as "FIRST.OWN". None after a restart."""
        call, _, turn = action.partition(".")
        return self._last_taken[call] == turn if call in self._last_taken else None
