"""A round as a row: reading it, and writing each step against its revision."""

from typing import Literal

from msgspec import Struct

from door.base.errors import Stale
from door.core.rounds import free
from door.db.tx import Tx
from door.features.ratings.store import queue
from engine.games import GAMES
from engine.record import dump_record
from engine.round import Round

Kind = Literal["house", "daily", "live", "ladder"]
UNFINISHED = "state IN ('offered', 'open')"  # worded as the index on it is
LIVE_RESULT = "kind = 'live' AND net IS NOT NULL AND state = 'done'"  # and this as its indexes are
# Of player ?1, from time ?2 on. With an OR of the seats, SQLite would read all that they played.
OWN_RESULTS_SINCE = f"""id IN (
    SELECT id FROM rounds WHERE player0 = ?1 AND moved >= ?2 AND {LIVE_RESULT} UNION ALL
    SELECT id FROM rounds WHERE player1 = ?1 AND moved >= ?2 AND {LIVE_RESULT})"""


class RoundRow(Struct, frozen=True):
    id: int
    game: str
    kind: Kind
    state: str
    player0: int | None
    player1: int | None
    record: str
    revision: int
    turn: int | None
    held: int
    net: int | None
    score: int | None
    level: int
    unaided: int | None
    day: str | None
    season: int
    moved: float


class Step(Struct, frozen=True):
    """How a round stands after a move: a copy, as the store writes it a moment later."""

    game: str
    record: str
    turn: int | None  # None once it is over
    staked: int
    returned: int
    held: int
    winner: int | None
    streak_winner: int | None
    score: int | None
    rolled: tuple[str, ...]
    next_first: int | None  # in a game that carries the seat over
    feats: tuple[str, ...] = ()  # seat 0's, once it is over
    given_up: bool = False  # it is over, but was not played out

    @classmethod
    def of(cls, played: Round) -> "Step":
        game = played.game
        return cls(
            game=game.key,
            record=dump_record(played.record()),
            turn=played.turn,
            staked=game.staked,
            returned=game.returned,
            held=0 if played.over else game.on_table(),
            winner=game.winner,
            streak_winner=game.streak_winner(),
            score=played.result().get("score"),
            rolled=tuple(played.rolled),
            next_first=played.next_first(),
            feats=_feats(played),
            given_up=was_given_up(played),
        )

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def net(self) -> int | None:
        return self.returned - self.staked if self.over else None


def was_given_up(played: Round) -> bool:
    return played.over and played.game.events[-1].kind in ("quit", "forfeit")


def _feats(played: Round) -> tuple[str, ...]:
    if not (played.over and played.game.feats):
        return ()
    view = played.view(0)
    return tuple(feat.key for feat in played.game.feats if feat.is_done(view))


_COLUMNS = ", ".join(RoundRow.__struct_fields__)


def select(tx: Tx, where: str, *values: object) -> list[RoundRow]:
    return [RoundRow(*row) for row in tx.rows(f"SELECT {_COLUMNS} FROM rounds {where}", *values)]


def get(tx: Tx, round_id: int) -> RoundRow | None:
    return next(iter(select(tx, "WHERE id = ?", round_id)), None)


def insert(
    tx: Tx, step: Step, kind: Kind, players: tuple[int, int | None], level: int, day: str | None
) -> RoundRow:
    state = "offered" if kind == "live" else "done" if step.over else "open"
    row = tx.rows(
        f"""INSERT INTO rounds (game, kind, state, player0, player1, record, revision, turn, held,
                                net, score, level, day, season, began, moved)
            VALUES (?, ?, ?, ?, ?, ?, 1, ?, ?, ?, ?, ?, ?, (SELECT season FROM hall), ?13, ?13)
            RETURNING {_COLUMNS}""",
        *(step.game, kind, state, *players, step.record, step.turn, step.held),
        *(step.net, step.score, level, day, tx.now),
    )
    return _to_be_graded(tx, RoundRow(*row[0]))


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
        free.count_growth(tx, before.player0, before.record, step.record)
    return _to_be_graded(tx, RoundRow(*row))


def _to_be_graded(tx: Tx, row: RoundRow) -> RoundRow:
    if row.state == "done" if row.kind == "live" else GAMES[row.game].rated_by:
        queue.add(tx, row.id)
    return row


def close_unplayed(tx: Tx, round_id: int, state: Literal["lapsed", "withdrawn"]) -> None:
    closed = tx.rows(
        f"""UPDATE rounds SET state = ?, revision = revision + 1, turn = NULL, held = 0, moved = ?
            WHERE id = ? RETURNING {_COLUMNS}""",
        *(state, tx.now, round_id),
    )
    _to_be_graded(tx, RoundRow(*closed[0]))


def has_any(tx: Tx, player: int) -> bool:
    """Whether they have begun a round, or sat down to another's."""
    sql = """SELECT EXISTS (SELECT 1 FROM rounds WHERE player0 = ?1)
                 OR EXISTS (SELECT 1 FROM rounds WHERE player1 = ?1
                            AND state NOT IN ('offered', 'withdrawn'))"""
    return bool(tx.value(sql, player))
