"""A round as a row: reading it, and writing each step against its revision."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec.structs import replace

from door.base.errors import Stale
from door.core import events
from door.core.round_state import NO_SEASON, Kind, RoundRow, Seat, Step
from door.core.rounds import free, seats
from door.db.tx import Row, Tx
from engine.games import GAMES

UNFINISHED = "state IN ('offered', 'open')"  # worded as the index on it is
LIVE_RESULT = "kind = 'live' AND net IS NOT NULL AND state = 'done'"  # and this as its indexes are
# For a query on `rounds`, of player ?1: every round of theirs, and the live ones yet to end.
OF_PLAYER = "(owner = ?1 OR id IN (SELECT round FROM seats WHERE player = ?1))"
AT_TABLES = """id IN (SELECT round FROM seats INDEXED BY seats_unfinished
                      WHERE player = ?1 AND ended IS NULL)"""
# Their seats at the live rounds that are done, by the time that each `ended`.
OWN_RESULTS = """seats INDEXED BY seats_paid CROSS JOIN rounds ON rounds.id = seats.round
                 WHERE player = ?1 AND payout IS NOT NULL"""

_COLUMNS = ", ".join(field for field in RoundRow.__struct_fields__ if field != "seats")
_SEASON = f"""(SELECT iif((SELECT is_guest FROM players WHERE id = ?4), {NO_SEASON}, season)
               FROM hall)"""


def select(tx: Tx, where: str, *values: object) -> list[RoundRow]:
    return [_read(tx, row) for row in tx.rows(f"SELECT {_COLUMNS} FROM rounds {where}", *values)]


def each(tx: Tx, where: str, *values: int) -> Iterator[RoundRow]:
    """A few at a time, where there may be millions."""
    found = tx.db.execute(f"SELECT {_COLUMNS} FROM rounds {where}", values)
    return (_read(tx, row) for row in found)


def _read(tx: Tx, columns: Row) -> RoundRow:
    row = RoundRow(*columns)
    return row if row.party is None else replace(row, seats=seats.of_round(tx, row.id))


def get(tx: Tx, round_id: int) -> RoundRow | None:
    return next(iter(select(tx, "WHERE id = ?", round_id)), None)


def insert(
    tx: Tx, step: Step, kind: Kind, owner: int, level: int = 0, day: str | None = None
) -> RoundRow:
    """A round against the house."""
    row = tx.rows(
        f"""INSERT INTO rounds (game, kind, state, owner, record, revision, turn, held,
                                net, score, level, day, season, began, moved)
            VALUES (?, ?, ?, ?, ?, 1, ?, ?, ?, ?, ?, ?, {_SEASON}, ?12, ?12)
            RETURNING {_COLUMNS}""",
        *(step.game, kind, "done" if step.over else "open", owner, step.record, step.turn),
        *(step.held, step.net, step.score, level, day, tx.now),
    )
    return _changed(tx, row[0], free.ROUND_BYTES + len(step.record))


def offer(tx: Tx, step: Step, party: int, laid: Sequence[Seat]) -> RoundRow:
    """A round between callers. No die is rolled until it begins, so its record is the bet alone."""
    row = tx.rows(
        f"""INSERT INTO rounds (game, kind, state, party, record, revision, held, level,
                                season, began, moved)
            VALUES (?, 'live', 'offered', ?, ?, 1, ?, 0, (SELECT season FROM hall), ?5, ?5)
            RETURNING {_COLUMNS}""",
        *(step.game, party, step.record, step.staked, tx.now),
    )[0]
    seats.lay(tx, row[0], laid)
    return _changed(tx, row, free.ROUND_BYTES * len(laid))


def reseat(tx: Tx, offered: RoundRow, number: int, seat: Seat) -> RoundRow:
    seats.put(tx, offered.id, number, seat)
    sql = f"UPDATE rounds SET revision = revision + 1 WHERE id = ? RETURNING {_COLUMNS}"
    return _changed(tx, tx.rows(sql, offered.id)[0])


def update(tx: Tx, before: RoundRow, step: Step) -> RoundRow:
    """Raises Stale unless the round still stands exactly as in `before`."""
    # Naming the state in every step would have SQLite revisit each index that depends on it.
    state = "done" if step.over else "open"
    set_state = "" if state == before.state else f"state = '{state}',"
    row = tx.row(
        f"""UPDATE rounds SET {set_state} record = ?, revision = revision + 1, turn = ?, held = ?,
                net = ?, score = ?, moved = max(moved, ?)
            WHERE id = ? AND revision = ? RETURNING {_COLUMNS}""",
        *(step.record, step.turn, step.held, step.net, step.score, tx.now),
        *(before.id, before.revision),
    )
    if row is None:
        raise Stale
    if before.seats:
        seats.note_step(tx, before.id, step)
    if not step.staked:
        free.count_growth(tx, before.players[0], before.record, step.record)
    return _changed(tx, row, len(step.record) - len(before.record))


def _changed(tx: Tx, columns: Row, growth: int = 0) -> RoundRow:
    row = _read(tx, columns)
    if growth and (row.season == NO_SEASON or (row.seats and not row.held)):
        free.count_guest_bytes(tx, row.players, growth)
    events.round_changed(tx, row)
    return row


def close_unplayed(tx: Tx, round_id: int, state: Literal["lapsed", "withdrawn"]) -> None:
    closed = tx.rows(
        f"""UPDATE rounds SET state = ?, revision = revision + 1, turn = NULL, held = 0, moved = ?
            WHERE id = ? RETURNING {_COLUMNS}""",
        *(state, tx.now, round_id),
    )
    _changed(tx, closed[0])


def has_any(tx: Tx, player: int) -> bool:
    """Whether they have begun a round, or sat down to another's."""
    sql = """SELECT EXISTS (SELECT 1 FROM rounds WHERE owner = ?1)
                 OR EXISTS (SELECT 1 FROM seats WHERE player = ?1 AND state != 'reserved')"""
    return bool(tx.value(sql, player))


def games_played(tx: Tx, player: int) -> frozenset[str]:
    """Only a finished round between callers counts: they may never have sat at an open one."""
    sql = "SELECT EXISTS (SELECT 1 FROM rounds WHERE owner = ? AND game = ?)"
    # Only the latest, so that arriving costs a veteran no more than anyone else.
    in_company = f"SELECT game FROM {OWN_RESULTS} ORDER BY ended DESC LIMIT 100"
    begun = (game for game in GAMES if tx.value(sql, player, game))
    return frozenset((*begun, *(game for (game,) in tx.rows(in_company, player))))
