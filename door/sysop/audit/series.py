"""Holding each series between callers to its rounds. Their money is audited with every round's."""

from collections.abc import Iterator
from itertools import groupby

from door.core.round_state import RoundRow, Step
from door.core.rounds import rows, series
from door.core.rounds.series import SeriesRound, Tally
from door.db.tx import Tx
from engine.record import MalformedRecord, parse_record
from engine.round import IllegalRecord, Round, restore


def series_faults(tx: Tx) -> Iterator[str]:
    stored = series.select(tx, "ORDER BY match, round")
    for first, chain in groupby(stored, key=lambda in_series: in_series.first_round):
        if fault := _first_fault(tx, list(chain)):
            yield f"The match that began with round {first}: {fault}."


def _first_fault(tx: Tx, chain: list[SeriesRound]) -> str:
    if [in_series.round for in_series in chain] + [None] != [
        chain[0].first_round,
        *(in_series.next_round for in_series in chain),
    ]:
        return "a round of it is missing"
    tally, terms = Tally(chain[0].before.best_of), set()
    for in_series in chain:
        row = rows.get(tx, in_series.round)
        if row is None or (played := _played(row)) is None:
            return ""  # which is reported with the other rounds
        step = Step.of(played)
        terms.add((row.game, row.party, frozenset(row.players), step.staked))
        if len(terms) > 1:
            return f"round {row.id} is not on the terms of the first"
        if in_series.before != tally or (played.over and in_series.winner != step.winner):
            return f"its score is wrong at round {row.id}"
        if (played.over and tally.goes_on_after(step)) != bool(in_series.next_round):
            return f"it should {'not ' if in_series.next_round else ''}go on after round {row.id}"
        tally = tally.after(step.winner)
    return ""


def _played(row: RoundRow) -> Round | None:
    try:
        return restore(parse_record(row.record))
    except (MalformedRecord, IllegalRecord):
        return None
