"""The last steps of a long round take no more work than its first."""

import sys
import tracemalloc
from itertools import islice
from statistics import median

import pytest

from engine.round import Round, restore, steps
from tests.support.long_rounds import LONG_ROUNDS

every_long_round = pytest.mark.parametrize("record_of", LONG_ROUNDS.values(), ids=LONG_ROUNDS)


def lines_run(record):
    count, before = 0, sys.gettrace()

    def trace(frame, event, argument):
        nonlocal count
        count += 1
        return trace

    sys.settrace(trace)
    try:
        restore(record)
    finally:
        sys.settrace(before)
    return count


def bytes_for_a_late_step(record):
    """A step that copies the round so far must find room for the copy."""
    played, needed = Round(record), []
    total = sum(1 for _ in steps(Round(record), record))
    last_steps = islice(steps(played, record), total - 60, None)
    next(last_steps)
    tracemalloc.start()
    try:
        held = 0
        for _ in last_steps:
            needed.append(tracemalloc.get_traced_memory()[1] - held)
            held = tracemalloc.get_traced_memory()[0]
            tracemalloc.reset_peak()
    finally:
        tracemalloc.stop()
    return median(needed)


@every_long_round
def test_ten_times_the_record_runs_ten_times_the_lines(record_of):
    assert lines_run(record_of(500)) < 11 * lines_run(record_of(50))


@every_long_round
def test_no_step_copies_the_round_so_far(record_of):
    assert bytes_for_a_late_step(record_of(5000)) < bytes_for_a_late_step(record_of(100)) + 500


def test_a_round_plays_on_from_where_it_stands():
    short, long = LONG_ROUNDS["redeals"](3), LONG_ROUNDS["redeals"](5)
    played = restore(short)
    assert played.leads_to(long) and not restore(long).leads_to(short)
    assert sum(1 for _ in steps(played, long)) == 6
    assert (played.record(), played.rolled) == (long, ["12346" * 6, "66521" * 6])
