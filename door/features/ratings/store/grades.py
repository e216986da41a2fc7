"""Taking a round off the queue, and keeping what it does to its players' ratings."""

import json
from typing import TYPE_CHECKING

from msgspec import Struct

from door.core.round_state import NO_SEASON, RoundRow
from door.core.rounds import rows
from door.db.tx import Tx
from door.features.ratings.store import mistakes, queue, results, standings
from door.features.ratings.store.standings import Figures
from door.features.scores.store.stats import LIVE
from engine.games import GAMES
from engine.rating import ByChoices
from engine.rating.scale import skill_rating

if TYPE_CHECKING:
    from engine.grade import Grade

_TITLES_OPEN = 86400  # seconds after a season's end in which its last rounds may yet be graded


class Waiting(Struct, frozen=True):
    row: RoundRow
    hints: list[int] | None  # the moves that were hinted; None if it was not noted which

    @property
    def kind(self) -> str:
        """Of the rating that it counts for."""
        return LIVE if self.row.kind == "live" else self.row.game

    @property
    def is_by_choices(self) -> bool:
        return standings.is_by_choices(self.kind)


def waiting(tx: Tx, round_id: int) -> Waiting | None:
    if (row := rows.get(tx, round_id)) is None:
        return None
    if row.unaided is None:
        return Waiting(row, [])
    hints = tx.value("SELECT hints FROM rounds WHERE id = ?", round_id)
    return Waiting(row, json.loads(hints) if hints else None)


def keep(tx: Tx, graded: Waiting, grade: "Grade | None", places: results.Places | None) -> None:
    """With the grade of its choices, or its places. One that has changed since stays queued."""
    row = graded.row
    if waiting(tx, row.id) != graded or not queue.remove(tx, row.id):
        return
    replace_marks(tx, graded, grade, places)
    ended = tx.value("SELECT ended FROM seasons WHERE id = ?", row.season)
    if ended is not None and row.moved <= ended and tx.now < ended + _TITLES_OPEN:
        standings.crown(tx, row.season, graded.kind)


def replace_marks(
    tx: Tx, graded: Waiting, grade: "Grade | None", places: results.Places | None
) -> None:
    """With neither a grade nor places, the round then counts for nothing."""
    row = graded.row
    if graded.is_by_choices and row.owner is not None:
        _keep_grade(tx, row, grade)
        made = grade.mistakes[: mistakes.KEPT] if grade and row.state != "open" else []
        mistakes.keep(tx, row, made)
    elif graded.kind in standings.kinds() and row.season != NO_SEASON:
        results.keep(tx, row, places)


def _keep_grade(tx: Tx, row: RoundRow, grade: "Grade | None") -> None:
    """In place of any earlier grade of the round."""
    assert row.owner is not None
    tx.run("DELETE FROM grades WHERE round = ?", row.id)
    if grade and grade.rating is not None:
        if row.season != NO_SEASON:
            tx.run(
                "INSERT INTO grades VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                *(row.id, row.owner, row.game, row.season),
                *(grade.choices, grade.best, grade.cost, grade.counted, grade.charge, grade.rating),
            )
        if row.kind == "house" and row.state == "done" and row.unaided is None:
            sql = "UPDATE rounds SET choices = ?, best_choices = ? WHERE id = ?"
            tx.run(sql, grade.choices, grade.best, row.id)
    standings.rewrite(tx, row.owner, row.game, row.season, figures_for)


def figures_for(tx: Tx, player: int, game: str, season: int) -> Figures | None:
    """By choices. None without play in that season.

    It reads whole rounds, latest first, until it has the game's window of choices.
    """
    scale = GAMES[game].rated_by
    assert isinstance(scale, ByChoices)
    latest = tx.rows(
        """SELECT season, counted, charge FROM grades WHERE player = ? AND game = ? AND season <= ?
           ORDER BY season DESC, round DESC LIMIT ?""",
        *(player, game, season, scale.window),
    )
    if not latest or latest[0][0] != season:
        return None
    choices, this_season, charged = 0, 0, 0.0
    for began_in, counted, charge in latest:
        choices += counted
        charged += charge
        if began_in == season:
            this_season = choices
        if choices >= scale.window:
            break
    rating = skill_rating(scale, charged, choices)
    settled, contends = choices >= scale.enough, this_season >= scale.enough
    return Figures(rating, choices, None, settled, contends)
