"""Entering the cup, and the draw. A cup is drawn only when somebody has entered."""

from collections import Counter
from datetime import date, timedelta
from itertools import chain
from random import SystemRandom

from door.base.errors import Refused
from door.core import signals
from door.core.accounts import calls
from door.core.accounts.calls import ActiveCall
from door.db.tx import Tx
from door.features.cup.headlines import CupDrawn
from door.features.cup.hooks import card_dealt
from door.features.cup.store import rows
from door.features.cup.store.rows import Cup, Slot
from door.features.news import store as news
from door.features.spares import store as spares
from engine.cup import CUP_GAME, MOST_ROUNDS, filling_order, house_levels, rounds_for

CLOSED = "The sysop has closed the cup."
_WEEK = 7


def enter(tx: Tx, caller: ActiveCall) -> None:
    """This week's cup, in place of one of the house's players, or else the next."""
    calls.require(tx, caller)
    if not tx.config.offers_cup:
        raise Refused(CLOSED)
    cup = rows.latest(tx)
    if cup and (slot := free_slot(tx, cup, caller.player)):
        sql = """UPDATE cup_places SET player = ?, level = NULL, nth = NULL
                 WHERE cup = ? AND place = ?"""
        tx.run(sql, caller.player, cup.id, slot)
        if calls.is_on(tx, other := _opposite(tx, cup, slot).player):
            signals.send(tx, other)
    elif has_linked_entry(tx, caller.player):
        raise Refused("An account linked to yours is in that draw, and only one can be.")
    else:
        tx.run("INSERT OR IGNORE INTO cup_entries (player) VALUES (?)", caller.player)
        draw_if_due(tx)


def withdraw(tx: Tx, caller: ActiveCall) -> None:
    """From a cup that has yet to be drawn."""
    calls.require(tx, caller)
    tx.run("DELETE FROM cup_entries WHERE player = ?", caller.player)


def has_entered(tx: Tx, player: int) -> bool:
    return bool(tx.value("SELECT 1 FROM cup_entries WHERE player = ?", player))


def entered(tx: Tx) -> int:
    return int(tx.value("SELECT count(*) FROM cup_entries"))


def has_linked_entry(tx: Tx, player: int) -> bool:
    return any(has_entered(tx, other) for other in spares.linked_to(tx, player))


def has_linked_slot(tx: Tx, cup: Cup, player: int) -> bool:
    return any(rows.run_of(tx, cup, other) for other in spares.linked_to(tx, player))


def free_slot(tx: Tx, cup: Cup, player: int | None) -> int | None:
    """One of the house's in the first round. It faces a caller, if any is without one."""
    if cup.state != "open" or rows.today(tx) > cup.last_day:
        return None
    if player is not None and (rows.run_of(tx, cup, player) or has_linked_slot(tx, cup, player)):
        return None
    where = """WHERE cup = ?1 AND place >= ?2 AND level IS NOT NULL
               AND place / 2 NOT IN (SELECT place FROM cup_places WHERE cup = ?1)"""
    free = {at.slot for at in rows.slots(tx, where, cup.id, 2 * cup.first_pair) if at.is_free}
    in_order = [slot for slot in filling_order(cup.rounds) if slot in free]
    facing_callers = (
        slot for slot in in_order if slot ^ 1 not in free and not _opposite(tx, cup, slot).is_gone
    )
    return next(chain(facing_callers, in_order), None)


def _opposite(tx: Tx, cup: Cup, slot: int) -> Slot:
    at = rows.slot_at(tx, cup, slot ^ 1)
    assert at is not None
    return at


def next_draw(tx: Tx) -> date:
    """The Monday after the last cup; or today, if that has passed."""
    today, cup = rows.today(tx), rows.latest(tx)
    return max(today, cup.last_day + timedelta(1)) if cup else today


def may_draw_now(tx: Tx) -> bool:
    """Not while a card of the last cup may still be filled."""
    cup = rows.latest(tx)
    is_in_play = cup is not None and cup.state == "open" and not cup.is_past
    return next_draw(tx) == rows.today(tx) and not is_in_play


def last_day(start: date) -> date:
    """That week's Sunday."""
    return start + timedelta(_WEEK - 1 - start.weekday())


def draw_if_due(tx: Tx) -> None:
    has_entries = tx.config.offers_cup and tx.value("SELECT 1 FROM cup_entries LIMIT 1")
    if has_entries and may_draw_now(tx) and (callers := _first_come(tx)):
        SystemRandom().shuffle(callers)
        _draw(tx, callers)


def _first_come(tx: Tx) -> list[int]:
    """One who has become linked to an earlier entrant waits for another draw."""
    sql = """SELECT player FROM cup_entries JOIN players ON players.id = player
             WHERE NOT banned ORDER BY cup_entries.id"""
    chosen: set[int] = set()
    for (player,) in tx.rows(sql):
        if len(chosen) < 1 << MOST_ROUNDS and chosen.isdisjoint(spares.linked_to(tx, player)):
            chosen.add(player)
    return list(chosen)


def _draw(tx: Tx, callers: list[int]) -> None:
    today, rounds = rows.today(tx), rounds_for(len(callers))
    cup = tx.insert(
        """INSERT INTO cups (drawn, ends, rounds, seed, rules, state, turned)
           VALUES (?1, ?2, ?3, randomblob(32), ?4, 'open', ?1)""",
        *(today.isoformat(), last_day(today).isoformat()),
        *(rounds, tx.config.rules_of(CUP_GAME)),
    )
    order = filling_order(rounds)
    for slot, player in zip(order, callers, strict=False):
        tx.run("INSERT INTO cup_places (cup, place, player) VALUES (?, ?, ?)", cup, slot, player)
        tx.run("DELETE FROM cup_entries WHERE player = ?", player)
        card_dealt(tx, player)
    seen: Counter[int] = Counter()
    for slot, level in zip(
        order[len(callers) :], house_levels(len(callers), len(order)), strict=True
    ):
        seen[level] += 1
        sql = "INSERT INTO cup_places (cup, place, level, nth) VALUES (?, ?, ?, ?)"
        tx.run(sql, cup, slot, level, seen[level])
    news.report(tx, CupDrawn())
