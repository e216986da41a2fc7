"""The Daily's days. Each keeps its seed and rules, so no change of settings can disturb it."""

import logging
from datetime import UTC, date, datetime, time, timedelta

from msgspec import Struct

from door.base.config import League
from door.base.errors import Refused, Stale
from door.core import calendar
from door.core.accounts import calls
from door.core.accounts.calls import ActiveCall
from door.core.round_state import RoundRow, Step
from door.core.rounds import house, rows
from door.core.rounds.rows import UNFINISHED
from door.db.tx import Tx
from door.features.ratings.store import queue
from door.features.spares import store as spares
from engine.advisors import advisor_of
from engine.daily import DAILY_GAME, daily_dice
from engine.record import Rules, new_record
from engine.round import Round
from engine.seeds import derive
from engine.tables import DamagedTable

log = logging.getLogger(__name__)

LEAGUE_RULES: Rules = "classic"  # the boards' own choices may differ
GRACE = 15 * 60  # seconds after its day ends in which a card in play can still be filled
# For a query: the Dailies before this day are over, and their dice no secret.
FIRST_IN_PLAY = "(SELECT min(day) FROM dailies WHERE NOT is_over)"
IS_RANKED = "rounds.id NOT IN unranked_dailies"
WAIT_FOR_LINKED = "An account linked to yours has a card in play. Roll once that one is over."


class Unranked(Refused):
    """The card would not be ranked, and its player has yet to be told so."""


class Daily(Struct, frozen=True):
    day: str
    seed: bytes
    rules: Rules


def league_daily(league: League, day: str) -> Daily:
    return Daily(day, _seed(league.secret.encode(), f"{league.name} {day}"), LEAGUE_RULES)


def _seed(secret: bytes, text: str) -> bytes:
    return derive(secret, f"daily {text}")


def today(tx: Tx) -> str:
    """The Daily's day by the clock. A league keeps UTC's."""
    if tx.config.in_league:
        return datetime.fromtimestamp(tx.now, UTC).date().isoformat()
    return tx.today


def unopened(tx: Tx) -> Daily | None:
    """Today's Daily, if it has yet to be opened."""
    day = today(tx)
    if day <= (tx.value("SELECT max(day) FROM dailies") or ""):
        return None
    return _new(tx, day)


def of_day(tx: Tx, day: str) -> Daily:
    """As it was opened; or as it would have been, if nobody called that day."""
    row = tx.row("SELECT day, seed, rules FROM dailies WHERE day = ?", day)
    return Daily(*row) if row else _new(tx, day)


def _new(tx: Tx, day: str) -> Daily:
    if tx.config.in_league:
        return league_daily(tx.config.league, day)
    rules = tx.config.rules_of(DAILY_GAME)
    assert rules is not None
    return Daily(day, _seed(tx.value("SELECT secret FROM hall"), day), rules)


def turn(tx: Tx) -> None:
    """Open today's Daily if it is not open yet, and close any whose time is up."""
    if new := unopened(tx):
        sql = "INSERT INTO dailies (day, seed, rules) VALUES (?, ?, ?)"
        tx.run(sql, new.day, new.seed, new.rules)
        calendar.note_turn(tx)
    for day in due_to_close(tx):
        tx.run("UPDATE dailies SET is_over = 1 WHERE day = ?", day)
        # Worked out once, here: it takes longer than all the rest of a door's score screen.
        _note_best_play(tx, of_day(tx, day))
        for row in rows.select(tx, f"WHERE kind = 'daily' AND {UNFINISHED} AND day = ?", day):
            rows.close_unplayed(tx, row.id, "lapsed")
        for row in rows.select(tx, "WHERE kind = 'daily' AND day = ? AND state != 'void'", day):
            queue.add(tx, row.id)


def due_to_close(tx: Tx) -> list[str]:
    sql = "SELECT day FROM dailies WHERE NOT is_over AND day < (SELECT max(day) FROM dailies)"
    return [day for (day,) in tx.rows(sql) if tx.now >= ends(tx, day) + GRACE]


def ends(tx: Tx, day: str) -> float:
    """When there are new dice."""
    if tx.config.in_league:
        return datetime.combine(date.fromisoformat(day) + timedelta(1), time(), UTC).timestamp()
    return tx.end_of(date.fromisoformat(day))


def is_over(tx: Tx, day: str | None) -> bool:
    return bool(tx.value(f"SELECT ? < {FIRST_IN_PLAY}", day))


def _note_best_play(tx: Tx, over: Daily) -> None:
    try:
        tx.run("UPDATE dailies SET best = ? WHERE day = ?", best_play_score(over), over.day)
    except DamagedTable as damage:  # the day must turn all the same
        log.error("%s", damage)


def best_play_score(day: Daily) -> int:
    """What perfect play makes of a Daily's dice."""
    played, dice = Round(new_record(DAILY_GAME, rules=day.rules)), daily_dice(day.seed)
    played.roll_on(dice)
    while not played.over:
        played.move(advisor_of(DAILY_GAME).best_move(played.view(0)))
        played.roll_on(dice)
    return int(played.result()["score"])


def best(tx: Tx, day: str) -> int | None:
    """What best play scored; None until the day is over, or if its table was damaged."""
    score: int | None = tx.value("SELECT best FROM dailies WHERE day = ?", day)
    return score


def latest(tx: Tx, count: int) -> list[Daily]:
    """The current Daily, then those that are over."""
    sql = "SELECT day, seed, rules FROM dailies ORDER BY day DESC LIMIT ?"
    return [Daily(*row) for row in tx.rows(sql, count)]


def current(tx: Tx) -> Daily:
    return latest(tx, 1)[0]


def for_player(tx: Tx, player: int) -> Daily:
    """Today's, unless they have yesterday's card to finish."""
    sql = f"SELECT min(day) FROM rounds WHERE kind = 'daily' AND owner = ? AND {UNFINISHED}"
    day = tx.value(sql, player)
    return of_day(tx, day) if day else current(tx)


def attempt(tx: Tx, player: int, day: str) -> RoundRow | None:
    found = rows.select(tx, "WHERE kind = 'daily' AND day = ? AND owner = ?", day, player)
    return found[0] if found else None


def linked_attempts(tx: Tx, player: int, day: str) -> list[RoundRow]:
    found = (attempt(tx, other, day) for other in spares.linked_to(tx, player))
    return [each for each in found if each]


def begin(
    tx: Tx, caller: ActiveCall, step: Step, level: int, day: str, knows_unranked: bool = False
) -> house.Saved:
    calls.require(tx, caller)
    if day != current(tx).day:
        raise Stale
    if attempt(tx, caller.player, day):
        raise Refused("You have had today's attempt. There are new dice tomorrow.")
    earlier = linked_attempts(tx, caller.player, day)
    if any(each.state == "open" for each in earlier):  # or this card could scout for that one
        raise Refused(WAIT_FOR_LINKED)
    if earlier and not knows_unranked:
        raise Unranked(
            "An account linked to yours has just played, so your card will not be ranked."
        )
    row = rows.insert(tx, step, "daily", caller.player, level, day)
    if earlier:
        tx.run("INSERT INTO unranked_dailies VALUES (?)", row.id)
    return house.settle(tx, caller.player, row, step)


def ungraded(tx: Tx, day: str) -> list[int]:
    """Of a day that is over."""
    sql = """SELECT id FROM rounds CROSS JOIN ungraded ON round = id
             WHERE kind = 'daily' AND day = ? ORDER BY id"""
    return [round_id for (round_id,) in tx.rows(sql, day)]
