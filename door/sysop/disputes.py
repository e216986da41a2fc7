"""Voiding a disputed round."""

from door.base.errors import Refused
from door.base.text import dollars
from door.core.accounts import players
from door.core.round_state import RoundRow
from door.core.rounds import rows
from door.db.tx import Tx
from door.sysop import describe, roster, voiding
from door.sysop.editing import checked_reason
from engine.record import MalformedRecord, parse_record
from engine.round import IllegalRecord, restore


def foresee_void(tx: Tx, round_id: int, reason: str) -> tuple[int, list[str]]:
    """The round's revision, and what voiding it would do."""
    checked_reason(reason)
    row = _round(tx, round_id)
    who = describe.seats(row, roster.names(tx))
    heading = f"Round {row.id}: {describe.title(row)}, {who[0]} against {who[1]}"
    lines = [f"{heading} ({describe.outcome(row, 0)}).", *_consequences(tx, row)]
    return _revision(tx, row), lines


def void(tx: Tx, round_id: int, revision: int, reason: str) -> list[str]:
    reason, row = checked_reason(reason), _round(tx, round_id)
    consequences = _consequences(tx, row)
    if _revision(tx, row) != revision:
        raise Refused(f"Round {row.id} has moved on meanwhile. Look at it again.")
    try:
        voiding.void(tx, row, reason)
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
    return sum(each.revision for each in voiding.voided_with(tx, row))


def _consequences(tx: Tx, row: RoundRow) -> list[str]:
    voided = voiding.voided_with(tx, row)
    money = _money(tx, voided[-1])  # which is all on the last round of a series
    if len(voided) == 1:
        return money
    numbers = ", ".join(str(each.id) for each in voided)
    return [f"The whole match goes with it: rounds {numbers}.", *money]


def _money(tx: Tx, row: RoundRow) -> list[str]:
    reversals = voiding.reversals(tx, row)
    if reversals and voiding.was_before_fresh_bankrolls(tx, row):
        return ["No money moves, since every bankroll has started afresh since."]
    lines = []
    for each in reversals:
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
