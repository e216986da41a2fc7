"""Each round's grade, and the skill rating that a player's latest grades add up to."""

from msgspec import Struct

from door.core.round_state import RoundRow
from door.db.tx import Tx
from engine.games import GAMES
from engine.rating import ByChoices
from engine.rating.scale import skill_rating


class KeptGrade(Struct, frozen=True):
    """The totals of an `engine.grade.Grade`."""

    choices: int
    best: int
    cost: float
    counted: int
    charge: float
    rating: int


def keep(tx: Tx, row: RoundRow, grade: KeptGrade | None) -> None:
    """In place of any earlier grade of the round."""
    assert row.player0 is not None
    tx.run("DELETE FROM grades WHERE round = ?", row.id)
    if grade:
        tx.run(
            "INSERT INTO grades VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(row.id, row.player0, row.game, row.season),
            *(grade.choices, grade.best, grade.cost, grade.counted, grade.charge, grade.rating),
        )
    if grade and row.kind == "house" and row.state == "done" and row.unaided is None:
        sql = "UPDATE rounds SET choices = ?, best_choices = ? WHERE id = ?"
        tx.run(sql, grade.choices, grade.best, row.id)
    rate(tx, row.player0, row.game, since=row.season)


def rate(tx: Tx, player: int, game: str, since: int) -> None:
    """Work out the player's rating for that season, and for each that has followed it."""
    sql = "DELETE FROM ratings WHERE player = ? AND kind = ? AND season >= ?"
    tx.run(sql, player, game, since)
    for (season,) in tx.rows("SELECT id FROM seasons WHERE id >= ?", since):
        if figures := figures_for(tx, player, game, season):
            sql = "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
            tx.run(sql, player, game, season, *figures)


def figures_for(
    tx: Tx, player: int, game: str, season: int
) -> tuple[int, int, None, bool, bool] | None:
    """The rest of the season's row of `ratings`; None without play in that season.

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
    return rating, choices, None, choices >= scale.enough, this_season >= scale.enough
