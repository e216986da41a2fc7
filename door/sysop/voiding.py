"""Voiding a round: its record stays, its money goes back by new ledger rows, and no list has it."""

from collections import Counter
from datetime import datetime

from msgspec import Struct

from door.base.errors import Refused
from door.core import ledger, signals
from door.core.round_state import RoundRow
from door.core.rounds import series
from door.db.tx import Tx
from door.sysop import events, roster

_WHY_NOT = {
    "offered": "is a challenge that nobody has accepted",
    "withdrawn": "was called off, and its stakes went back",
    "lapsed": "lapsed with its day or its season",
    "void": "is void already",
}


class Reversal(Struct, frozen=True):
    """What voiding a round does to one player's money."""

    player: int
    due: int  # the opposite of all that the round gave them
    moved: int  # as much of that as their bankroll sees; the house bears the rest


def reversals(tx: Tx, row: RoundRow) -> list[Reversal]:
    if row.state in _WHY_NOT:
        raise Refused(f"Round {row.id} {_WHY_NOT[row.state]}.")
    due: Counter[int] = Counter()
    for entry in roster.entries_for(tx, row):
        due[entry.player] -= entry.amount
    is_wiped = was_before_fresh_bankrolls(tx, row)
    return [
        Reversal(player, amount, 0 if is_wiped else max(amount, -ledger.bankroll(tx, player)))
        for player, amount in due.items()
        if amount
    ]


def was_before_fresh_bankrolls(tx: Tx, row: RoundRow) -> bool:
    """Then what it won or lost is in nobody's bankroll. `fix-clock` notes a reset that it undid."""
    return bool(
        tx.value(
            """SELECT note IS NULL FROM ledger WHERE kind = 'season' AND id > (
                   SELECT max(id) FROM ledger WHERE player IN (?, ?) AND round = ?)
               ORDER BY id DESC LIMIT 1""",
            *(row.player0, row.player1, row.id),
        )
    )


def voided_with(tx: Tx, row: RoundRow) -> list[RoundRow]:
    """The round, and the rest of its series but for a last round that has no result to undo."""
    chain = series.rounds_with(tx, row)
    return [each for each in chain if each.id == row.id or each.state not in _WHY_NOT]


def void(tx: Tx, row: RoundRow, reason: str) -> None:
    """A series between callers has one stake, so its rounds are void together."""
    for each in voided_with(tx, row):
        _void_one(tx, each, reason)


def _void_one(tx: Tx, row: RoundRow, reason: str) -> None:
    for each in reversals(tx, row):
        # The credit goes first, since a bankroll is never below nothing.
        entries = [
            (each.due, "void", row.id, reason),
            (each.moved - each.due, "sysop", None, f"not recovered from void round {row.id}"),
        ]
        for amount, kind, round_id, note in sorted(entries, key=lambda entry: -entry[0]):
            ledger.pay(tx, each.player, amount, kind, round_id, note)
        if row.kind == "live" and each.due < 0:
            _free_win_cap(tx, row, each.player, -each.due)
    mark_void(tx, row.id)
    events.round_voided(tx, row, reason)
    for player in {row.player0, row.player1} - {None}:
        signals.send(tx, player)


def mark_void(tx: Tx, round_id: int) -> None:
    tx.run(
        """UPDATE rounds SET state = 'void', revision = revision + 1, turn = NULL, held = 0,
               net = NULL, score = NULL, choices = NULL, best_choices = NULL
           WHERE id = ?""",
        round_id,
    )


def _free_win_cap(tx: Tx, row: RoundRow, player: int, won: int) -> None:
    day = datetime.fromtimestamp(row.moved, tx.zone).date().isoformat()
    sql = "UPDATE allowances SET won = max(0, won - ?) WHERE day = ? AND player = ?"
    tx.run(sql, won, day, player)
