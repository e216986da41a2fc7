"""The screens that have been found, and where each key has led from each."""

import heapq
import re
from collections import Counter, defaultdict
from typing import NamedTuple

from benchmarks.nuisance.lines import NAMES, letters

LINES = ("1\r", "1 1\r", "1 7\r", "u\r", "66665\r")  # bets, their spots, and a claim
_LEAST_LIKELY = 4  # a move that seldom leads somewhere counts as this many steps


class Screen(NamedTuple):
    """A title and the start of a question, without what differs from one visit to the next."""

    title: str
    question: str

    @classmethod
    def of(cls, page: dict) -> "Screen":
        title = max(NAMES.split(re.sub(r" of \d+.*", "", page["title"])), key=len)
        label = re.sub(r" *\(.*", "", (page["prompt"] or {}).get("label", ""))
        last_sentence = NAMES.sub("#", label).split(". ")[-1]
        words = re.search(r"[A-Za-z']+( [A-Za-z']+)?", last_sentence)
        return cls(title.strip(), words[0] if words else "")

    def __str__(self) -> str:
        return f"{self.title}: {self.question}"


class Atlas:
    def __init__(self) -> None:
        self.moves: dict[Screen, dict[str, Counter[Screen]]] = {}
        self.offered: dict[Screen, set[str]] = defaultdict(set)
        self._letters: dict[Screen, tuple[str, str]] = {}
        self._ways: dict[Screen, dict[Screen, str]] = {}  # by goal

    def add(self, screen: Screen) -> None:
        if screen not in self.moves:
            self.moves[screen] = {}
            self._letters[screen] = letters(screen.title), letters(screen.question)

    def note(self, screen: Screen, keys: str, led_to: Screen) -> None:
        outcomes = self.moves[screen].setdefault(keys, Counter())
        if led_to != screen and led_to not in outcomes:
            self._ways.clear()
        outcomes[led_to] += 1

    def recognise(self, seen: str) -> Screen | None:
        """From a terminal's page, whose title is near its start, and its question near its end."""
        fits = [
            (-at, len(title), seen.rfind(question) + len(question), screen)
            for screen, (title, question) in self._letters.items()
            if (at := seen.find(title)) >= 0 and question in seen
        ]
        return max(fits)[-1] if fits else None

    def way_on(self, screen: Screen, goal: Screen) -> str | None:
        """The first keys of the likeliest way."""
        if goal not in self._ways:
            self._ways[goal] = self._search_back(goal)
        return self._ways[goal].get(screen)

    def playing_on(self, screen: Screen) -> list[str]:
        """The answers that have kept a caller at the same table."""
        return [
            keys
            for keys, outcomes in self.moves[screen].items()
            if all(to.title == screen.title for to in outcomes)
            and keys not in "?q"
            and (keys in LINES or (keys in self.offered[screen] and set(outcomes) != {screen}))
        ]

    def _search_back(self, goal: Screen) -> dict[Screen, str]:
        leading = defaultdict(list)
        for screen, moves in self.moves.items():
            for keys, outcomes in moves.items():
                for to in outcomes.keys() - {screen}:
                    steps = min(outcomes.total() / outcomes[to], _LEAST_LIKELY)
                    leading[to].append((steps, screen, keys))
        found, queue = {}, [(0.0, goal, "")]
        while queue:
            distance, screen, first_keys = heapq.heappop(queue)
            if screen not in found:
                found[screen] = first_keys
                for steps, before, keys in leading[screen]:
                    heapq.heappush(queue, (distance + steps, before, keys))
        return found
