"""What waits to be announced. Any process notes it, and whichever looks first sends it."""

from msgspec import Struct

from door.db.tx import Tx

KEPT_SECONDS = 3600  # any older is stale. A host has one table announced in that time
REST_SECONDS = 30  # between messages, from all of the hall's processes together

_IS_RECENT = f"abs(?1 - at) < {KEPT_SECONDS}"  # whichever way the clock has been changed


class Waiting(Struct, frozen=True):
    news: int | None
    round: int | None


def note_news(tx: Tx, news: int) -> None:
    tx.run("INSERT INTO announcements (news, at) VALUES (?, ?)", news, tx.now)


def note_table(tx: Tx, round_id: int, host: int) -> None:
    if not tx.value(f"SELECT 1 FROM announcements WHERE {_IS_RECENT} AND host = ?2", tx.now, host):
        sql = "INSERT INTO announcements (round, host, at) VALUES (?, ?, ?)"
        tx.run(sql, round_id, host, tx.now)


def forget_table(tx: Tx, round_id: int) -> None:
    tx.run("DELETE FROM announcements WHERE round = ?", round_id)


def is_due(tx: Tx) -> bool:
    resting = f"SELECT 1 FROM announcements WHERE abs(?1 - taken) < {REST_SECONDS}"
    waiting = f"SELECT 1 FROM announcements WHERE {_IS_RECENT} AND taken IS NULL"
    return bool(tx.value(f"SELECT EXISTS ({waiting}) AND NOT EXISTS ({resting})", tx.now))


def take(tx: Tx) -> list[Waiting]:
    """The oldest first. Nothing is taken twice."""
    if not is_due(tx):
        return []
    sql = f"SELECT news, round FROM announcements WHERE {_IS_RECENT} AND taken IS NULL ORDER BY id"
    found = [Waiting(*row) for row in tx.rows(sql, tx.now)]
    tx.run("UPDATE announcements SET taken = ? WHERE taken IS NULL", tx.now)
    return found


def prune(tx: Tx) -> None:
    tx.run(f"DELETE FROM announcements WHERE NOT {_IS_RECENT}", tx.now)
