"""The sysop's changes to players. Each tells the callers whom it touches."""

from door.base.errors import Refused
from door.base.names import login_key, without_board
from door.base.text import dollars
from door.core import arrivals, ledger, signals
from door.core.accounts import naming, players, sessions, ssh_keys, sysops
from door.core.admission import bans, words
from door.core.admission.bans import Ban
from door.core.round_state import RoundRow
from door.core.rounds import rows, settlement
from door.core.rounds.rows import UNFINISHED
from door.db.tx import Tx
from door.sysop import events, roster

# A ban, or the sysop's menu, must not go with players who are removed in bulk.
_REMOVABLE = "NOT banned AND id NOT IN (SELECT player FROM sysops WHERE player IS NOT NULL)"
MOST_MONEY = 9_999_999_999  # what every screen has room for


def adjust(tx: Tx, player: int, amount: int, reason: str) -> int:
    """Returns the new bankroll."""
    held = ledger.bankroll(tx, player)
    if held + amount < 0:
        raise Refused(f"{players.name_of(tx, player)} has only {dollars(held)} in hand.")
    if amount > 0 and held + amount > MOST_MONEY:
        raise Refused(f"A bankroll cannot be raised past {dollars(MOST_MONEY)}.")
    ledger.pay(tx, player, amount, "sysop", note=reason)
    signals.send(tx, player)
    return held + amount


def rename(tx: Tx, player: int, name: str) -> None:
    old_key, key = login_key(without_board(players.name_of(tx, player))), login_key(name)
    if key != old_key:
        words.check_name(tx, name)
    login_of = tx.value("SELECT player FROM accounts WHERE login = ?", key)
    holders = naming.look_alikes(tx, name, besides=player)
    if login_of not in (None, player):
        holders.append(players.name_of(tx, login_of))
    if holders:
        raise Refused(f"That name is taken by {holders[0]}.")
    sysops.pin(tx)
    arrivals.end_for(tx, player, f"The sysop has renamed you {name}. All is saved: call again.")
    naming.set_name(tx, player, name)
    if login_of is None:
        # After a merge there may be several, and the one that went with the name follows it.
        tx.run(
            """UPDATE accounts SET login = ? WHERE rowid = (
                   SELECT rowid FROM accounts WHERE player = ? ORDER BY login != ?, rowid)""",
            *(key, player, old_key),
        )
    _tell_opponents(tx, player)


def ban(tx: Tx, player: int, order: Ban) -> None:
    """Their rounds stay as they stand, but no challenge is left waiting on them."""
    arrivals.end_for(tx, player, bans.message(tx, order))
    bans.ban_player(tx, player, order.reason, order.ends)
    signals.send(tx, None)
    for row in roster.unfinished(tx, player):
        if row.state == "offered":
            settlement.refund(tx, row)


def set_muted(tx: Tx, player: int, muted: bool) -> None:
    tx.run("UPDATE players SET muted = ? WHERE id = ?", muted, player)
    _tell_opponents(tx, player)


def set_password(tx: Tx, player: int, password_hash: str) -> None:
    tx.run("UPDATE accounts SET password_hash = ? WHERE player = ?", password_hash, player)
    sessions.end_all(tx, player)
    ssh_keys.remove_all(tx, player)
    arrivals.end_for(tx, player, "The sysop has changed your password. All is saved: call again.")


def delete(tx: Tx, player: int) -> None:
    """Whoever was playing them wins by forfeit, and keeps the rounds that they shared."""
    sysops.revoke(tx, player)
    arrivals.end_for(tx, player, "The sysop has removed you from the hall.")
    for row in roster.unfinished(tx, player):
        if row.state == "offered":
            settlement.refund(tx, row)
        elif row.kind == "live":
            settlement.forfeit(tx, row, int(row.player1 == player))
    theirs_alone = """WHERE (player0 = ?1 OR player1 = ?1)
                      AND coalesce(player0, ?1) = ?1 AND coalesce(player1, ?1) = ?1"""
    tx.run(f"DELETE FROM rounds {theirs_alone}", player)
    tx.run("DELETE FROM players WHERE id = ?", player)
    signals.send(tx, None)


def call_off(tx: Tx, row: RoundRow) -> None:
    """End an open round with no result, and hand back what is still on the table."""
    rows.close_unplayed(tx, row.id, "withdrawn")
    for player in (row.player0, row.player1):
        if player is not None:
            ledger.pay(tx, player, row.held, "refund", row.id)


def _tell_opponents(tx: Tx, player: int) -> None:
    """And the lobby, where the player's name and words may be showing."""
    signals.send(tx, None)
    for row in roster.unfinished(tx, player):
        if row.kind == "live":
            settlement.tell_seats(tx, row)


def idle_since(tx: Tx, moment: float) -> list[int]:
    """Those whose last call was before it, unless they hold a title or another caller waits."""
    found = tx.rows(
        f"""SELECT id FROM players WHERE coalesce(last_call, created) < ? AND {_REMOVABLE}
                AND id NOT IN (SELECT player FROM calls)
            ORDER BY name_key""",
        moment,
    )
    tables = tx.rows(f"SELECT player0, player1 FROM rounds WHERE kind = 'live' AND {UNFINISHED}")
    spared = {player for table in tables for player in table} | sysops.holders(tx)
    spared.update(*events.spared_by_purge(tx))
    return [player for (player,) in found if player not in spared]


def forget_all(tx: Tx) -> None:
    """For a hall whose rounds have gone, but for attempts at today's Daily."""
    sysops.pin(tx)
    tx.run(f"DELETE FROM rounds WHERE player0 IN (SELECT id FROM players WHERE {_REMOVABLE})")
    tx.run(f"DELETE FROM players WHERE {_REMOVABLE}")
