"""Who won a round that is rated by results, and how much that should count."""

from itertools import takewhile

from door.core.round_state import RoundRow
from door.db.tx import Tx
from door.features.ratings.store import results
from door.features.ratings.store.results import NewResult
from door.features.scores.store.stats import LIVE
from engine.games import GAMES
from engine.levels import STRONGEST
from engine.rating import ByResults
from engine.rating.glicko import Result, Strength
from engine.round import Round

WIN, DRAW, LOSS = 1.0, 0.5, 0.0
_LONGEST_RUN = 10  # a result that follows so many like it counts for nothing
_OUTGROWN = 100  # this far above the strongest opponent, wins over the weaker ones stop counting


def score_of(row: RoundRow, played: Round) -> float | None:
    """Seat 0's, or None if there is no result. Whoever left a round unfinished has lost it."""
    if row.state == "done":
        return {0: WIN, 1: LOSS, None: DRAW}[played.game.winner]
    if row.state == "lapsed" or (row.state == "open" and row.kind != "live"):
        return LOSS if played.turn == 0 else WIN
    return None


def keep(tx: Tx, row: RoundRow, score: float | None) -> None:
    """In place of any earlier result of the round."""
    results.remove(tx, row.id)
    if score is None or row.player0 == row.player1:
        return
    found = _between_callers(tx, row, score) if row.kind == "live" else [_at_house(tx, row, score)]
    for new in found:
        results.add(tx, new)


def _at_house(tx: Tx, row: RoundRow, score: float) -> NewResult:
    rated_by = GAMES[row.game].rated_by
    assert isinstance(rated_by, ByResults) and row.player0 is not None
    own = results.strength_of(tx, row.player0, row.game, row.moved)
    has_outgrown = row.level != STRONGEST and own.rating > rated_by.opponents[STRONGEST] + _OUTGROWN
    is_unearned = score != LOSS and (row.unaided is not None or has_outgrown)
    opponent = Strength(rated_by.opponents[row.level], deviation=0)
    result = Result(opponent, score, weight=0.0 if is_unearned else 1.0)
    return NewResult(row.id, row.player0, row.game, row.season, row.moved, None, row.level, result)


def _between_callers(tx: Tx, row: RoundRow, score: float) -> list[NewResult]:
    """Each is rated against the other as they stood before. One may have been deleted."""
    found = []
    for player, opponent, own in (
        (row.player0, row.player1, score),
        (row.player1, row.player0, WIN - score),
    ):
        if player is not None:
            theirs = results.strength_of(tx, opponent, LIVE, row.moved)
            result = Result(theirs, own, _weight(tx, player, opponent, own))
            found.append(
                NewResult(row.id, player, LIVE, row.season, row.moved, opponent, 0, result)
            )
    return found


def _weight(tx: Tx, player: int, opponent: int | None, score: float) -> float:
    """Halved by each like result since the pair's last of another kind; a draw breaks no run.

    A run of any length then counts for less than two wins, and it takes a loss to start another.
    """
    latest = tx.rows(
        """SELECT score FROM results WHERE opponent = ? AND player = ? AND (score != ?3 OR ?4 = ?3)
           ORDER BY id DESC LIMIT ?""",
        *(opponent, player, DRAW, score, _LONGEST_RUN),
    )
    run = len(list(takewhile(lambda earlier: earlier == (score,), latest)))
    return 0.5**run if run < _LONGEST_RUN else 0.0
