"""What the main hall shows to everyone, read once for a process; and one caller's part in it."""

import time
from collections import Counter
from contextlib import suppress
from datetime import date
from functools import partial
from typing import get_args

from msgspec import Struct

from door.base.cache import Cached, kept_for
from door.base.errors import StoreFailure
from door.call.entries import Entry, Heading, declared, room_title
from door.core import ledger, seasons
from door.core.accounts import presence
from door.core.accounts.presence import Crowd
from door.core.hall.chores import Readers
from door.core.hall.hall import Hall, one_per_hall
from door.core.hall.player import Player
from door.core.rounds import house, rows
from door.db.tx import Tx
from door.features.news import store as news
from door.features.scores.service import rankings_of
from door.features.wall import store as wall
from door.features.wall.store import Post

_LINES = 8  # of each list, which is more than a screen shows
_SHORTEST_REST, _LONGEST_REST = 1.0, 10.0  # seconds between looks
_REST_FOR_WORK = 200  # times as long as the last look took


class Notices(Struct, frozen=True):
    crowd: Crowd
    last_callers: list[tuple[str, float]]
    news: list[tuple[float, str]]
    wall: list[Post]  # its last line
    shared: dict[type[Entry], object]
    minute: int  # so that ages are told again


class Noticeboard:
    def __init__(self, hall: Hall) -> None:
        self.notices = Notices(Crowd(), [], [], [], {}, 0)
        self._shared_rankings = rankings_of(hall)
        self.rankings = self._shared_rankings.latest
        self._cached = Cached(lambda: hall.store.read(self._read))
        self.readers = Readers()
        self._work = 0.0
        hall.chores.every(self._rest, self._keep_readers_told)

    async def refresh(self) -> None:
        """Read whatever is too old."""
        await self._cached.get(kept_for(self.notices.crowd.size))
        found = await self._shared_rankings.refreshed()
        if found is not self.rankings and found != self.rankings:  # comparing them is slow
            self.readers.edition += 1
        self.rankings = found

    def shared_by(self, kind: type[Entry]) -> object:
        return self.notices.shared[kind]

    def _rest(self) -> float:
        return min(max(_SHORTEST_REST, self._work * _REST_FOR_WORK), _LONGEST_REST)

    async def _keep_readers_told(self) -> None:
        if self.readers:
            with suppress(StoreFailure):
                await self.refresh()
            await self.readers.tell()

    def _read(self, tx: Tx) -> None:
        began, before = time.monotonic(), self.notices
        self.notices = Notices(
            crowd=presence.crowd(tx, _LINES),
            last_callers=presence.last_callers(tx, _LINES),
            news=news.latest(tx, _LINES),
            wall=wall.latest(tx, "wall", 1),
            shared={kind: kind.read_shared(tx) for kind in declared()},
            minute=int(tx.now // 60),
        )
        if self.notices != before:
            self.readers.edition += 1
        self._work = time.monotonic() - began


noticeboard_of = one_per_hall(Noticeboard)


async def arrive(player: Player) -> list[Entry]:
    """The player's entries on the menu, which know what has changed since their last call."""
    hall, noticeboard = player.hall, noticeboard_of(player.hall)
    entries = [kind(player, partial(noticeboard.shared_by, kind)) for kind in declared()]
    for entry in entries:
        await entry.arrive()
    await noticeboard.refresh()
    await hall.store.read(_read_changes, entries)
    # They are kept on leaving too, but a call that is killed must not be told the same again.
    hall.store.write_and_forget(keep_marks, hall, player.id)
    return sorted(entries, key=lambda entry: (get_args(Heading).index(entry.heading), entry.order))


def _read_changes(tx: Tx, entries: list[Entry]) -> None:
    for entry in entries:
        entry.read_changes(tx)


def keep_marks(tx: Tx, hall: Hall, player: int) -> None:
    for kind in declared():
        kind.keep_mark(tx, hall, player)


class Standing(Struct, frozen=True):
    bankroll: int
    open_games: frozenset[str]  # with a round left unfinished
    last_game: str | None
    is_newcomer: bool  # they have never played
    resets_on: date | None  # when every bankroll is reset, if it ever is


async def standing_of(player: Player, entries: list[Entry]) -> Standing:
    """The entries are brought up to date in the same read."""
    standing = await player.store.read(_standing, player.id, entries)
    player.note_bankroll(standing.bankroll)
    return standing


def _standing(tx: Tx, player: int, entries: list[Entry]) -> Standing:
    for entry in entries:
        entry.read(tx)
    return Standing(
        bankroll=ledger.bankroll(tx, player),
        open_games=frozenset(house.open_games(tx, player)),
        last_game=house.last_game(tx, player),
        is_newcomer=not (rows.has_any(tx, player) or any(each.has_played() for each in entries)),
        resets_on=seasons.season_ends(tx) if tx.config.money.reset_each_season else None,
    )


class Company(Struct, frozen=True):
    size: int  # with the caller
    players: list[tuple[str, str]]  # the latest to arrive, and where each is
    guests: list[tuple[str, int]]  # how many are in each room, the most first
    last_callers: list[tuple[str, float]]  # who have left, and how many seconds ago
    day: int


def company_of(player: Player) -> Company:
    """The noticeboard may not have heard of the caller yet, so they are counted apart."""
    notices, now = noticeboard_of(player.hall).notices, player.hall.store.clock()
    crowd, own = notices.crowd, player.id
    guests, seen_at = Counter(crowd.guest_counts), crowd.places.get(player.position.caller)
    if player.is_guest and seen_at is not None:
        guests[seen_at] -= 1
    return Company(
        size=crowd.size + (seen_at is None),
        players=[(on.name, room_title(on.place)) for on in crowd.latest if on.player != own],
        guests=[(room_title(room), count) for room, count in (+guests).most_common()],
        last_callers=[(name, now - at) for name, at in notices.last_callers if name != player.name],
        day=int(now // 86400),
    )


def others_at(player: Player, room: str) -> int:
    """The caller has perhaps only just left it."""
    crowd = noticeboard_of(player.hall).notices.crowd
    return crowd.counts.get(room, 0) - (crowd.places.get(player.position.caller) == room)
