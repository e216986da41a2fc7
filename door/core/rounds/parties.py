"""People who play together, round after round. Screens call that a table, or a challenge."""

from msgspec import Struct

from door.base.errors import Refused, Stale
from door.core.round_state import RoundRow
from door.core.rounds import rows
from door.db.tx import Tx

CODE_LETTERS = "23456789BCDFGHJKMNPQRSTVWXZ"  # they spell no word, and none looks like another
CODE_LENGTH = 8
REMOVED = "The host has removed you from that table."
_CODE_LASTS = 7 * 86400  # seconds, once no round is unfinished


class Party(Struct, frozen=True):
    id: int
    code: str | None  # a challenge has none
    host: int | None
    seats: int
    is_public: bool
    is_live: bool

    @property
    def is_challenge(self) -> bool:
        return self.code is None


def create(
    tx: Tx, host: int, seats: int, *, has_code: bool, is_public: bool, is_live: bool
) -> Party:
    sql = "INSERT INTO parties (code, host, seats, is_public, is_live) VALUES (?, ?, ?, ?, ?)"
    code = _new_code(tx) if has_code else None
    return get(tx, tx.insert(sql, code, host, seats, is_public, is_live))


def _new_code(tx: Tx) -> str:
    import secrets

    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if not tx.value("SELECT 1 FROM parties WHERE code = ?", code):
            return code


def get(tx: Tx, party: int | None) -> Party:
    sql = "SELECT code, host, seats, is_public, is_live FROM parties WHERE id = ?"
    code, host, seats, is_public, is_live = tx.rows(sql, party)[0]
    assert party is not None
    return Party(party, code, host, seats, bool(is_public), bool(is_live))


def find(tx: Tx, code: str) -> Party | None:
    """Unless it has closed: nobody sat at it, or a week has passed since it last played."""
    party = tx.value("SELECT id FROM parties WHERE code = ?", code)
    row = current_round(tx, party) if party else None
    if row is None or row.state == "withdrawn":
        return None
    is_stale = row.state not in ("offered", "open") and tx.now - row.moved > _CODE_LASTS
    return None if is_stale else get(tx, party)


def current_round(tx: Tx, party: int) -> RoundRow | None:
    """Its latest. One that was called off counts only if there is no other."""
    latest = "WHERE party = ? {} ORDER BY id DESC LIMIT 1"
    found = rows.select(tx, latest.format("AND state != 'withdrawn'"), party)
    return next(iter(found or rows.select(tx, latest.format(""), party)), None)


def last_round_of(tx: Tx, party: int, player: int) -> RoundRow | None:
    where = f"WHERE party = ?2 AND {rows.OF_PLAYER} ORDER BY id DESC LIMIT 1"
    return next(iter(rows.select(tx, where, player, party)), None)


def admit(tx: Tx, party: int, player: int) -> None:
    """One whom the host has removed stays so. A challenge's earlier talk was meant for them."""
    tx.run(
        """INSERT OR IGNORE INTO party_members (party, player, came_after)
           SELECT id, ?, iif(code IS NULL, 0, (SELECT coalesce(max(id), 0) FROM chat))
           FROM parties WHERE id = ?""",
        *(player, party),
    )


def remove(tx: Tx, party: int, player: int) -> None:
    sql = "INSERT OR REPLACE INTO party_members (party, player, is_removed) VALUES (?, ?, 1)"
    tx.run(sql, party, player)


def is_removed(tx: Tx, party: int | None, player: int) -> bool:
    sql = "SELECT is_removed FROM party_members WHERE party = ? AND player = ?"
    return bool(tx.value(sql, party, player))


def is_welcome(tx: Tx, party: int | None, player: int) -> bool:
    """To watch, to talk and to take an open seat."""
    sql = """SELECT coalesce(NOT is_removed, is_public) FROM parties
             LEFT JOIN party_members ON party = id AND player = ? WHERE id = ?"""
    return bool(tx.value(sql, player, party))


def require_welcome(tx: Tx, party: int, player: int) -> None:
    """One who was removed is told so. To a stranger, it is as if there were no such party."""
    if is_removed(tx, party, player):
        raise Refused(REMOVED)
    if not is_welcome(tx, party, player):
        raise Stale


def host_at(party: Party, offer: RoundRow) -> int | None:
    """While the host has not sat down, the first who has acts for them."""
    return party.host if party.host in offer.stakers else next(iter(offer.stakers), None)


def set_waiting(tx: Tx, party: int, player: int, is_waiting: bool) -> None:
    """For a seat in its next round."""
    admit(tx, party, player)
    sql = "UPDATE party_members SET asked = ? WHERE party = ? AND player = ? AND NOT is_removed"
    tx.run(sql, tx.now if is_waiting else None, party, player)


def waiting(tx: Tx, party: int) -> list[int]:
    """In the order that they asked."""
    sql = "SELECT player FROM party_members WHERE party = ? AND asked IS NOT NULL ORDER BY asked"
    return [player for (player,) in tx.rows(sql, party)]
