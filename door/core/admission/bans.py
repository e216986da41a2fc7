"""Bans on players and on addresses, each with its reason and its term."""

from datetime import datetime

from msgspec import Struct

from door.base.addresses import Network, forms_of
from door.base.text import as_sentence
from door.db.tx import Tx

_IN_FORCE = "(ends IS NULL OR ends > ?1)"
_LONGEST_FIRST = "ORDER BY ends IS NOT NULL, ends DESC"
_ON_PLAYERS = "(SELECT id, name, ban_reason AS reason, ban_ends AS ends FROM players WHERE banned)"


class Ban(Struct, frozen=True):
    on: str  # a player's name, or a network
    reason: str
    ends: float | None
    is_address: int = False


def until(tx: Tx, ends: float | None) -> str:
    """Such as " until 2031-05-04 21:15 CDT", or nothing for what has no term."""
    if ends is None:
        return ""
    moment = datetime.fromtimestamp(ends).astimezone(tx.zone)
    return f" until {moment:%Y-%m-%d %H:%M %Z}"


def message(tx: Tx, ban: Ban) -> str:
    """For the caller."""
    whom = "your address" if ban.is_address else "you"
    why = f" Reason: {as_sentence(ban.reason)}" if ban.reason else ""
    return f"The sysop has closed the hall to {whom}{until(tx, ban.ends)}.{why}"


def in_force(tx: Tx) -> list[Ban]:
    rows = tx.rows(
        f"""SELECT name, reason, ends, 0 FROM {_ON_PLAYERS} WHERE {_IN_FORCE}
            UNION ALL SELECT network, reason, ends, 1 FROM address_bans WHERE {_IN_FORCE}
            ORDER BY 4, 1""",
        tx.now,
    )
    return [Ban(*row) for row in rows]


def on_player(tx: Tx, player: int) -> Ban | None:
    sql = f"SELECT name, reason, ends FROM {_ON_PLAYERS} WHERE {_IN_FORCE} AND id = ?2"
    row = tx.row(sql, tx.now, player)
    return Ban(*row) if row else None


def on_address(tx: Tx, peer: str) -> Ban | None:
    """Of those that cover it, the last to end."""
    for address in forms_of(peer):
        if row := tx.row(
            f"""SELECT network, reason, ends, 1 FROM address_bans WHERE {_IN_FORCE}
                AND length(lowest) = length(?2) AND ?2 BETWEEN lowest AND highest
                {_LONGEST_FIRST}""",
            *(tx.now, address.packed),
        ):
            return Ban(*row)
    return None


def ban_player(tx: Tx, player: int, reason: str, ends: float | None) -> None:
    sql = "UPDATE players SET banned = 1, ban_reason = ?, ban_ends = ? WHERE id = ?"
    tx.run(sql, reason, ends, player)


def unban_player(tx: Tx, player: int) -> None:
    tx.run("UPDATE players SET banned = 0, ban_reason = '', ban_ends = NULL WHERE id = ?", player)


def ban_network(tx: Tx, network: Network, ban: Ban) -> None:
    tx.run(f"DELETE FROM address_bans WHERE NOT {_IN_FORCE}", tx.now)
    tx.run(
        "INSERT OR REPLACE INTO address_bans VALUES (?, ?, ?, ?, ?)",
        *(ban.on, network[0].packed, network[-1].packed, ban.reason, ban.ends),
    )


def unban_network(tx: Tx, network: str) -> bool:
    """False if it had no ban of its own."""
    sql = f"DELETE FROM address_bans WHERE {_IN_FORCE} AND network = ?2"
    return bool(tx.run(sql, tx.now, network))


def merge(tx: Tx, old: int, kept: int) -> None:
    """The ban that ends later holds."""
    sql = f"SELECT reason, ends FROM {_ON_PLAYERS} WHERE id IN (?, ?) {_LONGEST_FIRST}"
    if longer := tx.row(sql, old, kept):
        ban_player(tx, kept, *longer)


def served(tx: Tx) -> list[int]:
    """The players whose terms are over, but who are still off the lists."""
    return [player for (player,) in tx.rows("SELECT id FROM players WHERE ban_ends <= ?", tx.now)]


def lift_served(tx: Tx) -> None:
    for player in served(tx):
        unban_player(tx, player)
