"""Entering the cup: this week's, in the place of one of the house's players, or else the next."""

from door.base.errors import Refused
from door.core.accounts import calls
from door.core.accounts.calls import ActiveCall
from door.db.tx import Tx
from door.features.cup.store import draw, rows
from door.features.cup.store.rows import Cup
from engine.cup import filling_order

CLOSED = "The sysop has closed the cup."


def enter(tx: Tx, caller: ActiveCall) -> None:
    calls.require(tx, caller)
    if not tx.config.offers_cup:
        raise Refused(CLOSED)
    cup = rows.latest(tx)
    if cup and (place := free_place(tx, cup, caller.player)):
        sql = """UPDATE cup_places SET player = ?, level = NULL, nth = NULL
                 WHERE cup = ? AND place = ?"""
        tx.run(sql, caller.player, cup.id, place)
    else:
        tx.run("INSERT OR IGNORE INTO cup_entries (player) VALUES (?)", caller.player)
        if draw.may_draw_now(tx):
            draw.draw_entries(tx)


def withdraw(tx: Tx, caller: ActiveCall) -> None:
    """From a cup that has yet to be drawn."""
    calls.require(tx, caller)
    tx.run("DELETE FROM cup_entries WHERE player = ?", caller.player)


def has_entered(tx: Tx, player: int) -> bool:
    return bool(tx.value("SELECT 1 FROM cup_entries WHERE player = ?", player))


def entered(tx: Tx) -> int:
    return int(tx.value("SELECT count(*) FROM cup_entries"))


def free_place(tx: Tx, cup: Cup, player: int | None) -> int | None:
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
    places = {place for (place,) in free}
    return next((place for place in filling_order(cup.rounds) if place in places), None)
