"""A round as a row: reading it, and writing each step against its revision."""

from typing import Literal

from door.base.errors import Stale
from door.core import events
from door.core.round_state import NO_SEASON, Kind, RoundRow, Step
from door.core.rounds import free
from door.db.tx import Tx
from engine.games import GAMES

UNFINISHED = "state IN ('offered', 'open')"  # worded as the index on it is
LIVE_RESULT = "kind = 'live' AND net IS NOT NULL AND state = 'done'"  # and this as its indexes are
# Of player ?1, from time ?2 on. With an OR of the seats, SQLite would read all that they played.
OWN_RESULTS_SINCE = f"""id IN (
    SELECT id FROM rounds WHERE owner = ?1 AND moved >= ?2 AND {LIVE_RESULT} UNION ALL
    SELECT id FROM rounds WHERE player1 = ?1 AND moved >= ?2 AND {LIVE_RESULT})"""


_COLUMNS = ", ".join(RoundRow.__struct_fields__)
_SEASON = f"""(SELECT iif((SELECT is_guest FROM players WHERE id = ?4), {NO_SEASON}, season)
               FROM hall)"""


def select(tx: Tx, where: str, *values: object) -> list[RoundRow]:
    return [RoundRow(*row) for row in tx.rows(f"SELECT {_COLUMNS} FROM rounds {where}", *values)]


def get(tx: Tx, round_id: int) -> RoundRow | None:
    return next(iter(select(tx, "WHERE id = ?", round_id)), None)


def insert(
    tx: Tx,
    step: Step,
    kind: Kind,
    players: tuple[int, int | None],
    level: int = 0,
    day: str | None = None,
) -> RoundRow:
    state = "offered" if kind == "live" else "done" if step.over else "open"
    row = tx.rows(
        f"""INSERT INTO rounds (game, kind, state, owner, player1, record, revision, turn, held,
                                net, score, level, day, season, began, moved)
            VALUES (?, ?, ?, ?, ?, ?, 1, ?, ?, ?, ?, ?, ?, {_SEASON}, ?13, ?13)
            RETURNING {_COLUMNS}""",
        *(step.game, kind, state, *players, step.record, step.turn, step.held),
        *(step.net, step.score, level, day, tx.now),
    )
    return _changed(tx, RoundRow(*row[0]), free.ROUND_BYTES + len(step.record))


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
    if not step.staked:
        free.count_growth(tx, before.owner, before.record, step.record)
    return _changed(tx, RoundRow(*row), len(step.record) - len(before.record))


def _changed(tx: Tx, row: RoundRow, growth: int = 0) -> RoundRow:
    if row.season == NO_SEASON:
        free.count_guest_bytes(tx, row.owner, growth)
    events.round_changed(tx, row)
    return row


def close_unplayed(tx: Tx, round_id: int, state: Literal["lapsed", "withdrawn"]) -> None:
    closed = tx.rows(
        f"""UPDATE rounds SET state = ?, revision = revision + 1, turn = NULL, held = 0, moved = ?
            WHERE id = ? RETURNING {_COLUMNS}""",
        *(state, tx.now, round_id),
    )
    _changed(tx, RoundRow(*closed[0]))


def has_any(tx: Tx, player: int) -> bool:
    """Whether they have begun a round, or sat down to another's."""
    sql = """SELECT EXISTS (SELECT 1 FROM rounds WHERE owner = ?1)
                 OR EXISTS (SELECT 1 FROM rounds WHERE player1 = ?1
                            AND state NOT IN ('offered', 'withdrawn'))"""
    return bool(tx.value(sql, player))


def games_played(tx: Tx, player: int) -> frozenset[str]:
    """Only a finished round between callers counts: they may never have sat at an open one."""
    sql = """SELECT EXISTS (SELECT 1 FROM rounds WHERE owner = ?1 AND game = ?2
                            AND (kind != 'live' OR state = 'done'))"""
    # Only the latest, so that arriving costs a veteran no more than anyone else.
    as_second = """SELECT game FROM rounds WHERE player1 = ? AND kind = 'live' AND net IS NOT NULL
                   ORDER BY moved DESC LIMIT 100"""
    begun = (game for game in GAMES if tx.value(sql, player, game))
    return frozenset((*begun, *(game for (game,) in tx.rows(as_second, player))))
