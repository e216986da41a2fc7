"""Subscriptions, and what waits for their players."""

from msgspec import Struct

from door.core.round_state import RoundRow
from door.db import locks
from door.db.tx import Tx

_AT_ONCE = 0  # as a time that is due by any clock


class Subscription(Struct, frozen=True):
    endpoint: str  # whoever has all this can write to the browser, so none of it is ever logged
    public_key: bytes
    secret: bytes
    hall_host: str


class Wait(Struct, frozen=True):
    id: int
    round: int | None  # None is a cup card
    began: float


def subscribe(tx: Tx, session: bytes, new: Subscription) -> bool:
    """False if the sign-in has ended. An endpoint is taken from any that had it before."""
    return bool(
        tx.run(
            """INSERT OR REPLACE INTO push_subscriptions
               SELECT digest, ?, ?, ?, ? FROM sessions WHERE digest = ?""",
            *(new.endpoint, new.public_key, new.secret, new.hall_host, session),
        )
    )


def unsubscribe(tx: Tx, session: bytes) -> None:
    tx.run("DELETE FROM push_subscriptions WHERE session = ?", session)


def drop(tx: Tx, gone: Subscription) -> None:
    tx.run("DELETE FROM push_subscriptions WHERE endpoint = ?", gone.endpoint)


def subscriptions_of(tx: Tx, player: int) -> list[Subscription]:
    """A banned player has none."""
    found = tx.rows(
        """SELECT endpoint, public_key, secret, hall_host FROM sessions
           JOIN push_subscriptions ON session = digest JOIN players ON players.id = player
           WHERE player = ? AND NOT banned""",
        player,
    )
    return [Subscription(*row) for row in found]


def has_subscribers(tx: Tx) -> bool:
    return bool(tx.value("SELECT 1 FROM push_subscriptions LIMIT 1"))


def pass_turn(tx: Tx, row: RoundRow) -> None:
    """A turn is one wait, however many moves it takes. At an offer, one lasts until they sit."""
    for (player,) in tx.rows("SELECT player FROM push_waits WHERE round = ?", row.id):
        still_waits = player not in row.stakers if row.state == "offered" else player in row.awaited
        if not still_waits:
            tx.run("DELETE FROM push_waits WHERE round = ? AND player = ?", row.id, player)
    if row.state == "open":  # it was accepted, so its challenger may be told of again
        tx.run("DELETE FROM push_challengers WHERE round = ?", row.id)
    for player in row.awaited:
        note(tx, player, row.id)


def note_card(tx: Tx, player: int) -> None:
    tx.run("DELETE FROM push_waits WHERE player = ? AND round IS NULL", player)
    note(tx, player, None)


def note(tx: Tx, player: int, round_id: int | None) -> None:
    """A caller at a terminal sees it for themselves. A page may be hidden, and has to be asked."""
    sql = "INSERT OR IGNORE INTO push_waits (player, round, began, due) VALUES (?, ?, ?, ?)"
    is_new = subscriptions_of(tx, player) and tx.run(sql, player, round_id, tx.now, _AT_ONCE)
    if is_new and _is_on(tx, player, "way != ?", "web"):
        note_here(tx, player)


def _is_on(tx: Tx, player: int, condition: str, value: str) -> bool:
    """A killed door's call is none."""
    process = tx.value(f"SELECT process FROM calls WHERE player = ? AND {condition}", player, value)
    return process is not None and locks.is_running(tx.config, process)


def note_here(tx: Tx, player: int) -> None:
    """The hall itself shows them what waits."""
    tx.run("UPDATE push_waits SET due = NULL WHERE player = ? AND due IS NOT NULL", player)
    tx.run("DELETE FROM push_challengers WHERE player = ?", player)


def players_due(tx: Tx, process: str) -> list[int]:
    """One who is on a call is left to that call's process, which alone can ask their page."""
    found = tx.rows("SELECT player FROM push_waits WHERE due <= ? ORDER BY due, id", tx.now)
    players = dict.fromkeys(player for (player,) in found)
    return [player for player in players if not _is_on(tx, player, "process != ?", process)]


def take_due(tx: Tx, player: int) -> list[Wait]:
    """Each is given once, to whichever server asks first."""
    sql = (
        "UPDATE push_waits SET due = NULL WHERE player = ? AND due <= ? RETURNING id, round, began"
    )
    return [Wait(*row) for row in sorted(tx.rows(sql, player, tx.now))]


def put_back(tx: Tx, wait: Wait, due: float, taken_at: float) -> None:
    """Unless its player has called since it was taken."""
    tx.run(
        """UPDATE push_waits SET due = ? WHERE id = ? AND (
               SELECT coalesce(last_call, 0) FROM players WHERE players.id = player) <= ?""",
        *(due, wait.id, taken_at),
    )


def admit_challenge(tx: Tx, player: int, offer: RoundRow, most: int) -> bool:
    """Only each challenger's first, and only from the `most` who come first."""
    tx.run(
        """INSERT OR IGNORE INTO push_challengers SELECT ?1, ?2, ?3
           WHERE (SELECT count(*) FROM push_challengers WHERE player = ?1) < ?4""",
        *(player, offer.stakers[0], offer.id, most),
    )
    sql = "SELECT 1 FROM push_challengers WHERE round = ? AND player = ?"
    return bool(tx.value(sql, offer.id, player))
