"""The wrong codes that have lately been tried."""

from collections.abc import Iterable, Mapping

from door.db.tx import Tx

COUNTED_SECONDS = 15 * 60


def is_spent(tx: Tx, allowed: Mapping[str, int]) -> bool:
    """Whether any of these guessers has had its most."""
    sql = "SELECT count(*) FROM wrong_codes WHERE guesser = ? AND at BETWEEN ? AND ?"
    since = tx.now - COUNTED_SECONDS
    return any(tx.value(sql, guesser, since, tx.now) >= most for guesser, most in allowed.items())


def count_wrong(tx: Tx, guessers: Iterable[str]) -> None:
    for guesser in guessers:
        tx.run("INSERT INTO wrong_codes VALUES (?, ?)", guesser, tx.now)


def prune(tx: Tx) -> None:
    tx.run("DELETE FROM wrong_codes WHERE abs(at - ?) > ?", tx.now, COUNTED_SECONDS)
