"""Entering the cup, and the draw. A cup is drawn only when somebody has entered."""

from collections import Counter
from datetime import date, timedelta

from door.base.errors import Refused
from door.core.accounts import calls
from door.core.accounts.calls import ActiveCall
from door.db.tx import Tx
from door.features.cup.headlines import CupDrawn
from door.features.cup.hooks import card_dealt
from door.features.cup.store import rows
from door.features.cup.store.rows import Cup
from door.features.news import store as news
from engine.cup import (
    CUP_GAME,
    FEWEST_ROUNDS,
    FINAL,
    MOST_ROUNDS,
    filling_order,
    house_levels,
    rounds_for,
)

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
    else:
        tx.run("INSERT OR IGNORE INTO cup_entries (player) VALUES (?)", caller.player)
        if may_draw_now(tx):
            _draw_entries(tx)


def withdraw(tx: Tx, caller: ActiveCall) -> None:
    """From a cup that has yet to be drawn."""
    calls.require(tx, caller)
    tx.run("DELETE FROM cup_entries WHERE player = ?", caller.player)


def has_entered(tx: Tx, player: int) -> bool:
    return bool(tx.value("SELECT 1 FROM cup_entries WHERE player = ?", player))


def entered(tx: Tx) -> int:
    return int(tx.value("SELECT count(*) FROM cup_entries"))


def free_slot(tx: Tx, cup: Cup, player: int | None) -> int | None:
    """One of the house's that a latecomer can take: in the first round, with no die yet rolled."""
    if cup.state != "open" or rows.today(tx) > cup.last_day(cup.first_pair):
        return None
    if player is not None and rows.run_of(tx, cup, player):
        return None
    free = tx.rows(
        """SELECT place FROM cup_places AS own
           WHERE cup = ?1 AND place >= ?2 AND level IS NOT NULL AND wanted IS NULL
               AND NOT EXISTS (SELECT 1 FROM cup_places WHERE cup = ?1 AND place = own.place / 2)
               AND NOT EXISTS (SELECT 1 FROM cup_places WHERE cup = ?1 AND record IS NOT NULL
                                   AND place IN (own.place / 2 * 2, own.place | 1))""",
        *(cup.id, 2 * cup.first_pair),
    )
    slots = {slot for (slot,) in free}
    return next((slot for slot in filling_order(cup.rounds) if slot in slots), None)


def next_draw(tx: Tx) -> date:
    """The Monday after the last cup; or today, if that has passed."""
    today, cup = rows.today(tx), rows.latest(tx)
    return max(today, date.fromisoformat(cup.ends) + timedelta(1)) if cup else today


def may_draw_now(tx: Tx) -> bool:
    """For one who enters. At the weekend next week's can begin, if this week's is over.

    Otherwise whoever calls only at weekends would miss every first round.
    """
    cup, today = rows.latest(tx), rows.today(tx)
    if cup is None or _is_draw_day(tx):
        return True
    return cup.state != "open" and final_day(today, FEWEST_ROUNDS).isoformat() > cup.ends


def _is_draw_day(tx: Tx) -> bool:
    """Not while a card of the last final may still be filled."""
    cup = rows.latest(tx)
    is_in_play = cup is not None and cup.state == "open" and not cup.is_past(FINAL)
    return next_draw(tx) == rows.today(tx) and not is_in_play


def final_day(start: date, rounds: int) -> date:
    """The first Sunday that leaves each round a day."""
    earliest = start + timedelta(rounds - 1)
    return earliest + timedelta(_WEEK - 1 - earliest.weekday())


def draw_if_due(tx: Tx) -> None:
    has_entries = tx.config.offers_cup and tx.value("SELECT 1 FROM cup_entries LIMIT 1")
    if has_entries and _is_draw_day(tx):
        _draw_entries(tx)


def _draw_entries(tx: Tx) -> None:
    first_come = tx.rows(
        """SELECT player FROM (
               SELECT player FROM cup_entries JOIN players ON players.id = player
               WHERE NOT banned ORDER BY cup_entries.id LIMIT ?)
           ORDER BY random()""",
        1 << MOST_ROUNDS,
    )
    if first_come:
        _draw(tx, [player for (player,) in first_come])


def _draw(tx: Tx, callers: list[int]) -> None:
    today, rounds = rows.today(tx), rounds_for(len(callers))
    cup = tx.insert(
        """INSERT INTO cups (drawn, ends, rounds, seed, rules, state, turned)
           VALUES (?1, ?2, ?3, randomblob(32), ?4, 'open', ?1)""",
        *(today.isoformat(), final_day(today, rounds).isoformat()),
        *(rounds, tx.config.rules_of(CUP_GAME)),
    )
    order = filling_order(rounds)
    for slot, player in zip(order, callers, strict=False):
        tx.run("INSERT INTO cup_places (cup, place, player) VALUES (?, ?, ?)", cup, slot, player)
        tx.run("DELETE FROM cup_entries WHERE player = ?", player)
        card_dealt(tx, player)
    # Numbered from the end, since latecomers take the slots in order.
    seen: Counter[int] = Counter()
    for level in reversed(house_levels(len(callers), len(order))):
        seen[level] += 1
        sql = "INSERT INTO cup_places (cup, place, level, nth) VALUES (?, ?, ?, ?)"
        tx.run(sql, cup, order.pop(), level, seen[level])
    news.report(tx, CupDrawn())
