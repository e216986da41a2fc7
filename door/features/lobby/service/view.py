"""What one player sees in the lobby: a part read once for everyone, and a part of their own."""

from functools import partial

from msgspec import Struct

from door.call.entries import room_title
from door.core import ledger
from door.core.accounts import presence
from door.core.accounts.presence import Crowd
from door.core.hall.player import Player
from door.core.rounds import challenges
from door.db.tx import Tx
from door.features.lobby.service.challenges import Listed, listed, urgency
from door.features.ratings.store import opponents
from door.features.ratings.store.opponents import HeadToHead, Opponent
from door.features.wall import store as posts
from door.features.wall.store import Post

__all__ = ["HeadToHead", "Opponent"]

_PLAYERS_LISTED = 300  # anyone else is challenged by name
_RIVALS_FIRST = 3
_A_CROWD = 12
_CHAT_LINES = 15
_OFFERS_SHARED, _OFFERS_AHEAD = 45, 18


class _Common(Struct, frozen=True):
    offers: list[tuple[int | None, Listed]]  # open to all, each with its challenger
    players: list[Opponent]
    crowd: Crowd
    places: dict[int, str]  # of the latest to arrive
    chat: list[Post]
    may_chat: bool


class _Own(Struct, frozen=True):
    bankroll: int
    tables: list[Listed]
    results: list[Listed]
    records: dict[int, HeadToHead]
    rivals: list[Opponent]


class LobbyView:
    def __init__(self, player: Player) -> None:
        self.tables: list[Listed] = []  # the player's own moves first
        self.players: list[Opponent] = []
        self.chat_on_entering = self.last_chat = -1  # the numbers of lines
        self._player = player
        self._own_news = -1
        self._own: _Own
        self._common: _Common

    async def refresh(self, first_table: int, *, is_news: bool) -> None:
        """News of others costs no read. The tables go on past `first_table`, if there are more."""
        player = self._player
        if not is_news or self._own_news != player.own_news:
            heard = player.own_news
            self._own, self._own_news = await player.store.read(_own, player.id), heard
            player.note_bankroll(self._own.bankroll)
        self._common = await player.hall.common.read(_common, afresh=not is_news)
        self.last_chat = max(self.last_chat, self.chat[0].id if self.chat else 0)
        if self.chat_on_entering < 0:
            self.chat_on_entering = self.last_chat
        if first_table + _OFFERS_AHEAD <= _OFFERS_SHARED:
            self._list_tables(self._common.offers)
        elif is_news:  # so far down the list, it is read only when a page is turned
            self._list_tables([(None, each) for each in self.tables if each.state == "open to all"])
        else:
            self._list_tables(await player.store.read(_offers, first_table + _OFFERS_AHEAD))
        # In a crowd, a list that kept up would change under the finger that was picking from it.
        if not (is_news and self.is_crowded):
            self._list_players()

    @property
    def results(self) -> list[Listed]:
        return self._own.results

    @property
    def chat(self) -> list[Post]:
        """The newest first."""
        return self._common.chat

    @property
    def may_chat(self) -> bool:
        return self._common.may_chat

    @property
    def others_on(self) -> int:
        return max(0, self._common.crowd.size - 1)

    @property
    def is_crowded(self) -> bool:
        return self.others_on > _A_CROWD

    def company(self, count: int) -> list[tuple[str, str]]:
        """The latest others to arrive: the name of each, and where they are."""
        latest = self._common.crowd.latest[: count + 1]
        others = [seen for seen in latest if seen.player != self._player.id]
        return [(seen.name, room_title(seen.place)) for seen in others[:count]]

    def record_against(self, other: Opponent) -> HeadToHead | None:
        return self._own.records.get(other.id)

    def whereabouts(self, other: Opponent) -> str:
        """Empty if they are not on."""
        places = self._common.places
        if other.id in places:
            return room_title(places[other.id])
        return "in the hall" if other.is_on and len(places) == _PLAYERS_LISTED else ""

    def _list_tables(self, offers: list[tuple[int | None, Listed]]) -> None:
        own = {table.round for table in self._own.tables}
        self.tables = self._own.tables + [
            offer for by, offer in offers if by != self._player.id and offer.round not in own
        ]

    def _list_players(self) -> None:
        """The player's chief rivals, and the latest callers. Those who are on come first."""
        rivals = {each.id: each for each in self._own.rivals}
        found = rivals | {each.id: each for each in self._common.players}
        found.pop(self._player.id, None)
        if self.is_crowded:  # or the rivals would be pages away
            self.players = list(found.values())
        else:
            self.players = sorted(found.values(), key=lambda each: not self.whereabouts(each))


def _common(tx: Tx) -> _Common:
    crowd = presence.crowd(tx, _PLAYERS_LISTED)
    return _Common(
        offers=_offers(tx, _OFFERS_SHARED),
        players=opponents.latest_callers(tx, _PLAYERS_LISTED),
        crowd=crowd,
        places={seen.player: seen.place for seen in crowd.latest},
        chat=posts.latest(tx, "lobby", _CHAT_LINES),
        may_chat=posts.is_open(tx, "lobby"),
    )


def _offers(tx: Tx, count: int) -> list[tuple[int | None, Listed]]:
    return [(each.row.player0, listed(each)) for each in challenges.open_challenges(tx, count)]


def _own(tx: Tx, player: int) -> _Own:
    records = opponents.records(tx, player)
    rivals = map(partial(opponents.get, tx), list(records)[:_RIVALS_FIRST])
    return _Own(
        bankroll=ledger.bankroll(tx, player),
        tables=list(map(listed, sorted(challenges.tables_of(tx, player), key=urgency))),
        results=list(map(listed, challenges.results(tx, player))),
        records=records,
        rivals=[each for each in rivals if each],
    )
