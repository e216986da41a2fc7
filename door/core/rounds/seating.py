"""The rounds between callers, each with all that one player needs to see it."""

from msgspec import Struct

from door.base.text import with_others
from door.core import ledger
from door.core.round_state import RoundRow, Seat
from door.core.rounds import chat, parties, refusals, rows, series, turn_clock
from door.core.rounds.parties import Party
from door.core.rounds.rows import UNFINISHED
from door.core.rounds.series import IS_LAST, SeriesRound
from door.core.rounds.turn_clock import TurnClock
from door.db import locks
from door.db.tx import Tx

# Everyone's largest offer comes before anyone's second, so nobody can bury the rest.
FAIRLY = """row_number() OVER (
    PARTITION BY (SELECT min(player) FROM seats WHERE round = rounds.id AND state = 'taken')
    ORDER BY held DESC, id), held DESC"""
_HAS_OPEN_SEAT = "EXISTS (SELECT 1 FROM seats WHERE round = rounds.id AND state = 'open')"
_RESULTS_SHOWN = 3
NOBODY = 0  # is no player's number


class Seating(Struct, frozen=True):
    row: RoundRow
    party: Party
    seat: int  # theirs; without one, the first that is open
    own: Seat | None
    names: tuple[str, ...]  # by seat; empty for an open one, a character or a past player
    are_on: tuple[bool, ...]
    said: str  # the other's last line, at a table of two
    bankroll: int
    in_series: SeriesRound | None
    clock: TurnClock | None  # in a series, that of the round which it has reached
    refusal: refusals.Refusal

    @property
    def others(self) -> list[str]:
        """The names of the other people."""
        mine = self.seat if self.own else None
        return [name for seat, name in enumerate(self.names) if name and seat != mine]

    @property
    def other(self) -> str:
        """Such as "Ann", or "Ann and 3 others". Empty if there is nobody."""
        first, *rest = self.others or [""]
        return with_others(first, len(rest))

    @property
    def other_is_on(self) -> bool:
        mine = self.seat if self.own else None
        return any(is_on for seat, is_on in enumerate(self.are_on) if seat != mine)

    @property
    def has_sat(self) -> bool:
        return self.own is not None and self.own.has_sat

    @property
    def net(self) -> int:
        return self.own.net if self.own else 0

    @property
    def best_of(self) -> int:
        return self.in_series.before.best_of if self.in_series else 1

    @property
    def score(self) -> tuple[int, int]:
        """The rounds of the series won by this player, and by the other."""
        if self.in_series is None:
            return 0, 0
        won = self.in_series.tally(self.row).won
        return won[self.seat], won[1 - self.seat]

    @property
    def is_on_clock(self) -> bool:
        return self.clock is not None and self.clock.due is not None

    @property
    def my_move(self) -> bool:
        """Or a seat is reserved for them."""
        return self.own is not None and self.own.player in self.row.awaited


def for_player(tx: Tx, player: int, round_id: int) -> Seating | None:
    """Of a round at which they have a seat, or an offer at which they would be welcome."""
    row = rows.get(tx, round_id)
    if row is None or row.kind != "live":
        return None
    if player in row.players:
        return seating_at(tx, player, row)
    if row.state != "offered" or not parties.is_welcome(tx, row.party, player):
        return None
    found = seating_at(tx, player, row)
    is_anothers = found.party.is_challenge and row.seats[found.seat].state != "open"
    return None if is_anothers else found


def unfinished(tx: Tx, player: int) -> list[RoundRow]:
    """Their rounds and offers, in the order that they began, but for those that they have left."""
    found = rows.select(tx, f"WHERE {rows.AT_TABLES} ORDER BY id", player)
    return [row for row in found if row.seats[row.players.index(player)].state != "left"]


def tables_of(tx: Tx, player: int) -> list[Seating]:
    return [seating_at(tx, player, row) for row in unfinished(tx, player)]


def count_turns(tx: Tx, player: int) -> int:
    """The moves and the reserved seats that wait for them."""
    return sum(player in row.awaited for row in unfinished(tx, player))


def open_offers(tx: Tx, count: int) -> list[Seating]:
    """The public ones with an open seat, as anyone who has not sat down sees them."""
    where = f"""WHERE kind = 'live' AND {UNFINISHED} AND state = 'offered' AND {_HAS_OPEN_SEAT}
                AND (SELECT is_public FROM parties WHERE parties.id = party)
                ORDER BY {FAIRLY}, id DESC LIMIT ?"""
    return [seating_at(tx, NOBODY, row) for row in rows.select(tx, where, count)]


def latest_results(tx: Tx, player: int, count: int) -> list[RoundRow]:
    """A series is there once, by its last round. The latest first."""
    own = (
        f"SELECT id FROM {rows.OWN_RESULTS} AND {IS_LAST} ORDER BY ended DESC, round DESC LIMIT ?2"
    )
    return rows.select(tx, f"WHERE id IN ({own}) ORDER BY moved DESC, id DESC", player, count)


def results(tx: Tx, player: int) -> list[Seating]:
    """The rounds and matches that ended last, some perhaps while the player was away."""
    return [seating_at(tx, player, row) for row in latest_results(tx, player, _RESULTS_SHOWN)]


def refused(tx: Tx, player: int) -> list[Seating]:
    """Their last few offers that came to nothing, the latest first."""
    return [seating_at(tx, player, row) for row in refusals.of_player(tx, player)]


def last_between(tx: Tx, game: str, one: int, other: int) -> RoundRow | None:
    """Of the rounds that the two have played by themselves."""
    latest = f"""SELECT id FROM {rows.OWN_RESULTS} AND game = ?3 AND (
                     SELECT count(*) = 2 AND max(player = ?2) FROM seats WHERE round = id)
                 ORDER BY ended DESC, round DESC LIMIT 1"""
    return next(iter(rows.select(tx, f"WHERE id = ({latest})", one, other, game)), None)


def seating_at(tx: Tx, player: int, row: RoundRow) -> Seating:
    """It does not ask whether they may see it."""
    seat = row.seat_of(player)
    own = None if seat is None else row.seats[seat]
    if seat is None:
        seat = next((number for number, each in enumerate(row.seats) if each.state == "open"), 0)
    in_series = series.of_round(tx, row.id)
    has_gone_on = in_series and in_series.next_round
    clock = turn_clock.of_series(tx, row.id) if has_gone_on else turn_clock.of_round(tx, row)
    people = tx.rows(
        """SELECT coalesce(name, ''), process FROM seats LEFT JOIN players ON players.id = player
           LEFT JOIN calls USING (player) WHERE round = ? ORDER BY seat""",
        row.id,
    )
    is_pair = own is not None and len(row.seats) == 2
    return Seating(
        *(row, parties.get(tx, row.party), seat, own),
        names=tuple(name for name, _ in people),
        are_on=tuple(_is_on(tx, process, clock) for _, process in people),
        said=chat.last_line(tx, row, player, row.players[1 - seat]) if is_pair else "",
        bankroll=0 if player == NOBODY else ledger.bankroll(tx, player),
        in_series=in_series,
        clock=clock,
        refusal=refusals.cause_of(tx, row),
    )


def _is_on(tx: Tx, process: str | None, clock: TurnClock | None) -> bool:
    """A killed door's call is soon cleared away, but not soon enough for an agreed clock."""
    if process is None or clock is None or clock.plays_on:
        return process is not None
    return locks.is_running(tx.config, process)
