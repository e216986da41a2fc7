"""One transaction's view of the world: the database, the settings and a single moment."""

from datetime import datetime
from typing import Any

import apsw

from door.config import Config

Row = tuple[Any, ...]


class Tx:
    __slots__ = ("config", "db", "now")

    def __init__(self, db: apsw.Connection, config: Config, now: float) -> None:
        self.db = db
        self.config = config
        self.now = now

    @property
    def today(self) -> str:
        """By the clock, in the sysop's time zone."""
        return datetime.fromtimestamp(self.now, self.config.zone).date().isoformat()

    @property
    def midnight(self) -> float:
        """When today began."""
        moment = datetime.fromtimestamp(self.now, self.config.zone)
        return moment.replace(hour=0, minute=0, second=0, microsecond=0).timestamp()

    @property
    def bytes_used(self) -> int:
        pages = self.value("PRAGMA page_count") - self.value("PRAGMA freelist_count")
        return int(pages * self.value("PRAGMA page_size"))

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

    def insert(self, sql: str, *values: Any) -> int:
        self.db.execute(sql, values)
        return self.db.last_insert_rowid()
