"""What the hall needs of any link."""

from abc import ABC, abstractmethod
from typing import Protocol


class Listener(Protocol):
    def received(self, data: bytes) -> None:
        """The caller's bytes, with any telnet or rlogin commands taken out."""

    def changed(self) -> None:
        """The link has learnt its terminal type or window size, or that one of them changed."""

    def hung_up(self) -> None:
        """The caller is gone, however that happened. Called at most once."""


class Link(ABC):
    terminal = ""  # the type that the client reports, in lower case
    size: tuple[int, int] | None = None  # columns and rows
    echoes = False  # the client shows what is typed by itself, and sends whole lines
    hides_on_request = False  # though it echoes, it heeds `hide_typing`
    may_echo_unasked = False  # it has not said whether it echoes, so only its input can tell

    @abstractmethod
    def listen(self, listener: Listener) -> None:
        """Start delivering, beginning with whatever has arrived already."""

    @abstractmethod
    def write(self, data: bytes) -> None:
        """Never blocks or raises. A link with too much unsent hangs up."""

    def hide_typing(self, hidden: bool) -> None:  # noqa: B027
        """Ask a client that echoes to stop for a password, if this link has a way to ask."""

    @property
    @abstractmethod
    def unsent(self) -> int:
        """Bytes written that have not reached the caller, as far as the system can tell."""

    @abstractmethod
    async def close(self) -> None:
        """Give the last output a second to drain, and leave everything as it was found."""
