"""What the sysop's acts do to the cup. None of them reopens a pair, whose dice are then known."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta

from door.base.config import Config
from door.base.errors import Refused
from door.core import signals
from door.db.tx import Tx
from door.features.bulletins.publish import catching_up
from door.features.cup.headlines import CupWon
from door.features.cup.service.solving import BATCH, solving
from door.features.cup.store import ahead, cards, draw, results, rows
from door.features.cup.store.rows import Cup, Slot
from door.features.news import store as news
from door.sysop import access, events
from engine.cup import CHAMPION, rounds_after
from engine.daily import replay_daily
from engine.grade import grade
from engine.record import MalformedRecord, parse_record
from engine.round import run_to_end
from engine.tables import DamagedTable


@catching_up.handler
def solve_cup(config: Config) -> None:
    """Nobody may have called since a round's day ended."""
    while True:
        with access.reading(config) as tx:
            steps = solving(cards.wanted(tx, BATCH))
        solved = run_to_end(steps)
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
        if (one := rows.live_slot(tx, cup, old)) and (other := rows.live_slot(tx, cup, kept))
    ]
    tx.run("UPDATE cup_places SET player = ? WHERE player = ?", kept, old)
    tx.run("UPDATE OR IGNORE cup_entries SET player = ? WHERE player = ?", kept, old)
    for cup, at in clashes:
        strike(tx, cup, at)


def _progress(at: Slot) -> tuple[int, bool, int, int]:
    """Of a pair, whoever ended second could have known the dice."""
    return -rounds_after(at.pair), bool(at.ended), -(at.ended or 0), at.revision


def to_strike(tx: Tx, player: int) -> tuple[Cup, Slot]:
    """Their slot in the cup that is under way, or else their latest title."""
    cup = rows.latest(tx)
    if cup and (at := rows.live_slot(tx, cup, player)):
        return cup, at
    where = "WHERE player = ? AND place = ? AND NOT struck ORDER BY cup DESC LIMIT 1"
    for title in rows.slots(tx, where, player, CHAMPION):
        if won := rows.cup_numbered(tx, title.cup):
            return won, title
    raise Refused("That player is not in the cup, and has not won one.")


def strike(tx: Tx, cup: Cup, at: Slot) -> None:
    rows.change(tx, at, struck=1)
    signals.send(tx, at.player)
    if at.slot == CHAMPION:
        titles = [item for item in news.of_kind(tx, CupWon) if item.player == at.player]
        news.remove(tx, titles[-1:])
    else:
        results.settle(tx, cup, at.pair)


@events.spared_by_purge.handler
def _champions(tx: Tx) -> list[int]:
    titles = rows.slots(tx, "WHERE place = ? AND NOT struck", CHAMPION)
    return [title.player for title in titles if title.player]


@events.hall_reset.handler
def _reset(tx: Tx) -> None:
    tx.clear("cup_cards_ahead", "cup_places", "cups", "cup_entries", "cup_marks")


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
        drawn, ends = today, draw.last_day(today)
    else:
        drawn = ends = today - timedelta(1)
    sql = "UPDATE cups SET drawn = min(drawn, ?), ends = ?, missed = NULL WHERE id = ?"
    tx.run(sql, drawn.isoformat(), ends.isoformat(), cup.id)


@events.faults.handler
def cup_faults(tx: Tx) -> Iterator[str]:
    """Holds each card to its pair's dice, and each result to its cards."""
    for cup in rows.cups(tx, "ORDER BY id"):
        slots = {at.slot: at for at in rows.slots(tx, "WHERE cup = ?", cup.id)}
        for fault in _bracket_faults(cup, slots):
            yield f"Cup {cup.id}: {fault}."
        for at in (each for standing in slots.values() for each in ahead.cards_of(tx, standing)):
            if fault := _card_fault(cup, at):
                yield f"Cup {cup.id}: a card played ahead for pair {at.pair} {fault}."


def _bracket_faults(cup: Cup, slots: dict[int, Slot]) -> Iterator[str]:
    """None of them gives a score, which may still be sealed."""
    first_round = range(2 * cup.first_pair, 4 * cup.first_pair)
    if not slots.keys() >= set(first_round):
        yield "its first round has an empty place"
    if (CHAMPION in slots) != (cup.state == "done"):
        yield f"it is {cup.state}, but its final is {'' if CHAMPION in slots else 'not '}decided"
    still_in = Counter(
        at.player for at in slots.values() if at.player and not at.struck and at.pair not in slots
    )
    if cup.state == "open" and any(count > 1 for count in still_in.values()):
        yield "one player is in it twice"
    for at in slots.values():
        if fault := _card_fault(cup, at):
            yield f"a card of pair {at.pair} {fault}"
        if at.slot not in first_round and (fault := _result_fault(at, slots)):
            yield f"pair {at.slot} {fault}"


def _card_fault(cup: Cup, at: Slot) -> str:
    if at.record is None:
        return "" if (at.score, at.ended) == (None, None) else "has a result, but no record"
    dice = cup.dice(at.pair)
    try:
        played = replay_daily(parse_record(at.record), dice.seed, dice.rules)
    except MalformedRecord:
        played = None
    if played is None:
        return "does not replay on the pair's dice"
    if (at.score, bool(at.ended)) != (played.result().get("score"), played.over):
        return "has a result that its record does not give"
    return _skill_fault(at)


def _skill_fault(at: Slot) -> str:
    if at.skill is None or at.record is None:
        return ""
    try:
        is_right = at.skill == (grade(parse_record(at.record)).rating or 0)
    except DamagedTable:  # which is reported by itself
        return ""
    return "" if is_right else "has a rating that its choices do not give"


def _result_fault(winner: Slot, slots: dict[int, Slot]) -> str:
    both = [slots[slot] for slot in (2 * winner.slot, 2 * winner.slot + 1) if slot in slots]
    if len(both) < 2:
        return "was decided without two in it"
    source = next((at for at in both if at.slot == winner.came_from), None)
    if source is None:
        is_stand_in = winner.came_from is None and winner.is_house
        return "" if is_stand_in and not any(at.is_house for at in both) else "has no winner"
    if (source.player, source.level) != (winner.player, winner.level):
        return "sent on somebody other than its winner"
    if winner.won_by == "forfeit":  # the loser may have had a card, and been banned
        return "" if source.is_house or source.score is not None else "was won without a card"
    is_right = results.verdict(both) == (source, winner.won_by)
    return "" if is_right else "has a result that its cards do not give"
