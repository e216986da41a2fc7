"""What the other boards of the league have said, and what this one has to say."""

import hmac
from datetime import UTC, date, datetime, timedelta
from typing import Final, Literal

from msgspec import Struct

from door.base.config import Config, Hall
from door.db.tx import Tx
from door.features.daily.store import daily, ranks
from door.features.scores.store.high_scores import Best

Kind = Literal["richest", "yahtsee", "daily", "rating", "today"]

TEAM = 5  # the players that a board fields in each list; part of the message format
LEAGUE_GAME: Final = "yahtsee"  # the only game that a message has room for
QUIET_DAYS = 45  # a board not heard from for so long leaves the lists
DAILY_DAYS = 7  # how long a Daily that is over stays news
LAST_STAMP = 2**53 - 1
_CLOCKS_DIFFER = 3600  # seconds
_LISTED = "league = ?1 AND board != ?2 AND min(stamp / 1000, heard) >= ?3"


class Timing(Struct, frozen=True):
    """When a board's message was made, by its clock, and when it came, by ours."""

    stamp: int
    heard: float

    @property
    def stale(self) -> bool:
        return self.stamp / 1000 < self.heard - QUIET_DAYS * 86400

    def supersedes(self, held: "Timing | None") -> bool:
        if held is None or self.stamp > held.stamp:
            return True
        # A stamp from the far future must not silence a board whose clock is right again.
        horizon = self.heard + _CLOCKS_DIFFER
        return held.heard - _CLOCKS_DIFFER <= self.stamp / 1000 <= horizon < held.stamp / 1000


class Score(Struct, frozen=True):
    kind: Kind
    period: str
    name: str
    value: int
    proof: bytes | None = None


class Report(Struct, frozen=True):
    """One board's message, once it has been checked."""

    board: str
    timing: Timing
    hall: str
    month: str
    scores: list[Score]


def utc_day(moment: float) -> date:
    return datetime.fromtimestamp(moment, UTC).date()


def prune(tx: Tx) -> dict[str, Timing]:
    """Forget other leagues, quiet boards and any past the limit. Returns those that remain."""
    # By stamp alone: forgotten, a message from the far future would come back as news.
    tx.run(
        """DELETE FROM league_boards WHERE board NOT IN (
               SELECT board FROM league_boards
               WHERE league = ? AND board != ? AND stamp / 1000 >= ? ORDER BY rowid LIMIT ?)""",
        *(*_listed(tx), tx.config.limits.league_boards),
    )
    rows = tx.rows("SELECT board, stamp, heard FROM league_boards")
    return {board: Timing(stamp, heard) for board, stamp, heard in rows}


def proofs(tx: Tx, boards: list[str]) -> set[bytes]:
    sql = "SELECT proof FROM league_scores WHERE board = ? AND proof IS NOT NULL"
    return {proof for board in boards for (proof,) in tx.rows(sql, board)}


def save(tx: Tx, reports: list[Report]) -> int:
    """Returns how many were news: another process may have got there first."""
    league = _fingerprint(tx)
    sql = "SELECT stamp, heard FROM league_boards WHERE board = ? AND league = ?"
    saved = 0
    for report in reports:
        held = tx.row(sql, report.board, league)
        if report.timing.supersedes(Timing(*held) if held else None):
            _replace(tx, league, report)
            saved += 1
    return saved


def _replace(tx: Tx, league: bytes, report: Report) -> None:
    board, timing = report.board, report.timing
    points = sum(score.value for score in report.scores if score.kind == LEAGUE_GAME)
    tx.run(
        """INSERT INTO league_boards VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
           SET league = ?2, stamp = ?3, heard = ?4, hall = ?5, month = ?6, points = ?7""",
        *(board, league, timing.stamp, timing.heard, report.hall, report.month, points),
    )
    tx.run("DELETE FROM league_scores WHERE board = ?", board)
    tx.db.executemany(
        "INSERT INTO league_scores VALUES (?, ?, ?, ?, ?, ?, ?)",
        [
            (board, score.kind, rank, score.period, score.name, score.value, score.proof)
            for rank, score in enumerate(report.scores)
        ],
    )


def last_stamp(tx: Tx) -> int:
    return int(tx.value("SELECT stamp FROM league_sent") or 0)


def next_stamp(tx: Tx, at_broker: int) -> int:
    """The time, unless this board has already used a later stamp."""
    used = [stamp for stamp in (last_stamp(tx), at_broker) if stamp < LAST_STAMP]
    stamp = max([int(tx.now * 1000), *(stamp + 1 for stamp in used)])
    tx.run("INSERT OR REPLACE INTO league_sent (rowid, stamp) VALUES (1, ?)", stamp)
    return stamp


def hall_name(config: Config) -> str:
    """Halls that were never named would all look alike."""
    return config.league.board if config.hall.name == Hall().name else config.hall.name


def is_shared(tx: Tx, day: daily.Daily) -> bool:
    """Whether it is on the league's dice."""
    return day == daily.league_daily(tx.config.league, day.day)


def own_dailies(tx: Tx) -> dict[str, list[Best]]:
    """This board's leaders on each recent day that is over, and was played on the league's dice."""
    sql = "SELECT day, seed, rules FROM dailies WHERE day >= ? AND day < ?"
    first, _ = _recent_days(tx)
    # Their records hold the dice, which any board's callers may still be playing.
    days = [daily.Daily(*row) for row in tx.rows(sql, first, str(utc_day(tx.now - daily.GRACE)))]
    shared = [each.day for each in days if is_shared(tx, each)]
    return {day: best for day in shared if (best := ranks.best_cards(tx, day, TEAM))}


def own_today(tx: Tx) -> list[Best]:
    """This board's leaders so far in today's Daily, if that is on the league's dice."""
    day = utc_day(tx.now).isoformat()
    return ranks.best_cards(tx, day, TEAM) if is_shared(tx, daily.of_day(tx, day)) else []


def leaders(tx: Tx, kind: Kind, period: str, count: int) -> list[tuple[str, int, str]]:
    """Name, value and board, among the other boards' players."""
    sql = f"""SELECT name, value, board FROM league_scores CROSS JOIN league_boards USING (board)
              WHERE {_LISTED} AND kind = ?4 AND period = ?5
              ORDER BY value DESC, board, place LIMIT ?6"""
    return tx.rows(sql, *_listed(tx), kind, period, count)


def leading_boards(tx: Tx, month: str, count: int) -> list[tuple[str, int, str]]:
    """Hall, points and board, among the other boards."""
    sql = f"""SELECT hall, iif(month = ?4, points, 0) AS total, board FROM league_boards
              WHERE {_LISTED} ORDER BY total DESC, board LIMIT ?5"""
    return tx.rows(sql, *_listed(tx), month, count)


def others(tx: Tx) -> tuple[int, float | None]:
    """How many other boards are listed, and when the latest of them spoke."""
    sql = f"SELECT count(*), max(min(stamp / 1000, heard)) FROM league_boards WHERE {_LISTED}"
    count, latest = tx.rows(sql, *_listed(tx))[0]
    return count, latest


def latest_daily(tx: Tx) -> str | None:
    """The latest recent day that is over, and for which another board has scores."""
    sql = f"""SELECT period FROM league_scores CROSS JOIN league_boards USING (board)
              WHERE {_LISTED} AND kind = 'daily' AND period >= ?4 AND period < ?5
              ORDER BY period DESC LIMIT 1"""
    day: str | None = tx.value(sql, *_listed(tx), *_recent_days(tx))
    return day


def _recent_days(tx: Tx) -> tuple[str, str]:
    today = utc_day(tx.now)
    return (today - timedelta(DAILY_DAYS)).isoformat(), today.isoformat()


def _listed(tx: Tx) -> tuple[bytes, str, float]:
    return _fingerprint(tx), tx.config.league.board, tx.now - QUIET_DAYS * 86400


def _fingerprint(tx: Tx) -> bytes:
    league = tx.config.league
    return hmac.digest(league.secret.encode(), f"store {league.name}".encode(), "sha256")[:8]
