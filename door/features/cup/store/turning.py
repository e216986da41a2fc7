"""What a new day does to the cup. It is part of the calendar's catching up."""

from datetime import date, timedelta

from msgspec.structs import replace

from door.core import days_called
from door.core.admission import switches
from door.db.tx import Tx
from door.features.cup.store import cards, draw, results, rows
from door.features.cup.store.cards import Card
from door.features.cup.store.rows import Cup
from door.features.daily.store.daily import GRACE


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
    today = rows.today(tx)
    if today > cup.last_day and not cup.is_past:
        to_play = _cards_to_play(tx, cup)
        if _must_be_put_off(tx, cup, to_play):
            cup = _put_off(tx, cup)
        elif tx.now < tx.end_of(cup.last_day) + GRACE and any(card.at.record for card in to_play):
            return
    cup = replace(cup, turned=today.isoformat())
    sql = "UPDATE cups SET turned = ?, ends = ?, missed = ? WHERE id = ?"
    tx.run(sql, cup.turned, cup.ends, cup.missed, cup.id)
    if cup.is_past and not _has_callers_card(tx, cup):
        tx.run("UPDATE cups SET state = 'lapsed' WHERE id = ?", cup.id)
        tx.run("UPDATE cup_places SET wanted = NULL WHERE cup = ?", cup.id)
    else:
        for pair in undecided(tx, cup):
            results.settle(tx, cup, pair)


def _must_be_put_off(tx: Tx, cup: Cup, to_play: list[Card]) -> bool:
    """Nobody forfeits if the cup was closed, or the hall may have been down."""
    due, closed_at = cup.last_day, switches.read(tx).closed_at
    if not tx.config.offers_cup or (closed_at is not None and closed_at < tx.start_of(due)):
        return True
    return bool(to_play) and _may_have_been_down(
        tx, date.fromisoformat(cup.missed or cup.ends), due
    )


def _may_have_been_down(tx: Tx, first_due: date, due: date) -> bool:
    """Nobody has called since the day came; or somebody did, and then nobody for a week."""
    if not days_called.any_between(tx, first_due, due):
        return True
    week = due + timedelta(1), due + timedelta(7)
    return due == first_due and rows.today(tx) > week[1] and not days_called.any_between(tx, *week)


def _put_off(tx: Tx, cup: Cup) -> Cup:
    ends = draw.last_day(rows.today(tx))
    return replace(cup, ends=ends.isoformat(), missed=cup.missed or cup.ends)


def _cards_to_play(tx: Tx, cup: Cup) -> list[Card]:
    slots = (at for pair in undecided(tx, cup) for at in rows.pair_at(tx, cup, pair))
    found = (cards.next_from(tx, cup, at) for at in slots if not (at.is_house or at.is_gone))
    return [card for card in found if card]


def _has_callers_card(tx: Tx, cup: Cup) -> bool:
    sql = "SELECT 1 FROM cup_places WHERE cup = ? AND level IS NULL AND score IS NOT NULL LIMIT 1"
    return bool(tx.value(sql, cup.id))
