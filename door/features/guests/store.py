"""Which guests are forgotten. Rounds that they shared stay, as a deleted player's do."""

from door.core.guests import BROWSER_SECONDS
from door.db.tx import Tx
from door.sysop import removal

_NICKNAME_SECONDS = 86400  # for their table's scoreboard, and for a sysop who hears of them late
_MOST_AT_ONCE = 100

_LAST_ON = "coalesce(last_call, created)"
# A ban would go with them, and a round in play would lose a seat.
_AWAY = """SELECT id FROM players WHERE is_guest AND NOT banned
           AND id NOT IN (SELECT player FROM calls) AND NOT EXISTS (
               SELECT 1 FROM seats INDEXED BY seats_unfinished JOIN rounds ON rounds.id = round
               WHERE player = players.id AND ended IS NULL
                   AND seats.state = 'taken' AND rounds.state = 'open')"""
_EXPIRED = f"""CASE
    WHEN id IN (SELECT player FROM sessions) THEN {_LAST_ON} < ?1 - {BROWSER_SECONDS}
    WHEN nickname != '' THEN {_LAST_ON} < ?1 - {_NICKNAME_SECONDS}
    ELSE 1 END"""


def forget_expired(tx: Tx, guest: int | None = None) -> None:
    """That one, or else any. With no cookie and no nickname, a guest goes with their call."""
    if guest is None:
        _forget(tx, f"{_AWAY} AND {_EXPIRED} LIMIT {_MOST_AT_ONCE}", tx.now)
    else:
        _forget(tx, f"{_AWAY} AND {_EXPIRED} AND id = ?2", tx.now, guest)


def make_room(tx: Tx, newcomer: int) -> None:
    """An address's own guests go before another's."""
    limits = tx.config.limits
    oldest = f"AND id != ?1 ORDER BY {_LAST_ON} DESC, id DESC LIMIT {_MOST_AT_ONCE} OFFSET ?2"
    own = "AND guest_block = (SELECT guest_block FROM players WHERE id = ?1)"
    _forget(tx, f"{_AWAY} {own} {oldest}", newcomer, limits.connections_per_address)
    if tx.value("SELECT count(*) FROM players WHERE is_guest") > limits.connections:
        _forget(tx, f"{_AWAY} {oldest}", newcomer, limits.connections)


def _forget(tx: Tx, sql: str, *values: float) -> None:
    for (guest,) in tx.rows(sql, *values):
        removal.delete(tx, guest)
