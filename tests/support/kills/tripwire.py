"""Stopping a process part-way through a chosen kind of transaction, so that it can be killed there.

A prize is paid in a millisecond, once a match: kills by the clock alone would hardly ever meet one.
"""

import os
import random
import re
import signal
import threading
import time
from functools import partial

import apsw

MOVE = "a move"  # which is counted under wherever its caller was

# For each: a statement or a kind of ledger row that marks it, the chance of stopping there, and
# the most statements to let by first.
WIRES = {
    "a ladder prize": ("prize$", 0.7, 8),
    "the way back from $0": ("way-back$", 0.8, 4),
    "a top-up": ("top-up$", 0.7, 6),
    "a season's end": ("UPDATE seasons SET ended", 0.8, 30),
    "the cup: entering": (
        "INSERT OR IGNORE INTO cup_entries|UPDATE cup_places SET player",
        0.7,
        12,
    ),
    "the cup: a new day": ("UPDATE cups SET turned|INSERT INTO cups", 0.6, 30),
    "the cup: deciding a pair": (r"INSERT INTO cup_places \(cup, place, won_by", 0.4, 12),
    "a match: a round's end": ("UPDATE live_match_rounds SET winner", 0.3, 12),
    "a turn clock": (
        "UPDATE turn_clocks SET due = . \\+ seconds, s|UPDATE seats SET left_by",
        0.5,
        4,
    ),
    MOVE: ("(stake|payout|refund)$|UPDATE rounds SET|UPDATE cup_places SET record", 0.03, 12),
}
PARTY_WIRES = {
    "a table: sitting down": ("UPDATE party_members SET asked", 0.1, 8),
    "a table: starting": (r"INSERT INTO turn_clocks \(.*plays_on", 0.4, 16),
    "a table: a missed turn": ("UPDATE seats SET (unchosen|left_by)", 0.3, 12),
    "a table: the payout": ("UPDATE seats SET payout", 0.08, 40),  # at each of six seats
    MOVE: WIRES[MOVE],
}


class Tripwire:
    """It only watches the statements go by. When it stops the process, it writes why to `alarm`."""

    def __init__(self, alarm, seed, wires, commit_seconds=0.003):
        self._alarm, self._rng = alarm, random.Random(seed)
        self._wires = [(name, re.compile(mark), *rest) for name, (mark, *rest) in wires.items()]
        self._commit_seconds = commit_seconds  # about the longest that one takes
        self._tripped = None  # the wire, and the connection
        self._statements_left = 0

    def lay(self):
        apsw.connection_hooks.append(self._watch)

    def _watch(self, db):
        if db.filename.endswith("dicehall.db"):
            db.exec_trace = partial(self._before, id(db))  # not `db`, or it is never freed

    def _before(self, connection, _, sql, values):
        if self._tripped is None:
            self._try_wires(connection, values[2] if sql.startswith("INSERT INTO ledger") else sql)
        elif connection == self._tripped[1] and self._statements_left >= 0:
            self._statements_left -= 1
            if sql == "COMMIT":  # then during it, or between it and the showing
                self._statements_left = -1
                threading.Thread(target=self._stop_soon, daemon=True).start()
            elif self._statements_left < 0:
                self._stop()
        return True

    def _try_wires(self, connection, text):
        for name, mark, chance, most in self._wires:
            if mark.match(text) and self._rng.random() < chance:
                self._tripped = name, connection
                self._statements_left = self._rng.randrange(most)
                return

    def _stop_soon(self):
        time.sleep(self._rng.uniform(0, self._commit_seconds))
        self._stop()

    def _stop(self):
        os.write(self._alarm, self._tripped[0].encode())
        signal.raise_signal(signal.SIGSTOP)
