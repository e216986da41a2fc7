"""Holding every round to its record, and the ledger to every round."""

from collections import Counter
from collections.abc import Callable, Iterator

from door.base.text import signed_dollars
from door.core.round_state import RoundRow, Step
from door.core.rounds import series
from door.db.tx import Tx
from door.sysop import roster
from door.sysop.audit import books
from door.sysop.audit.books import Paid
from engine.record import MalformedRecord, Record, parse_record
from engine.round import IllegalRecord, Round, restore

_STATES = {
    "house": ("open", "done", "lapsed", "withdrawn", "void"),
    "daily": ("open", "done", "lapsed", "void"),
    "ladder": ("open", "done", "withdrawn", "void"),
    "live": ("offered", "open", "done", "lapsed", "withdrawn", "void"),
}


def round_faults(tx: Tx, advance: Callable[[int], None]) -> Iterator[str]:
    names = roster.names(tx)
    for round_id, row, paid in _with_payments(tx):
        if row is None:
            yield f"Round {round_id} is in the ledger, but is missing."
            continue
        for fault in _faults(tx, row, paid, names):
            yield f"Round {round_id}: {fault}."
        advance(1)


def _with_payments(tx: Tx) -> Iterator[tuple[int, RoundRow | None, Paid]]:
    payments = books.payments(tx)
    waiting = next(payments, None)
    for row in roster.each_round(tx):
        paid: Paid = {}
        while waiting and waiting[0] <= row.id:
            if waiting[0] == row.id:
                paid = waiting[1]
            else:
                yield waiting[0], None, waiting[1]
            waiting = next(payments, None)
        yield row.id, row, paid
    while waiting:
        yield waiting[0], None, waiting[1]
        waiting = next(payments, None)


def _faults(
    tx: Tx,
    row: RoundRow,
    paid: Paid,
    names: dict[int | None, str],
) -> Iterator[str]:
    try:
        record = parse_record(row.record)
        played = restore(record)
    except (MalformedRecord, IllegalRecord) as error:
        yield f"its record does not replay ({error})"
        return
    if fault := _standing_fault(row, record, played) or _seating_fault(row):
        yield fault
        return
    step = series.as_paid(tx, row, Step.of(played))
    for column, right in _columns(row, step).items():
        if (found := getattr(row, column)) != right:
            yield f"its {column} is {found}, but its record gives {right}"
    if fault := _seats_fault(row, played, step):
        yield fault
    due = _due(row, step, paid)
    for player, kind in sorted(paid.keys() | due.keys()):
        found, right = paid.get((player, kind), 0), due.get((player, kind), 0)
        if found != right:
            yield (
                f"the ledger has a {kind} of {signed_dollars(found)} for "
                f"{names.get(player, 'nobody')}, but its record gives {signed_dollars(right)}"
            )


def _standing_fault(row: RoundRow, record: Record, played: Round) -> str:
    if row.state not in _STATES.get(row.kind, ()) or record.live != (row.kind == "live"):
        return f"its record cannot be that of a {row.kind} round that is {row.state}"
    if row.state != "void" and played.over != (row.state == "done"):
        return f"it is {row.state}, but its record is {'' if played.over else 'not '}finished"
    if row.state == "offered" and (record.faces or len(record.moves) != 1):
        return "it was never accepted, but its record is more than a bet"
    if row.state == "open" and played.turn is None:
        return "its record stops with dice still to roll"
    return ""


def _seating_fault(row: RoundRow) -> str:
    """Only a seat that is done with may have lost its player, whom the sysop deleted."""
    if row.kind != "live":
        seated = row.owner is not None and not row.seats
    elif row.state in ("offered", "open"):
        people = [seat for seat in row.seats if seat.state == "taken" and seat.level is None]
        players = [player for player in row.players if player is not None]
        is_full = row.state == "offered" or all(seat.has_sat for seat in row.seats)
        seated = (
            is_full
            and len(set(players)) == len(players) > 0
            and all(seat.player for seat in people)
        )
    else:
        seated = bool(row.seats)
    return "" if seated else "its seats do not hold the players that it needs"


def _seats_fault(row: RoundRow, played: Round, step: Step) -> str:
    if row.seats and len(row.seats) != played.game.seats:
        return f"it has {len(row.seats)} seats, but its record has {played.game.seats}"
    for number, seat in enumerate(row.seats):
        right: dict[str, object] = {"stake": step.staked if seat.has_sat else 0}
        right["payout"] = step.payouts[number] if row.state == "done" else None
        if seat.place is not None:  # which earlier formats did not keep
            right |= (
                {"place": step.places[number], "score": step.scores[number]}
                if step.over
                else {"place": None}
            )
        if row.state == "open":
            right["state"] = "left" if number in step.gone else "taken"
        for column, value in right.items():
            if (found := getattr(seat, column)) != value:
                return f"seat {number}'s {column} is {found}, but its record gives {value}"
    return ""


def _columns(row: RoundRow, step: Step) -> dict[str, object]:
    return {
        "game": step.game,
        "net": step.net if row.state == "done" else None,
        "score": None if row.state == "void" else step.score,
        "held": step.held if row.state in ("offered", "open") else 0,
        "turn": step.turn if row.state == "open" else None,
    }


def _due(row: RoundRow, step: Step, paid: Paid) -> Paid:
    """Summed by player, since after a merge one player may have had two seats."""
    payouts = step.payouts or (0,) * len(row.seats)
    seats = [
        (seat.player, payout)
        for seat, payout in zip(row.seats, payouts, strict=False)
        if seat.has_sat
    ]
    due: Counter[tuple[int, str]] = Counter()
    for player, payout in seats if row.seats else [(row.owner, step.returned)]:
        if player is not None:
            due[player, "stake"] -= step.staked
            due[player, "payout"] += payout
            due[player, "refund"] += step.held if row.state == "withdrawn" else 0
            due[player, "void"] += step.staked - payout if row.state == "void" else 0
    if row.seats and step.staked:
        for player in {player for player, _ in paid}:
            # Each time that they stood up before it began, a stake of theirs came back.
            times = (paid.get((player, "refund"), 0) - due[player, "refund"]) // step.staked
            times = min(
                times, (due[player, "stake"] - paid.get((player, "stake"), 0)) // step.staked
            )
            due[player, "refund"] += max(0, times) * step.staked
            due[player, "stake"] -= max(0, times) * step.staked
    return due


def step_of(record: str) -> Step | None:
    """For a feature's audit. None if it does not replay, which `round_faults` reports."""
    try:
        return Step.of(restore(parse_record(record)))
    except (MalformedRecord, IllegalRecord):
        return None
