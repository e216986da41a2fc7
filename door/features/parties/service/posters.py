"""What is said of a table to those who might come: who, what, the stake and the seats left."""

from msgspec import Struct

from door.base.text import counted, dollars
from door.core.accounts import players
from door.core.round_state import RoundRow
from door.core.rounds import parties, seating, series
from door.db.tx import Tx
from engine.games import GAMES


class Poster(Struct, frozen=True):
    round: int
    party: int
    host: int | None
    host_name: str
    game: str
    stake: int
    best_of: int
    seats_left: int | None  # None once the round has begun
    sitters: tuple[int, ...]

    @property
    def title(self) -> str:
        return GAMES[self.game].title

    @property
    def terms(self) -> str:
        """Such as "Poker Dice for $5"."""
        length = f", best of {self.best_of}," if self.best_of > 1 else ""
        return f"{self.title}{length} for {dollars(self.stake)}"

    @property
    def room(self) -> str:
        if self.seats_left is None:
            return "under way"
        return f"{counted(self.seats_left, 'seat')} left" if self.seats_left else "full"


def poster_of(tx: Tx, row: RoundRow) -> Poster:
    party = parties.get(tx, row.party)
    host, in_series = parties.host_at(party, row), series.of_round(tx, row.id)
    left = sum(seat.state == "open" for seat in row.seats) if row.state == "offered" else None
    return Poster(
        *(row.id, party.id, host, players.name_of(tx, host) or "Someone", row.game),
        stake=row.stake,
        best_of=in_series.before.best_of if in_series else 1,
        seats_left=left,
        sitters=tuple(filter(None, row.players)),
    )


def public_posters(tx: Tx, count: int) -> list[Poster]:
    """Of tables with an open seat: first the live ones with somebody there, then the newest."""
    tables = seating.open_offers(tx, count)
    tables.sort(key=lambda each: (not each.other_is_on, not each.party.is_live, -each.row.id))
    return [poster_of(tx, each.row) for each in tables]
