"""How a feature gets on the main hall's menu: by a subclass of `Entry` in its `menu.py`.

Every caller who reaches the menu loads those files, so they import their screens only to open them.
"""

from collections.abc import Awaitable, Callable
from enum import IntEnum, auto
from functools import cache
from typing import Any, ClassVar, Literal

from msgspec import Struct

from door.base import hooks
from door.base.config import Config
from door.base.hooks import Hook
from door.call.addresses import Preview
from door.call.call import Call
from door.core.accounts.presence import MAIN_HALL
from door.core.hall.hall import Hall
from door.core.hall.player import Player
from door.db.tx import Tx
from door.ui.parts.menu import Room
from door.ui.prompt import Choice
from engine.games import GAMES

Line = tuple[int, str]  # a sentence, which comes before those with a higher number
Heading = Literal["Today", "Friends", "Scores"]
Command = Callable[[Call, str], Awaitable[None]]  # it is given what was typed after its word

commands = Hook[[], dict[str, Command]]("menu")  # by word, for any prompt, signed in or not
run_menu = Hook[[Call, str], Awaitable[None]]("menu")  # given an address to go straight to
# Asked wherever a caller may be broke. It pays what is due, and says how to earn more, if they can.
offer_money = Hook[[Call], Awaitable[str]]("menu")


class Urgency(IntEnum):
    """Why something might be the next thing to do. The first is the best reason."""

    OPPONENT_WAITS = auto()
    CHALLENGED = auto()
    INVITED = auto()
    DUE_TODAY = auto()
    DUE_THIS_WEEK = auto()
    UNFINISHED = auto()
    BROKE = auto()
    FIRST_GAME = auto()
    NEW_TODAY = auto()
    LAST_GAME = auto()


class Suggestion(Struct, frozen=True):
    """For the main hall's spotlight, which shows only the most urgent. See `Spotlight`."""

    urgency: Urgency
    key: str
    title: str
    sentence: str
    action: str = "play"
    game: str = ""  # whose dice stand for it
    repeats: str = ""  # a line of `Entry.changes`, which need not be shown beside it


class Entry:
    """One key of the menu, for one caller. It keeps what it reads until it is asked to show it."""

    key: ClassVar[str]
    heading: ClassVar[Heading] = "Friends"  # that its door is under
    order: ClassVar[int]  # the lowest comes first
    room: ClassVar[str] = MAIN_HALL  # where its callers are, as that is stored
    room_title: ClassVar[str] = "main hall"  # and as others are told it
    short_title: ClassVar[str] = ""  # the same in a narrow column, if that differs
    # The first words of its screens' addresses. It opens at the first of them.
    addresses: ClassVar[tuple[str, ...]] = ()
    preview: ClassVar[Preview | None] = None  # unless it is private
    help_line: ClassVar[Line] = (0, "")  # for the hall's rules, in words that name no key

    def __init__(self, player: Player, shared: Callable[[], Any]) -> None:
        self.player = player
        self.shared = shared  # gives the latest answer of `read_shared`

    async def open(self, call: Call) -> None:
        raise NotImplementedError

    @staticmethod
    def read_shared(tx: Tx) -> object:
        """What is the same for all, read once for a process. A change redraws every menu."""
        return None

    def read(self, tx: Tx) -> None:
        """What waits for this player, within the one read of each stay at the menu."""

    def is_stale(self) -> bool:
        """Whether what is shared has changed so much that `read` is due again."""
        return False

    def sign(self) -> Room | None:
        """Its door. Without one, it is only in the legend of keys."""
        return None

    def choice(self) -> Choice | None:
        """None if it is not offered. The key of a sign still opens it, to be told why not."""
        door = self.sign()
        return Choice(self.key, "", on="menu") if door and door.is_open else None

    def suggestion(self) -> Suggestion | None:
        return None

    def callout(self) -> str:
        """A line that invites anyone to press its key, whatever is in the spotlight."""
        return ""

    def has_played(self) -> bool:
        """At something that is not stored as a round."""
        return False

    @classmethod
    def help(cls, config: Config) -> list[Line]:
        return [cls.help_line]

    async def open_at(self, call: Call, path: list[str]) -> None:
        """For one of its addresses, split at the slashes. It must change nothing."""
        await self.open(call)

    @classmethod
    async def preview_of(cls, hall: Hall, path: list[str], asker: str) -> Preview | None:
        """Anyone may ask, signed in or not. `asker` is their network address."""
        return cls.preview

    async def arrive(self) -> None:
        """Once a call, before anything is read."""

    async def follow(self, call: Call) -> None:
        """Once a call: for what must reach the caller wherever they are."""

    def read_changes(self, tx: Tx) -> None:
        """Once a call, unless the caller is a guest: what has happened since `keep_mark`."""

    def changes(self) -> list[Line]:
        """Short sentences for "Since your last call"."""
        return []

    @staticmethod
    def keep_mark(tx: Tx, hall: Hall, player: int) -> None:
        """Note how things stand, once the player has been told, and again as they leave."""


def declared() -> tuple[type[Entry], ...]:
    """In the order of the features."""
    return _declared_in(hooks.load("menu"))


@cache
def _declared_in(modules: tuple[str, ...]) -> tuple[type[Entry], ...]:
    kinds = Entry.__subclasses__()
    return tuple(kind for module in modules for kind in kinds if kind.__module__ == module)


def owner_of(path: list[str]) -> type[Entry] | None:
    return next((kind for kind in declared() if path[0] in kind.addresses), None)


def game_at(path: list[str]) -> str | None:
    return path[1] if len(path) == 2 and path[0] == "games" and path[1] in GAMES else None


def in_order(lines: list[Line]) -> list[str]:
    return [text for _, text in sorted(lines, key=lambda line: line[0]) if text]


def room_title(room: str, *, short: bool = False) -> str:
    """Of an entry's room, or of a game's key."""
    if room in GAMES:
        return GAMES[room].title
    kind = next((kind for kind in declared() if kind.room == room), Entry)
    return kind.short_title if short and kind.short_title else kind.room_title


async def collect_money(call: Call) -> str:
    """Returns how a caller who is broke may earn."""
    return " ".join(filter(None, [await offer for offer in offer_money(call)]))
