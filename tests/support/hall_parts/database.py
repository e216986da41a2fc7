"""A hall's database, as another program would open it."""

from contextlib import closing, contextmanager

import apsw


def query(path, sql, *values):
    with _connected(path) as db:
        return db.execute(sql, values).fetchall()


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
