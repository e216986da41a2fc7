"""A hall's database, as another program would open it."""

from contextlib import closing, contextmanager

import apsw


def query(path, sql, *values):
    with _connected(path) as db:
        return db.execute(sql, values).fetchall()


def contents(path):
    """Every table's rows."""
    with _connected(path) as db:
        tables = db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
        return {table: db.execute(f"SELECT * FROM {table}").fetchall() for (table,) in tables}


@contextmanager
def locked(path):
    """As that program would leave it, part-way through a change."""
    with _connected(path) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


def _connected(path):
    db = apsw.Connection(str(path), apsw.SQLITE_OPEN_READWRITE)
    db.set_busy_timeout(10_000)
    return closing(db)
