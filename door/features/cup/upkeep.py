"""What the sysop's acts do to the cup. None of them reopens a pair, whose dice are then known."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta

from door.base.config import Config
from door.base.errors import Refused
from door.core import signals
from door.db.tx import Tx
from door.features.bulletins.publish import catching_up
from door.features.cup.audit import cup_faults
from door.features.cup.headlines import CupWon
from door.features.cup.service.solving import BATCH, solving
from door.features.cup.store import cards, draw, results, rows, turning
from door.features.cup.store.rows import Cup, Place
from door.features.news import store as news
from door.sysop import access, events
from engine.cup import CHAMPION, rounds_after


@catching_up.handler
def solve_cup(config: Config) -> None:
    """Nobody may have called since a round's day ended."""
    while True:
        with access.reading(config) as tx:
            steps = solving(cards.wanted(tx, BATCH))
        try:
            while True:
                next(steps)
        except StopIteration as done:
            solved = done.value
        if not solved:
            return
        with access.writing(config) as tx:
            cards.keep_solved(tx, solved)


@events.players_merged.handler
def _merge(tx: Tx, old: int, kept: int) -> None:
    """If both are still in, the one that has gone further stays; then the one that has played."""
    clashes = [
        (cup, min(one, other, key=_progress))
        for cup in rows.cups(tx, "WHERE state = 'open'")
        if (one := rows.live_place(tx, cup, old)) and (other := rows.live_place(tx, cup, kept))
    ]
    tx.run("UPDATE cup_places SET player = ? WHERE player = ?", kept, old)
    tx.run("UPDATE OR IGNORE cup_entries SET player = ? WHERE player = ?", kept, old)
    for cup, at in clashes:
        strike(tx, cup, at)


def _progress(at: Place) -> tuple[int, bool, int, int]:
    """Of a pair, whoever ended second could have known the dice."""
    return -rounds_after(at.pair), bool(at.ended), -(at.ended or 0), at.revision


def to_void(tx: Tx, player: int) -> tuple[Cup, Place]:
    """Their place in the cup that is under way, or else their latest title."""
    cup = rows.latest(tx)
    if cup and (at := rows.live_place(tx, cup, player)):
        return cup, at
    where = "WHERE player = ? AND place = ? AND NOT struck ORDER BY cup DESC LIMIT 1"
    for title in rows.places(tx, where, player, CHAMPION):
        if won := rows.cup_numbered(tx, title.cup):
            return won, title
    raise Refused("That player is not in the cup, and has not won one.")


def strike(tx: Tx, cup: Cup, at: Place) -> None:
    rows.change(tx, at, struck=1)
    signals.send(tx, at.player)
    if at.place == CHAMPION:
        titles = [item for item in news.of_kind(tx, CupWon) if item.player == at.player]
        news.remove(tx, titles[-1:])
    else:
        results.settle(tx, cup, at.pair)


@events.faults.handler
def _faults(tx: Tx) -> Iterator[str]:
    return cup_faults(tx)


@events.spared_by_purge.handler
def _champions(tx: Tx) -> list[int]:
    titles = rows.places(tx, "WHERE place = ? AND NOT struck", CHAMPION)
    return [title.player for title in titles if title.player]


@events.hall_reset.handler
def _reset(tx: Tx) -> None:
    tx.clear("cup_places", "cups", "cup_entries", "cup_marks")


@events.clock_turned_back.handler
def _turn_back(tx: Tx, undone: Counter[str]) -> None:
    """After a fast clock. Results stand, and a cup that it only made lapse is drawn again."""
    today = tx.today
    for cup in rows.cups(tx, "WHERE ends >= ?", today):
        if cup.state == "lapsed" and cup.turned > today:
            _call_off(tx, cup)
        elif cup.drawn > today or (cup.missed or "") >= today:
            _bring_forward(tx, cup)
    tx.run("UPDATE cups SET turned = ?1 WHERE turned > ?1", today)


def _call_off(tx: Tx, cup: Cup) -> None:
    tx.run(
        """INSERT OR IGNORE INTO cup_entries (player)
           SELECT player FROM cup_places WHERE cup = ? AND player IS NOT NULL AND NOT struck""",
        cup.id,
    )
    tx.run("DELETE FROM cups WHERE id = ?", cup.id)


def _bring_forward(tx: Tx, cup: Cup) -> None:
    today = date.fromisoformat(tx.today)
    if cup.state == "open":
        drawn, ends = today, draw.final_day(today, 1 + rounds_after(turning.undecided(tx, cup)[0]))
    else:
        drawn = ends = today - timedelta(1)
    sql = "UPDATE cups SET drawn = min(drawn, ?), ends = ?, missed = NULL WHERE id = ?"
    tx.run(sql, drawn.isoformat(), ends.isoformat(), cup.id)
