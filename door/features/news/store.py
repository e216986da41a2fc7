"""A few lines about what has happened in the hall."""

from door.db.tx import Tx

_KEPT = 50


def report(tx: Tx, player: int | None, text: str) -> None:
    """The player's name is put in front when it is read, so that it follows a renaming."""
    item = tx.insert("INSERT INTO news (player, text, at) VALUES (?, ?, ?)", player, text, tx.now)
    tx.run("DELETE FROM news WHERE id <= ?", item - _KEPT)


def latest(tx: Tx, count: int) -> list[tuple[float, str]]:
    return tx.rows(
        """SELECT at, coalesce(name || ' ', '') || text
           FROM news LEFT JOIN players ON players.id = player
           WHERE NOT coalesce(banned, 0) ORDER BY news.id DESC LIMIT ?""",
        count,
    )
