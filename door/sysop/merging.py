"""Making two players one, when a caller has come to have both."""

from itertools import chain

from msgspec import Struct

from door.core import arrivals, deletions
from door.core.accounts import sysops
from door.core.admission import bans, mutes
from door.core.round_state import RoundRow
from door.core.rounds import carried, house, settlement
from door.db.tx import Tx
from door.sysop import events, roster
from door.sysop.events import Dropped

_ENDED = "The sysop has joined your two players into one. Call again."


class Casualties(Struct, frozen=True):
    called_off: list[RoundRow]  # unfinished rounds that one player could not hold
    dropped: list[Dropped]


def casualties(tx: Tx, old: int, kept: int) -> Casualties:
    busy = house.open_games(tx, kept)
    clashing = [
        row
        for row in roster.unfinished(tx, old)
        if kept in row.players or (row.kind == "house" and row.game in busy)
    ]
    dropped = [each for each in events.merge_drops(tx, old, kept) if each.rounds]
    return Casualties([*clashing, *chain(*events.merge_calls_off(tx, old, kept))], dropped)


def merge(tx: Tx, old: int, kept: int) -> Casualties:
    """All that was `old`'s becomes `kept`'s, and `old` is no more."""
    for player in (old, kept):
        arrivals.end_for(tx, player, _ENDED)
        sysops.revoke(tx, player)  # or the other's password would open the menu
        deletions.call_off(tx, player)  # which was asked for only a part of what they now have
    lost = casualties(tx, old, kept)
    for row in lost.called_off:
        settlement.refund(tx, row, "called off" if row.state == "offered" else "")
    for round_id in chain(*(each.rounds for each in lost.dropped)):
        tx.run("DELETE FROM rounds WHERE id = ?", round_id)
    for row in roster.unfinished(tx, old):
        if row.kind == "live":
            settlement.tell_seats(tx, row)
    _join_records(tx, old, kept)
    _join_players(tx, old, kept)
    events.players_merged(tx, old, kept)
    tx.run("DELETE FROM players WHERE id = ?", old)
    return lost


def _join_records(tx: Tx, old: int, kept: int) -> None:
    tx.run("UPDATE rounds SET owner = ? WHERE owner = ?", kept, old)
    tx.run("UPDATE parties SET host = ? WHERE host = ?", kept, old)
    hand_over(tx, old, kept, "seats", "party_members")
    # Each may have had a top-up on the same day.
    tx.run("UPDATE ledger SET note = NULL WHERE player = ? AND kind = 'top-up'", old)
    hand_over(tx, old, kept, "ledger", "accounts", "identities", "chat", "sessions", "refusals")
    carried.merge(tx, old, kept)
    add_up(tx, "allowances", "day", ["rounds", "seconds", "won", "free"], old, kept)


def hand_over(tx: Tx, old: int, kept: int, *tables: str) -> None:
    """Each has a column `player`. A row that would clash with one of `kept`'s goes with `old`."""
    for table in tables:
        tx.run(f"UPDATE OR IGNORE {table} SET player = ? WHERE player = ?", kept, old)


def add_up(tx: Tx, table: str, key: str, totals: list[str], old: int, kept: int) -> None:
    columns = f"{key}, {', '.join(totals)}"
    sums = ", ".join(f"{column} = {column} + excluded.{column}" for column in totals)
    tx.run(
        f"""INSERT INTO {table} (player, {columns}) SELECT ?, {columns} FROM {table}
            WHERE player = ? ON CONFLICT DO UPDATE SET {sums}""",
        *(kept, old),
    )


def _join_players(tx: Tx, old: int, kept: int) -> None:
    """The bankroll follows its ledger rows, and a ban or a mute on either holds."""
    bans.merge(tx, old, kept)
    mutes.pass_on(tx, old, kept)
    tx.run(
        """UPDATE players SET (bankroll, created, last_call, last_day) = (
               SELECT sum(bankroll), min(created), max(last_call), max(last_day)
               FROM players WHERE id IN (?1, ?2))
           WHERE id = ?2""",
        *(old, kept),
    )
