"""Voiding a round: its record stays, its money goes back by new ledger rows, and no list has it."""

import json
from collections import Counter
from datetime import datetime

from msgspec import Struct

from door.base.errors import Refused
from door.base.text import dollars
from door.core import ledger, signals
from door.core.accounts import players
from door.core.round_state import NO_SEASON, RoundRow
from door.core.rounds import rows, series
from door.db.tx import Tx
from door.sysop import describe, events, roster
from door.sysop.arguments import checked_reason
from engine.record import MalformedRecord, parse_record
from engine.round import IllegalRecord, restore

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


def foresee_void(tx: Tx, round_id: int, reason: str) -> tuple[int, list[str]]:
    """The round's revision, and what voiding it would do."""
    checked_reason(reason)
    row = _round(tx, round_id)
    who = describe.seats(row, roster.names(tx))
    heading = f"Round {row.id}: {describe.title(row)}, {who[0]} against {describe.others(who, 0)}"
    lines = [f"{heading} ({describe.outcome(row, 0)}).", *_consequences(tx, row)]
    return _revision(tx, row), lines


def void_as_foreseen(tx: Tx, round_id: int, revision: int, reason: str) -> list[str]:
    reason, row = checked_reason(reason), _round(tx, round_id)
    consequences = _consequences(tx, row)
    if _revision(tx, row) != revision:
        raise Refused(f"Round {row.id} has moved on meanwhile. Look at it again.")
    try:
        void(tx, row, reason)
    except (MalformedRecord, IllegalRecord):  # streaks are counted again from the other rounds
        raise Refused("Another of that player's rounds is damaged. Run sysop check.") from None
    return [f"Round {row.id} is void: {reason}", *consequences]


def _round(tx: Tx, round_id: int) -> RoundRow:
    row = rows.get(tx, round_id)
    if row is None:
        raise Refused(f"There is no round {round_id}.")
    try:
        restore(parse_record(row.record))
    except (MalformedRecord, IllegalRecord):
        raise Refused(f"Round {row.id} is damaged. Run dicehall sysop check.") from None
    return row


def _revision(tx: Tx, row: RoundRow) -> int:
    return sum(each.revision for each in _voided_with(tx, row))


def _consequences(tx: Tx, row: RoundRow) -> list[str]:
    voided = _voided_with(tx, row)
    money = _money(tx, voided[-1])  # which is all on the last round of a series
    if len(voided) == 1:
        return money
    numbers = ", ".join(str(each.id) for each in voided)
    return [f"The whole match goes with it: rounds {numbers}.", *money]


def _money(tx: Tx, row: RoundRow) -> list[str]:
    found = _reversals(tx, row)
    if found and _was_before_fresh_bankrolls(tx, row):
        return ["No money moves, since every bankroll has started afresh since."]
    lines = []
    for each in found:
        name = players.name_of(tx, each.player)
        if each.due > 0:
            lines.append(f"{name} gets {dollars(each.due)} back.")
        elif each.moved == each.due:
            lines.append(f"{name} gives {dollars(-each.due)} back.")
        else:
            lines.append(
                f"{name} owes {dollars(-each.due)}, but has only {dollars(-each.moved)} in hand. "
                f"That goes back, and the house bears the other {dollars(each.moved - each.due)}."
            )
    return lines or ["No money moves."]


def _reversals(tx: Tx, row: RoundRow) -> list[Reversal]:
    if row.state in _WHY_NOT:
        raise Refused(f"Round {row.id} {_WHY_NOT[row.state]}.")
    due: Counter[int] = Counter()
    for entry in roster.entries_for(tx, row):
        due[entry.player] -= entry.amount
    is_wiped = _was_before_fresh_bankrolls(tx, row)
    return [
        Reversal(player, amount, 0 if is_wiped else max(amount, -ledger.bankroll(tx, player)))
        for player, amount in due.items()
        if amount
    ]


def _was_before_fresh_bankrolls(tx: Tx, row: RoundRow) -> bool:
    """Then what it won or lost is in nobody's bankroll. `fix-clock` notes a reset that it undid."""
    if row.season == NO_SEASON and not players.is_guest(tx, row.owner):
        paid = [entry.id for entry in roster.entries_for(tx, row)]
        return bool(row.owner and min(paid, default=0) < ledger.signed_up_at(tx, row.owner))
    return bool(
        tx.value(
            """SELECT note IS NULL FROM ledger WHERE kind = 'season' AND id > (
                   SELECT max(id) FROM ledger
                   WHERE player IN (SELECT value FROM json_each(?)) AND round = ?)
               ORDER BY id DESC LIMIT 1""",
            *(json.dumps(row.stakers), row.id),
        )
    )


def _voided_with(tx: Tx, row: RoundRow) -> list[RoundRow]:
    """The round, and the rest of its series but for a last round that has no result to undo."""
    chain = series.rounds_with(tx, row)
    return [each for each in chain if each.id == row.id or each.state not in _WHY_NOT]


def void(tx: Tx, row: RoundRow, reason: str) -> None:
    """A series between callers has one stake, so its rounds are void together."""
    for each in _voided_with(tx, row):
        _void_one(tx, each, reason)


def _void_one(tx: Tx, row: RoundRow, reason: str) -> None:
    for each in _reversals(tx, row):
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
    for player in set(row.players) - {None}:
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
