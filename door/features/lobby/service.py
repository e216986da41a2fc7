"""Challenges, and what a player sees in the lobby: part read once for all, and part their own."""

from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from door.base.errors import Refused
from door.call.entries import room_title
from door.core import ledger
from door.core.accounts import naming, presence
from door.core.accounts.presence import Crowd
from door.core.hall.player import Player
from door.core.play.offers import challenge
from door.core.rounds import parties, seating
from door.core.rounds.offers import Terms
from door.core.rounds.seating import Seating
from door.db.tx import Tx
from door.features.blocking import store as blocks
from door.features.invitations import store as invitations
from door.features.lobby.company import company
from door.features.ratings.store import opponents
from door.features.ratings.store.opponents import HeadToHead, Opponent
from door.features.wall import store as posts
from door.features.wall.store import Post

_PLAYERS_LISTED = 300  # anyone else is challenged by name
_RIVALS_FIRST = 3
_A_CROWD = 12
_CHAT_LINES = 15
_OFFERS_SHARED, _OFFERS_AHEAD = 45, 18
State = Literal[
    "my move", "their move", "offered", "challenged", "reserved", "invited", "open to all", "done"
]


class Listed(Struct, frozen=True):
    """A round or a challenge, as one of its players sees it."""

    round: int
    game: str
    other: str  # the first of the others; empty while there is none
    more: int  # besides that one
    state: State
    stake: int
    net: int  # once it is done
    best_of: int
    score: tuple[int, int]  # in a series: the rounds won by this player, and by the other
    ending: str  # a `Refusal`; or "forfeited", of a series
    seats_left: int | None  # at a table of friends that has yet to begin
    seats: int
    place: int | None  # once a round among several is done


async def find_opponent(player: Player, name: str) -> int:
    found = await player.store.read(naming.find_by_start, name)
    if found is None:
        raise Refused("No one player has that name. Type it as the score lists show it.")
    return found


async def offer_round(
    player: Player, game: str, stake: int, best_of: int, opponent: int | None
) -> int:
    """To one opponent, or to anyone. Returns the round."""
    return await challenge(player, Terms(game, stake=stake, best_of=best_of), opponent)


def _urgency(table: Listed) -> tuple[int, int]:
    """Rounds that wait for the player, challenges to them from the largest down, then the rest."""
    if table.state in ("challenged", "reserved", "invited"):
        return 1, -table.stake
    return (0 if table.state == "my move" else 2), 0


def _listed(table: Seating) -> Listed:
    row, (other, more) = table.row, company(table)
    is_filling = row.state == "offered" and not table.party.is_challenge
    return Listed(
        round=row.id,
        game=row.game,
        other=other,
        more=more,
        state=_state(table),
        stake=row.stake,
        net=table.net,
        best_of=table.best_of,
        score=table.score,
        ending="forfeited" if table.in_series and table.in_series.was_given_up else table.refusal,
        seats_left=sum(seat.state == "open" for seat in row.seats) if is_filling else None,
        seats=len(row.seats),
        place=table.own.place if table.own and len(row.seats) > 2 else None,
    )


def _state(table: Seating) -> State:
    if table.row.state == "open":
        return "my move" if table.my_move else "their move"
    if table.row.state != "offered":
        return "done"
    if table.has_sat:
        return "offered"
    if table.own:
        return "challenged" if table.party.is_challenge else "reserved"
    return "open to all"


class _Common(Struct, frozen=True):
    offers: list[tuple[int | None, Listed]]  # open to all, each with its challenger
    players: list[Opponent]
    crowd: Crowd
    rooms: dict[int, str]  # of the latest to arrive
    chat: list[Post]
    may_chat: bool


class _Own(Struct, frozen=True):
    bankroll: int
    tables: list[Listed]
    results: list[Listed]
    records: dict[int, HeadToHead]
    rivals: list[Opponent]
    blocked: frozenset[int]
    avoided: frozenset[int]  # by a block either way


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
        self._common = await player.hall.common.read(_common, fresh=not is_news)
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
        return [post for post in self._common.chat if post.player not in self._own.blocked]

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
        """The latest others to arrive: the name of each, and the room that they are in."""
        latest = self._common.crowd.latest[: count + 1]
        others = [seen for seen in latest if seen.player != self._player.id]
        return [(seen.name, seen.place) for seen in others[:count]]

    def record_against(self, other: Opponent) -> HeadToHead | None:
        return self._own.records.get(other.id)

    def whereabouts(self, other: Opponent) -> str:
        """Empty if they are not on."""
        rooms = self._common.rooms
        if other.id in rooms:
            return room_title(rooms[other.id])
        return "in the hall" if other.is_on and len(rooms) == _PLAYERS_LISTED else ""

    def _list_tables(self, offers: list[tuple[int | None, Listed]]) -> None:
        own = {table.round for table in self._own.tables}
        hidden = {self._player.id, *self._own.avoided}
        self.tables = self._own.tables + [
            offer for by, offer in offers if by not in hidden and offer.round not in own
        ]

    def _list_players(self) -> None:
        """The player's chief rivals, and the latest callers. Those who are on come first."""
        rivals = {each.id: each for each in self._own.rivals}
        found = rivals | {each.id: each for each in self._common.players}
        for player in (self._player.id, *self._own.blocked):
            found.pop(player, None)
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
        rooms={seen.player: seen.place for seen in crowd.latest},
        chat=posts.latest(tx, "lobby", _CHAT_LINES),
        may_chat=posts.is_open(tx, "lobby"),
    )


def _offers(tx: Tx, count: int) -> list[tuple[int | None, Listed]]:
    found = seating.open_offers(tx, count)
    return [(parties.host_at(each.party, each.row), _listed(each)) for each in found]


def _invited(tx: Tx, player: int) -> list[Listed]:
    found = (
        seating.for_player(tx, player, each.round) for each in invitations.standing(tx, player)
    )
    return [replace(_listed(each), state="invited") for each in found if each and not each.own]


def _own(tx: Tx, player: int) -> _Own:
    records = opponents.records(tx, player)
    rivals = map(partial(opponents.get, tx), list(records)[:_RIVALS_FIRST])
    ended = [*seating.refused(tx, player), *seating.results(tx, player)]
    return _Own(
        bankroll=ledger.bankroll(tx, player),
        tables=sorted(
            [*map(_listed, seating.tables_of(tx, player)), *_invited(tx, player)], key=_urgency
        ),
        results=list(map(_listed, sorted(ended, key=lambda each: -each.row.moved))),
        records=records,
        rivals=[each for each in rivals if each],
        blocked=blocks.blocked_by(tx, player),
        avoided=blocks.kept_apart_from(tx, player),
    )
