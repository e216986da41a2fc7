"""What the sysop's acts do to the ratings. Each is held to its rounds."""

import json
from collections.abc import Iterator

from door.core.round_state import RoundRow
from door.core.rounds import rows
from door.db.tx import Tx
from door.features.ratings.store import grades, mistakes, queue, results, standings
from door.features.spares import store as spares
from door.sysop import events


@events.round_voided.handler
def _void(tx: Tx, row: RoundRow, reason: str) -> None:
    """A title that its players hold from that season on goes to whoever now leads."""
    void = grades.waiting(tx, row.id)
    assert void is not None
    queue.remove(tx, row.id)
    grades.replace_marks(tx, void, None, None)
    for (season,) in tx.rows(
        """SELECT DISTINCT season FROM fame
           WHERE season >= ? AND kind = ? AND player IN (SELECT value FROM json_each(?))""",
        *(void.row.season, standings.TITLE + void.kind, json.dumps(void.row.players)),
    ):
        standings.crown(tx, season, void.kind)


@events.ending_undone.handler
def grade_again(tx: Tx, round_id: int) -> None:
    """For a round that was taken to be over, and is not."""
    found = grades.waiting(tx, round_id)
    if found and found.kind in standings.kinds():
        grades.replace_marks(tx, found, None, None)
        (queue.remove if found.row.day else queue.add)(tx, round_id)


@events.players_merged.handler
def _merge(tx: Tx, old: int, kept: int) -> None:
    """The two players' rounds are rated as one player's, less those against each other.

    Where both sat at one table, only the kept one's seat counts.
    """
    tx.run(
        """DELETE FROM results WHERE player = ?1
               AND EXISTS (SELECT 1 FROM results AS own WHERE own.round = results.round
                           AND own.player = ?2)""",
        *(old, kept),
    )
    tx.run("DELETE FROM results WHERE player IN (?1, ?2) AND opponent IN (?1, ?2)", old, kept)
    for table in ("grades", "slips", "results"):
        tx.run(f"UPDATE {table} SET player = ? WHERE player = ?", kept, old)
    tx.run("UPDATE results SET opponent = ? WHERE opponent = ?", kept, old)
    for kind in standings.kinds():
        _rate(tx, kept, kind, since=0)
        mistakes.trim(tx, kept, kind)


@events.hall_reset.handler
def _reset(tx: Tx) -> None:
    tx.clear("ungraded", "grades", "slips", "results", "ratings", "latest_ratings")


@events.moments.handler
def _moments() -> dict[str, str]:
    return {"results": "at"}


@events.seasons_undone.handler
def _fold_seasons(tx: Tx, kept: int, began: float) -> None:
    """The seasons after this one become part of it."""
    touched = tx.rows("SELECT DISTINCT player, kind FROM ratings WHERE season > ?", kept)
    for table in ("grades", "results"):
        tx.run(f"UPDATE {table} SET season = ?1 WHERE season > ?1", kept)
    for player, kind in touched:
        _rate(tx, player, kind, since=kept)


def _rate(tx: Tx, player: int, kind: str, since: int) -> None:
    if standings.is_by_choices(kind):
        standings.rewrite(tx, player, kind, since, grades.figures_for)
    else:
        results.rate(tx, player, kind, (since, 0))


@events.faults.handler
def _faults(tx: Tx) -> Iterator[str]:
    for (round_id,) in tx.rows(
        """SELECT id FROM grades JOIN rounds ON id = round
           WHERE player IS NOT owner OR grades.game != rounds.game OR state = 'void'
           UNION SELECT round FROM results JOIN rounds ON rounds.id = round
           WHERE state = 'void' OR player IS NOT owner AND NOT EXISTS (
               SELECT 1 FROM seats WHERE round = rounds.id AND player = results.player)"""
    ):
        yield f"Round {round_id} counts for a rating that it should not."
    yield from _unrated_faults(tx)
    for name, player, kind, season in tx.rows(
        """SELECT name, player, kind, season FROM players JOIN (
               SELECT player, kind, season FROM ratings
               UNION SELECT player, game, season FROM grades
               UNION SELECT player, kind, season FROM results) ON id = player"""
    ):
        if kind in standings.kinds() and not _is_borne_out(tx, player, kind, season):
            title = standings.title_of(kind)
            yield f"{name} has a rating at {title} that season {season}'s rounds do not give."
    # Beside max(), SQLite takes the other columns from the row that holds it.
    sql = "SELECT player, kind, max(season), settled, rating FROM ratings GROUP BY player, kind"
    if set(tx.rows(sql)) != set(tx.rows("SELECT * FROM latest_ratings")):
        yield "The order of the ratings is not kept as the ratings give it."


def _unrated_faults(tx: Tx) -> Iterator[str]:
    where = "WHERE id IN (SELECT round FROM unrated_seats INTERSECT SELECT round FROM results)"
    for row in rows.select(tx, where):
        rated = {
            (row.players[seat], row.players[other])
            for seat, others in spares.rated_against(tx, row).items()
            for other in others
        }
        if set(tx.rows("SELECT player, opponent FROM results WHERE round = ?", row.id)) - rated:
            yield f"Round {row.id} is rated against a guest or a linked account."


def _is_borne_out(tx: Tx, player: int, kind: str, season: int) -> bool:
    source = grades if standings.is_by_choices(kind) else results
    kept = tx.row(
        """SELECT rating, basis, deviation, settled, contends FROM ratings
           WHERE player = ? AND kind = ? AND season = ?""",
        *(player, kind, season),
    )
    due = source.figures_for(tx, player, kind, season)
    if due and source is results and kept == due._replace(settled=False):
        return True  # it has become provisional again, as they stayed away
    return bool(kept == due)
