"""What the sysop's acts do to the totals, bests and titles."""

from collections.abc import Iterator

from msgspec import Struct

from door.core.round_state import RoundRow, Step
from door.core.rounds import rows, series
from door.db.tx import Tx
from door.features.news import store as news
from door.features.scores.headlines import EndedRichest
from door.features.scores.store import stats
from door.features.scores.store.stats import FACE_COLUMNS
from door.sysop import events, merging
from engine.games import GAMES
from engine.record import parse_record
from engine.round import restore

_COUNTED = "owner = ? AND season = ? AND kind = 'house' AND state = 'done'"
_TOTALS = ("rounds", "wins", "losses", "net", "points", *FACE_COLUMNS)


class _Best(Struct, frozen=True):
    value: int
    game: str
    round: int
    at: float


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
           WHERE owner IS NOT player OR bests.kind = 'win' AND net IS NOT value
               OR bests.kind NOT IN ('win', 'streak')
                   AND (score IS NOT value OR rounds.game IS NOT bests.kind)"""
    ):
        yield f"{name} has a best {kind} of {value}, which round {round_id} does not show."


@events.round_voided.handler
def _void(tx: Tx, row: RoundRow, reason: str) -> None:
    """Put totals, bests, streaks and titles as they would be had it never been played."""
    if row.kind not in ("house", "live"):  # no other kind adds to a total
        return
    step = _step(row)
    stats.take_back(tx, row, series.as_paid(tx, row, step))
    if row.kind == "live" or not step.over:
        return
    for kind in ("win", row.game):
        if (held := _best(tx, row, kind)) and held.round == row.id:
            _replace_best(tx, row, kind, _next_best(tx, row, kind))
    if stats.streak_change(row, step):
        _recount_streaks(tx, row)


def _step(row: RoundRow) -> Step:
    return Step.of(restore(parse_record(row.record)))


def _best(tx: Tx, row: RoundRow, kind: str) -> _Best | None:
    sql = "SELECT value, game, round, at FROM bests WHERE season = ? AND kind = ? AND player = ?"
    found = tx.row(sql, row.season, kind, row.owner)
    return _Best(*found) if found else None


def _next_best(tx: Tx, row: RoundRow, kind: str) -> _Best | None:
    if kind == "win":
        value, condition = "net", "net > 0 AND ?3 = 'win'"
    else:
        value, condition = "score", "score IS NOT NULL AND unaided IS NULL AND game = ?3"
    found = tx.row(
        f"""SELECT {value}, game, id, moved FROM rounds WHERE {_COUNTED} AND {condition}
            ORDER BY {value} DESC, moved, id LIMIT 1""",
        *(row.owner, row.season, kind),
    )
    return _Best(*found) if found else None


def _recount_streaks(tx: Tx, row: RoundRow) -> None:
    """A void win shortens a run, and a void loss joins two."""
    current, longest = _streaks(tx, row, row.game)
    sql = "UPDATE stats SET streak = ? WHERE season = ? AND game = ? AND player = ?"
    tx.run(sql, current, row.season, row.game, row.owner)
    held = _best(tx, row, "streak")
    if held and held.game != row.game:
        rivals = [held]
    elif held and (longest is None or longest.value < held.value):
        others = (_streaks(tx, row, game)[1] for game in GAMES if game != row.game)
        rivals = [best for best in others if best]
    else:
        rivals = []
    if longest:
        rivals.append(longest)
    best = max(rivals, key=lambda each: (each.value, -each.at), default=None)
    if best != held:
        _replace_best(tx, row, "streak", best)


def _streaks(tx: Tx, row: RoundRow, game: str) -> tuple[int, _Best | None]:
    """The player's run of wins now, and their longest of that season, if it is one to list."""
    current, longest = 0, None
    where = f"WHERE {_COUNTED} AND game = ? ORDER BY id"
    for each in rows.select(tx, where, row.owner, row.season, game):
        change = stats.streak_change(each, _step(each))
        current = 0 if change < 0 else current + change
        if current > (longest.value if longest else 1):
            longest = _Best(current, game, each.id, each.moved)
    return current, longest


def _replace_best(tx: Tx, row: RoundRow, kind: str, best: _Best | None) -> None:
    whose = (row.season, kind, row.owner)
    tx.run("DELETE FROM bests WHERE season = ? AND kind = ? AND player = ?", *whose)
    if best:
        sql = "INSERT INTO bests VALUES (?, ?, ?, ?, ?, ?, ?)"
        tx.run(sql, *whose, best.value, best.game, best.round, best.at)
    if tx.run("DELETE FROM fame WHERE season = ? AND kind = ? AND player = ?", *whose):
        _award_again(tx, row.season, kind)


def _award_again(tx: Tx, season: int, kind: str) -> None:
    """A title goes to whoever now leads, among the rounds that ended within the season."""
    tx.run(
        """WITH field AS (
               SELECT player, value FROM bests JOIN players ON id = player
               WHERE season = ?1 AND kind = ?2 AND NOT banned
                   AND at <= (SELECT ended FROM seasons WHERE id = ?1))
           INSERT INTO fame SELECT ?1, ?2, player, value FROM field
           WHERE value = (SELECT max(value) FROM field)
               AND player NOT IN (SELECT player FROM fame WHERE season = ?1 AND kind = ?2)""",
        *(season, kind),
    )
    tx.run(
        """DELETE FROM fame WHERE season = ?1 AND kind = ?2
               AND value < (SELECT max(value) FROM fame WHERE season = ?1 AND kind = ?2)""",
        *(season, kind),
    )
