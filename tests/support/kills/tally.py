"""Where the kills fell, and what was found after them."""

from collections import Counter


class Tally:
    def __init__(self):
        self.faults = []
        self.found = Counter()  # how much there was to check
        self._kills = Counter()

    @property
    def kills(self):
        return self._kills.total()

    def count(self, kind, during, victim, by_wire):
        moment = "at a tripwire" if by_wire else "by the clock"
        self._kills[kind, during, moment, victim.was_writing] += 1

    def add(self, other):
        self.faults += other.faults
        self.found += other.found
        self._kills += other._kills

    def by(self, heading):
        """For each process, activity or moment: its kills, and those that met the write lock."""
        column = ("process", "activity", "moment").index(heading)
        kills, writing = Counter(), Counter()
        for key, count in self._kills.items():
            kills[key[column]] += count
            writing[key[column]] += count if key[-1] else 0
        return {name: (count, writing[name]) for name, count in kills.most_common()}
