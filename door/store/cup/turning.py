"""What a new day does to the cup. It is part of the calendar's catching up."""

from datetime import date, datetime, timedelta

from door.store.cup import draw, results, rows
from door.store.cup.rows import Cup
from door.store.db.tx import Tx
from door.store.moderation import switches
from engine.cup import FINAL


def turn(tx: Tx) -> None:
    for cup in rows.cups(tx, "WHERE state = 'open' AND turned < (SELECT day FROM hall)"):
        tx.run("UPDATE cups SET turned = (SELECT day FROM hall) WHERE id = ?", cup.id)
        _look_over(tx, cup)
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


def _look_over(tx: Tx, cup: Cup) -> None:
    today, pairs = rows.today(tx), undecided(tx, cup)
    due = cup.last_day(max(pairs, default=FINAL))
    if today > due and _was_closed_on(tx, due):
        weeks = -((due - today).days // 7)
        ends = date.fromisoformat(cup.ends) + timedelta(weeks=weeks)
        tx.run("UPDATE cups SET ends = ? WHERE id = ?", ends.isoformat(), cup.id)
    elif today > cup.last_day(cup.first_pair) and not _has_callers_card(tx, cup):
        tx.run("UPDATE cups SET state = 'lapsed' WHERE id = ?", cup.id)
        tx.run("UPDATE cup_places SET wanted = NULL WHERE cup = ?", cup.id)
    else:
        for pair in pairs:
            results.settle(tx, cup, pair)


def _was_closed_on(tx: Tx, day: date) -> bool:
    """Then nobody could play, so the cup is put off and nobody forfeits."""
    since = switches.read(tx).closed_at
    all_day = since is not None and datetime.fromtimestamp(since, tx.config.zone).date() < day
    return all_day or not tx.config.offers_cup


def _has_callers_card(tx: Tx, cup: Cup) -> bool:
    sql = "SELECT 1 FROM cup_places WHERE cup = ? AND level IS NULL AND score IS NOT NULL LIMIT 1"
    return bool(tx.value(sql, cup.id))
