"""One transaction's view of the world: the database, the settings and a single moment."""

from datetime import date, datetime, time, timedelta, timezone, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

import apsw

from door.base.config import Config

Row = tuple[Any, ...]

_LAST_TO_TURN = timezone(timedelta(hours=-12))


class Tx:
    __slots__ = ("_zone", "config", "db", "now")

    def __init__(self, db: apsw.Connection, config: Config, now: float) -> None:
        self.db = db
        self.config = config
        self.now = now
        self._zone: tzinfo | None = None

    @property
    def zone(self) -> tzinfo | None:
        """The hall's own. None, which shows times in this process's, until it has settled."""
        if self._zone is None and (name := self.value("SELECT name FROM time_zone")):
            self._zone = ZoneInfo(name)
        return self._zone

    @property
    def today(self) -> str:
        """By the clock. Until the hall has a zone, a day lasts until it is over everywhere."""
        return datetime.fromtimestamp(self.now, self.zone or _LAST_TO_TURN).date().isoformat()

    @property
    def midnight(self) -> float:
        """When today began."""
        return self.start_of(date.fromisoformat(self.today))

    def start_of(self, day: date) -> float:
        return datetime.combine(day, time(), self.zone or _LAST_TO_TURN).timestamp()

    def end_of(self, day: date) -> float:
        return self.start_of(day + timedelta(1))

    def rows(self, sql: str, *values: Any) -> list[Row]:
        return self.db.execute(sql, values).fetchall()

    def row(self, sql: str, *values: Any) -> Row | None:
        found = self.rows(sql, *values)
        return found[0] if found else None

    def value(self, sql: str, *values: Any) -> Any:
        """The first column of the first row, or None."""
        found = self.rows(sql, *values)
        return found[0][0] if found else None

    def run(self, sql: str, *values: Any) -> int:
        """Change something, and say how many rows that was."""
        self.db.execute(sql, values)
        return self.db.changes()

    def clear(self, *tables: str) -> None:
        for table in tables:
            self.run(f"DELETE FROM {table}")

    def insert(self, sql: str, *values: Any) -> int:
        self.db.execute(sql, values)
        return self.db.last_insert_rowid()
