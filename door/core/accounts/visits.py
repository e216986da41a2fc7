"""What a caller has played since they came. A reload is a new call, but not a new visit."""

from msgspec import Struct, json

from door.db.tx import Tx

_LONGEST_PAUSE = 3600  # seconds


class Visit(Struct, frozen=True):
    has_played: bool = False  # whether or not a round has ended
    rounds: int = 0  # that have ended
    net: int = 0  # from those


def take_up(tx: Tx, digest: bytes) -> Visit:
    """Of a session that is about to be used again."""
    sql = "UPDATE sessions SET visit = iif(used > ?, visit, NULL) WHERE digest = ? RETURNING visit"
    kept = tx.value(sql, tx.now - _LONGEST_PAUSE, digest)
    return json.decode(kept, type=Visit) if kept else Visit()


def keep(tx: Tx, digest: bytes, visit: Visit) -> None:
    sql = "UPDATE sessions SET visit = ?, used = ? WHERE digest = ?"
    tx.run(sql, json.encode(visit).decode(), tx.now, digest)
