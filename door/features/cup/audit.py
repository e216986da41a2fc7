"""Holding each card of the cup to its pair's dice, and each result to its cards."""

from collections import Counter
from collections.abc import Iterator

from door.db.tx import Tx
from door.features.cup.store import results, rows
from door.features.cup.store.rows import Cup, Place
from engine.cup import CHAMPION
from engine.daily import replay_daily
from engine.record import MalformedRecord, parse_record


def cup_faults(tx: Tx) -> Iterator[str]:
    for cup in rows.cups(tx, "ORDER BY id"):
        places = {at.place: at for at in rows.places(tx, "WHERE cup = ?", cup.id)}
        for fault in _faults(cup, places):
            yield f"Cup {cup.id}: {fault}."


def _faults(cup: Cup, places: dict[int, Place]) -> Iterator[str]:
    """None of them gives a score, which may still be sealed."""
    first_round = range(2 * cup.first_pair, 4 * cup.first_pair)
    if not places.keys() >= set(first_round):
        yield "its first round has an empty place"
    if (CHAMPION in places) != (cup.state == "done"):
        yield f"it is {cup.state}, but its final is {'' if CHAMPION in places else 'not '}decided"
    still_in = Counter(
        at.player for at in places.values() if at.player and not at.struck and at.pair not in places
    )
    if cup.state == "open" and any(count > 1 for count in still_in.values()):
        yield "one player is in it twice"
    for at in places.values():
        if fault := _card_fault(cup, at):
            yield f"a card of pair {at.pair} {fault}"
        if at.place not in first_round and (fault := _result_fault(at, places)):
            yield f"pair {at.place} {fault}"


def _card_fault(cup: Cup, at: Place) -> str:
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


def _skill_fault(at: Place) -> str:
    from engine.grade import grade
    from engine.tables import DamagedTable

    if at.skill is None or at.record is None:
        return ""
    try:
        is_right = at.skill == (grade(parse_record(at.record)).rating or 0)
    except DamagedTable:  # which is reported by itself
        return ""
    return "" if is_right else "has a rating that its choices do not give"


def _result_fault(winner: Place, places: dict[int, Place]) -> str:
    both = [places[place] for place in (2 * winner.place, 2 * winner.place + 1) if place in places]
    if len(both) < 2:
        return "was decided without two in it"
    source = next((at for at in both if at.place == winner.came_from), None)
    if source is None:
        is_stand_in = winner.came_from is None and winner.is_house
        return "" if is_stand_in and not any(at.is_house for at in both) else "has no winner"
    if (source.player, source.level) != (winner.player, winner.level):
        return "sent on somebody other than its winner"
    if winner.won_by == "forfeit":  # the loser may have had a card, and been banned
        return "" if source.is_house or source.score is not None else "was won without a card"
    is_right = results.verdict(both) == (source, winner.won_by)
    return "" if is_right else "has a result that its cards do not give"
