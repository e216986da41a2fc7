"""Holding each rating to the grades or the results behind it, and those to their rounds."""

from collections.abc import Iterator

from door.db.tx import Tx
from door.features.ratings.store import grades, results, standings
from door.features.ratings.store.latest import LATEST_OF_EACH


def rating_faults(tx: Tx) -> Iterator[str]:
    for (round_id,) in tx.rows(
        """SELECT id FROM grades JOIN rounds ON id = round
           WHERE player IS NOT player0 OR grades.game != rounds.game OR state = 'void'
           UNION SELECT round FROM results JOIN rounds ON rounds.id = round
           WHERE player IS NOT player0 AND player IS NOT player1 OR state = 'void'"""
    ):
        yield f"Round {round_id} counts for a rating that it should not."
    for name, player, kind, season in tx.rows(
        """SELECT name, player, kind, season FROM players JOIN (
               SELECT player, kind, season FROM ratings
               UNION SELECT player, game, season FROM grades
               UNION SELECT player, kind, season FROM results) ON id = player"""
    ):
        if kind in standings.kinds() and not _is_borne_out(tx, player, kind, season):
            title = standings.title_of(kind)
            yield f"{name} has a rating at {title} that season {season}'s rounds do not give."
    latest = set(tx.rows(f"{LATEST_OF_EACH} GROUP BY player, kind"))
    if latest != set(tx.rows("SELECT * FROM latest_ratings")):
        yield "The order of the ratings is not kept as the ratings give it."
    counted, kept = f"{results.RIVALS} {results.EACH}", "SELECT * FROM rivals"
    for (name,) in tx.rows(
        f"""SELECT name FROM players WHERE id IN (
                SELECT player FROM ({counted} EXCEPT {kept}) UNION
                SELECT player FROM ({kept} WHERE wins + losses + draws != 0 EXCEPT {counted}))"""
    ):
        yield f"{name} has a head-to-head record that their results do not give."


def _is_borne_out(tx: Tx, player: int, kind: str, season: int) -> bool:
    source = grades if standings.is_by_choices(kind) else results
    kept = tx.row(
        """SELECT rating, basis, deviation, settled, contends FROM ratings
           WHERE player = ? AND kind = ? AND season = ?""",
        *(player, kind, season),
    )
    return bool(kept == source.figures_for(tx, player, kind, season))
