"""Telnet's ECHO option, which means two things.

To a terminal, our offer to echo means "send each key". A client that edits its own lines takes
it for "this is a password", and masks what is typed for as long as the offer stands.
"""

from collections.abc import Callable

_MOST_AWAITED = 8


class EchoOption:
    """Starts with the offer made. `say` sends WILL ECHO for True, and WONT ECHO for False."""

    def __init__(self, say: Callable[[bool], None]) -> None:
        self._say = say
        self._offered = True
        self._awaited: tuple[bool, ...] = (True,)  # what we have said and had no answer to
        self._edits_lines = False
        self._declined = False  # it chose to echo for itself, and has not asked us to since
        self._secret = False
        self.is_obeyed = False  # it took up our latest offer

    @property
    def is_local(self) -> bool:
        """Whether the client shows what is typed, passwords aside."""
        return self._edits_lines or self._declined

    def set_edits_lines(self, edits_lines: bool) -> None:
        self._edits_lines = edits_lines
        self._settle()

    def set_secret(self, secret: bool) -> None:
        self._secret = secret
        self._settle()

    def hear(self, wanted: bool) -> None:
        """The client's DO or DONT."""
        while wanted and self._awaited[:1] == (False,):  # TinTin++ never answers a withdrawal
            self._awaited = self._awaited[1:]
        if not self._awaited:
            self._requested(wanted)
            return
        was_offer, self._awaited = self._awaited[0], self._awaited[1:]
        if was_offer:
            self.is_obeyed = wanted
            if not wanted:
                self._declined, self._offered = True, False

    def close(self) -> None:
        """Say no more, and let go of the link."""
        self._say = lambda offered: None

    def _requested(self, wanted: bool) -> None:
        if wanted == self._offered:
            return
        self.is_obeyed, self._declined = wanted, not wanted
        self._offered = wanted and self._should_offer()
        self._say(self._offered)

    def _should_offer(self) -> bool:
        return self._secret or not self.is_local

    def _settle(self) -> None:
        if self._offered != self._should_offer():
            self._offered = not self._offered
            self._awaited = (*self._awaited, self._offered)[-_MOST_AWAITED:]
            self._say(self._offered)
