"""Word from the sysop to callers. Unlike a signal, it reaches those who are no player yet."""

from msgspec import Struct

from door.db.tx import Tx

_KEPT = 100


class Notice(Struct, frozen=True):
    id: int
    text: str
    ends_calls: int
    network: str | None  # None: for callers from anywhere


def send(tx: Tx, text: str, *, ends_calls: bool = False, network: str | None = None) -> None:
    sql = "INSERT INTO notices (text, ends_calls, network) VALUES (?, ?, ?)"
    sent = tx.insert(sql, text, ends_calls, network)
    tx.run("DELETE FROM notices WHERE id <= ?", sent - _KEPT)


def latest(tx: Tx) -> int:
    return int(tx.value("SELECT coalesce(max(id), 0) FROM notices"))


def since(tx: Tx, last: int) -> list[Notice]:
    sql = "SELECT id, text, ends_calls, network FROM notices WHERE id > ? ORDER BY id"
    return [Notice(*row) for row in tx.rows(sql, last)]
