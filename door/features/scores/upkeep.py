"""What the sysop's acts do to the totals, bests and titles."""

from collections.abc import Iterator

from door.core.round_state import RoundRow, Step
from door.db.tx import Tx
from door.features.news import store as news
from door.features.scores.headlines import EndedRichest
from door.features.scores.store import recount, stats
from door.features.scores.store.stats import FACE_COLUMNS
from door.sysop import events, merging

_TOTALS = ("rounds", "wins", "losses", "net", "points", *FACE_COLUMNS)


@events.round_voided.handler
def _void(tx: Tx, row: RoundRow, reason: str) -> None:
    recount.leave_out(tx, row)


@events.result_undone.handler
def _result_undone(tx: Tx, row: RoundRow, step: Step) -> None:
    stats.take_back(tx, row, step)


@events.players_merged.handler
def _merge(tx: Tx, old: int, kept: int) -> None:
    merging.hand_over(tx, old, kept, "fame")
    tx.run(
        """DELETE FROM fame WHERE player = ?1 AND rowid NOT IN (
               SELECT min(rowid) FROM fame WHERE player = ?1 GROUP BY season, kind)""",
        kept,
    )
    # Neither run of wins was unbroken by the other's losses, so the streak starts again.
    tx.run("UPDATE stats SET streak = 0 WHERE player IN (?, ?)", old, kept)
    merging.add_up(tx, "stats", "season, game", [*_TOTALS], old, kept)
    tx.run(
        """INSERT INTO bests SELECT season, kind, ?, value, game, round, at FROM bests
           WHERE player = ? ON CONFLICT DO UPDATE
           SET value = excluded.value, game = excluded.game, round = excluded.round,
               at = excluded.at
           WHERE (excluded.value, at) > (value, excluded.at)""",
        *(kept, old),
    )


@events.spared_by_purge.handler
def _champions(tx: Tx) -> list[int]:
    return [player for (player,) in tx.rows("SELECT player FROM fame")]


@events.hall_reset.handler
def _reset(tx: Tx) -> None:
    tx.clear("stats", "bests", "fame", "rank_marks")


@events.moments.handler
def _moments() -> dict[str, str]:
    return {"bests": "at"}


@events.seasons_undone.handler
def _fold_seasons(tx: Tx, kept: int, began: float) -> None:
    tx.run("DELETE FROM fame WHERE season >= ?", kept)
    news.remove(tx, (item for item in news.of_kind(tx, EndedRichest) if item.at >= began))
    tx.run(
        f"""INSERT INTO stats (season, game, player, streak, {", ".join(_TOTALS)})
            SELECT ?1, game, player, streak, {", ".join(_TOTALS)} FROM stats
            WHERE season > ?1 ORDER BY season
            ON CONFLICT DO UPDATE SET streak = excluded.streak,
                {", ".join(f"{column} = {column} + excluded.{column}" for column in _TOTALS)}""",
        kept,
    )
    tx.run(
        """INSERT INTO bests (season, kind, player, value, game, round, at)
           SELECT ?1, kind, player, value, game, round, at FROM bests WHERE season > ?1
           ON CONFLICT DO UPDATE SET value = excluded.value, game = excluded.game,
               round = excluded.round, at = excluded.at WHERE excluded.value > value""",
        kept,
    )
    for table in ("stats", "bests"):
        tx.run(f"DELETE FROM {table} WHERE season > ?", kept)


@events.faults.handler
def _faults(tx: Tx) -> Iterator[str]:
    for name, kind, value, round_id in tx.rows(
        """SELECT name, bests.kind, value, round FROM bests
           JOIN players ON players.id = player LEFT JOIN rounds ON rounds.id = round
           WHERE player0 IS NOT player OR bests.kind = 'win' AND net IS NOT value
               OR bests.kind NOT IN ('win', 'streak')
                   AND (score IS NOT value OR rounds.game IS NOT bests.kind)"""
    ):
        yield f"{name} has a best {kind} of {value}, which round {round_id} does not show."
