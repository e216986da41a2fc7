"""What a new day does to the cup. It is part of the calendar's catching up."""

from datetime import date, timedelta

from msgspec.structs import replace

from door.core import days_called
from door.core.admission import switches
from door.db.tx import Tx
from door.features.cup.store import draw, results, rows
from door.features.cup.store.rows import Cup, Slot
from door.features.daily.store.daily import GRACE
from engine.cup import rounds_after


def turn(tx: Tx) -> None:
    for cup in rows.cups(tx, "WHERE state = 'open' AND turned < (SELECT day FROM hall)"):
        _bring_up_to_date(tx, cup)
    draw.draw_if_due(tx)


def undecided(tx: Tx, cup: Cup) -> list[int]:
    """The pairs that have somebody in them, the earliest round first."""
    found = tx.rows(
        """SELECT DISTINCT place / 2 FROM cup_places AS own WHERE cup = ?1 AND place > 1
               AND NOT EXISTS (SELECT 1 FROM cup_places WHERE cup = ?1 AND place = own.place / 2)
           ORDER BY 1 DESC""",
        cup.id,
    )
    return [pair for (pair,) in found]


def _bring_up_to_date(tx: Tx, cup: Cup) -> None:
    """One round's last day at a time, since nobody may have been able to play on a later one."""
    today = rows.today(tx)
    for pair in (cup.first_pair >> later for later in range(cup.rounds)):
        if cup.is_past(pair) or cup.last_day(pair) >= today or not _waiting(tx, cup, pair):
            continue
        if _must_be_put_off(tx, cup, pair):
            cup = _put_off(tx, cup, pair)
            break
        if tx.now < tx.end_of(cup.last_day(pair)) + GRACE and _has_card_in_play(tx, cup, pair):
            return
        cup = _look_over(tx, cup, cup.last_day(pair) + timedelta(1))
        if cup.state != "open":
            return
    _look_over(tx, cup, today)


def _look_over(tx: Tx, cup: Cup, day: date) -> Cup:
    cup = replace(cup, turned=day.isoformat())
    sql = "UPDATE cups SET turned = ?, ends = ?, missed = ? WHERE id = ?"
    tx.run(sql, cup.turned, cup.ends, cup.missed, cup.id)
    if cup.is_past(cup.first_pair) and not _has_callers_card(tx, cup):
        tx.run("UPDATE cups SET state = 'lapsed' WHERE id = ?", cup.id)
        tx.run("UPDATE cup_places SET wanted = NULL WHERE cup = ?", cup.id)
    else:
        for pair in undecided(tx, cup):
            results.settle(tx, cup, pair)
    return rows.cups(tx, "WHERE id = ?", cup.id)[0]


def _must_be_put_off(tx: Tx, cup: Cup, pair: int) -> bool:
    """Nobody forfeits a round if the cup was closed, or the hall may have been down."""
    due, closed_at = cup.last_day(pair), switches.read(tx).closed_at
    if not tx.config.offers_cup or (closed_at is not None and closed_at < tx.start_of(due)):
        return True
    return _may_have_been_down(tx, _first_due(cup, pair), due) and any(
        not at.ended or rounds_after(at.pair) > rounds_after(pair)
        for at in _callers_left(tx, cup, pair)
    )


def _may_have_been_down(tx: Tx, first_due: date, due: date) -> bool:
    """Nobody has called since the day came; or somebody did, and then nobody for a week."""
    if not days_called.any_between(tx, first_due, due):
        return True
    week = due + timedelta(1), due + timedelta(7)
    return due == first_due and rows.today(tx) > week[1] and not days_called.any_between(tx, *week)


def _put_off(tx: Tx, cup: Cup, pair: int) -> Cup:
    due = cup.last_day(pair)
    weeks = -((due - rows.today(tx)).days // 7)
    ends = date.fromisoformat(cup.ends) + timedelta(weeks=weeks)
    return replace(cup, ends=ends.isoformat(), missed=_first_due(cup, pair).isoformat())


def _first_due(cup: Cup, pair: int) -> date:
    """A round that is put off keeps its day of the week."""
    due = cup.last_day(pair)
    missed = date.fromisoformat(cup.missed) if cup.missed else due
    return missed if missed.weekday() == due.weekday() else due


def _waiting(tx: Tx, cup: Cup, pair: int) -> list[int]:
    """The undecided pairs of that pair's round, and of those before it."""
    return [each for each in undecided(tx, cup) if rounds_after(each) >= rounds_after(pair)]


def _callers_left(tx: Tx, cup: Cup, pair: int) -> list[Slot]:
    slots = (at for each in _waiting(tx, cup, pair) for at in rows.pair_at(tx, cup, each))
    return [at for at in slots if not (at.is_house or at.is_gone)]


def _has_card_in_play(tx: Tx, cup: Cup, pair: int) -> bool:
    return any(at.record and not at.ended for at in _callers_left(tx, cup, pair))


def _has_callers_card(tx: Tx, cup: Cup) -> bool:
    sql = "SELECT 1 FROM cup_places WHERE cup = ? AND level IS NULL AND score IS NOT NULL LIMIT 1"
    return bool(tx.value(sql, cup.id))
