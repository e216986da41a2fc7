"""The rounds between callers that one may look at: the public ones, and one's own parties'."""

from msgspec import Struct

from door.core.round_state import RoundRow, Seat
from door.core.rounds import chat, parties, rows, seating, series
from door.core.rounds.rows import UNFINISHED
from door.core.rounds.seating import NOBODY
from door.core.rounds.series import SeriesRound
from door.db.tx import Tx

_LATEST_PARTIES = 20  # of a player's private ones, whose results are listed

# Each of these is for a query on `rounds`, in which ?1 is the viewer.
_IN_PLAY = f"kind = 'live' AND {UNFINISHED} AND state = 'open'"
_FINISHED = f"{rows.LIVE_RESULT} AND {series.IS_LAST}"
_LATEST = "ORDER BY moved DESC, id DESC LIMIT ?2"
_SEATS_ON = "(SELECT count(*) FROM seats JOIN calls USING (player) WHERE round = rounds.id)"
# Nobody in it is banned, and the sysop has not removed all but one.
_FIT_TO_LIST = """(SELECT count(coalesce(player, seats.level)) > 1 AND NOT total(banned) FROM seats
                   LEFT JOIN players ON players.id = player WHERE round = rounds.id)"""
_IS_PUBLIC = "(SELECT is_public FROM parties WHERE parties.id = party)"
_OWN_PRIVATE = """SELECT parties.id FROM party_members JOIN parties ON parties.id = party
                  WHERE player = ?1 AND NOT is_removed AND NOT is_public"""
_IS_MEMBER = """EXISTS (SELECT 1 FROM party_members
                        WHERE party = rounds.party AND player = ?1 AND NOT is_removed)"""
_HAS_SEAT = "EXISTS (SELECT 1 FROM seats WHERE round = rounds.id AND player = ?1)"
_MAY_SEE = f"({_IS_PUBLIC} OR {_IS_MEMBER} OR {_HAS_SEAT})"
_MAY_FIND = f"({_HAS_SEAT} OR {_FIT_TO_LIST} AND ({_IS_PUBLIC} OR {_IS_MEMBER}))"


class Facts(Struct, frozen=True):
    """All that is known of a table apart from its play. It has no die in it, and no code."""

    round: int
    party: int
    is_public: bool
    game: str
    state: str
    seats: tuple[Seat, ...]
    names: tuple[str, ...]  # empty for a character, or a player who has been removed
    are_on: tuple[bool, ...]
    next_round: int | None  # the party's next to have begun, once this one is done
    in_series: SeriesRound | None
    seconds_a_move: int | None  # if a turn clock is running
    due: float | None  # by that clock

    @property
    def people(self) -> frozenset[int]:
        return frozenset(seat.player for seat in self.seats if seat.player is not None)

    def is_there(self, seat: int) -> bool:
        """A character always is."""
        return self.are_on[seat] or self.seats[seat].level is not None


class PartyFacts(Struct, frozen=True):
    """Where a party has got to, whichever of its rounds is being watched."""

    round: int  # its latest, which may only be offered
    stake: int
    seated: frozenset[int]  # in that round, with those for whom a seat is kept
    has_open_seat: bool
    has_room: bool  # for one more in its next round
    asking: frozenset[int]  # for that room
    removed: frozenset[int]
    last_line: int  # of its chat


def begun(tx: Tx, round_id: int) -> RoundRow | None:
    """It does not ask who may see it."""
    where = "WHERE id = ? AND kind = 'live' AND state NOT IN ('offered', 'withdrawn')"
    return next(iter(rows.select(tx, where, round_id)), None)


def seen_by(tx: Tx, viewer: int, round_id: int) -> RoundRow | None:
    """One that is not theirs to see is no different from one that never was."""
    is_allowed = tx.value(f"SELECT 1 FROM rounds WHERE id = ?2 AND {_MAY_SEE}", viewer, round_id)
    return begun(tx, round_id) if is_allowed else None


def found_by(tx: Tx, viewer: int, round_id: int) -> Facts | None:
    """For one who has only its number. A round that none of their lists would show has none."""
    where = f"WHERE id = ?2 AND kind = 'live' AND state IN ('open', 'done') AND {_MAY_FIND}"
    return next((facts(tx, row) for row in rows.select(tx, where, viewer, round_id)), None)


def is_member(tx: Tx, player: int, round_id: int) -> bool:
    """Of its party, if that is a table of friends."""
    has_code = "(SELECT code NOT NULL FROM parties WHERE parties.id = party)"
    sql = f"SELECT 1 FROM rounds WHERE id = ?2 AND {has_code} AND {_IS_MEMBER}"
    return bool(tx.value(sql, player, round_id))


def in_play(tx: Tx, member: int | None, count: int) -> list[RoundRow]:
    """The public ones, or else that member's private ones. Those with more on come first."""
    whose = _IS_PUBLIC if member is None else f"NOT {_IS_PUBLIC} AND {_IS_MEMBER}"
    where = f"""WHERE {_IN_PLAY} AND {whose} AND {_FIT_TO_LIST}
                ORDER BY min({_SEATS_ON}, 2) DESC, id LIMIT ?2"""
    return rows.select(tx, where, member, count)


def finished(tx: Tx, member: int | None, count: int) -> list[RoundRow]:
    """Likewise, the latest first. A series is there once, by its last round."""
    index, whose = "live_results", _IS_PUBLIC
    if member is not None:
        index = "rounds_by_party"
        whose = f"party IN ({_OWN_PRIVATE} ORDER BY party DESC LIMIT {_LATEST_PARTIES})"
    where = f"INDEXED BY {index} WHERE {_FINISHED} AND {whose} AND {_FIT_TO_LIST} {_LATEST}"
    return rows.select(tx, where, member, count)


def has_private_party(tx: Tx, player: int) -> bool:
    return bool(tx.value(f"{_OWN_PRIVATE} LIMIT 1", player))


def count_live(tx: Tx) -> int:
    """The public tables at which two or more are on."""
    sql = f"SELECT count(*) FROM rounds WHERE {_IN_PLAY} AND {_IS_PUBLIC} AND {_SEATS_ON} > 1"
    return int(tx.value(sql))


def finished_by(tx: Tx, viewer: int, player: int, count: int) -> list[RoundRow]:
    """Hidden rounds are left out before the limit, or a short list would betray them."""
    theirs = f"""SELECT id FROM seats AS own INDEXED BY seats_paid
                 CROSS JOIN rounds ON rounds.id = own.round
                 WHERE own.player = ?3 AND own.payout IS NOT NULL AND {series.IS_LAST}
                     AND {_MAY_FIND}
                 ORDER BY ended DESC, round DESC LIMIT ?2"""
    return rows.select(tx, f"WHERE id IN ({theirs}) {_LATEST}", viewer, count, player)


def facts(tx: Tx, row: RoundRow) -> Facts:
    table = seating.seating_at(tx, NOBODY, row)
    in_series, clock = table.in_series, table.clock if row.state == "open" else None
    return Facts(
        round=row.id,
        party=table.party.id,
        is_public=table.party.is_public,
        game=row.game,
        state=row.state,
        seats=row.seats,
        names=table.names,
        are_on=table.are_on,
        next_round=(in_series and in_series.next_round) or _played_next(tx, row),
        in_series=in_series,
        seconds_a_move=clock.terms.seconds if clock and clock.due else None,
        due=clock.due if clock else None,
    )


def party_facts(tx: Tx, party_id: int) -> PartyFacts:
    party, row = parties.get(tx, party_id), parties.current_round(tx, party_id)
    assert row is not None
    people = frozenset(filter(None, row.players))
    removed = tx.rows("SELECT player FROM party_members WHERE party = ? AND is_removed", party.id)
    return PartyFacts(
        round=row.id,
        stake=row.stake,
        seated=people if row.state in ("offered", "open", "done") else frozenset(),
        has_open_seat=row.state == "offered" and any(seat.state == "open" for seat in row.seats),
        has_room=not party.is_challenge and len(people) < party.seats,
        asking=frozenset(parties.waiting(tx, party.id)),
        removed=frozenset(player for (player,) in removed),
        last_line=chat.last_id(tx, party.id),
    )


def round_before(tx: Tx, in_series: SeriesRound) -> int | None:
    earlier = (
        each.round for each in series.chain(tx, in_series.round) if each.round < in_series.round
    )
    return max(earlier, default=None)


def _played_next(tx: Tx, row: RoundRow) -> int | None:
    if row.state != "done":
        return None
    sql = "SELECT min(id) FROM rounds WHERE party = ? AND id > ? AND state IN ('open', 'done')"
    later: int | None = tx.value(sql, row.party, row.id)
    return later
