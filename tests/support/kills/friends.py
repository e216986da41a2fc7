"""Callers who keep to staked tables of six, which the first of them opens."""

import re

from tests.support.kills.regulars import Regular

FRIENDS = "tables of six"

_LISTED = re.compile(r"^(\d), (.*(?:with|your table).*)\r$", re.MULTILINE | re.IGNORECASE)
_CODE = re.compile(r"Table code: (\w{8})")
_GUARD = 0.35  # seconds after the last key, before which an Enter that costs money is refused


class Friend(Regular):
    """`codes` is shared by all of them, and ends with that of the newest table."""

    waits_at = (
        *("Waiting for", "You are out of", "Every seat", "They are in the midst", "You have asked"),
        *("Send your friends", "Start now", "It begins when", "Your choice"),
    )

    def __init__(self, name, rng, codes, *, is_host):
        super().__init__(name, rng, FRIENDS)
        self._codes, self._is_host = codes, is_host
        self._terms = []  # the keys still to be pressed, to open a table

    def ring(self):
        super().ring()
        self._terms = []

    def delay_before(self, answer, prompt):
        return _GUARD if answer == "\r" and not prompt.startswith("Press") else 0

    def answer(self, prompt, page, keys):
        chance = self.rng.random()
        if self._is_host:
            self._codes += _CODE.findall(page)
        if self._terms:
            return self._terms.pop(0)
        own = {
            "Pick a game": f"/join {self._codes[-1]}\r" if self._codes and chance < 0.3 else "l",
            "Your bet": "/menu\r",  # a key meant for the lobby has gone astray
            "Sit down": "\r",
            "Waiting for the others": "!" if chance < 0.02 else "",
            "It begins when": "\r" if "Enter start" in keys and chance < 0.2 else "",
            "Start without|Give up your seat|Nobody else has sat|Resign this": "y",
            "The round is over|They are between|The others have": "\r" if chance < 0.1 else "q",
        }
        for start, answer in own.items():
            if re.match(start, prompt):
                return answer
        return super().answer(prompt, page, keys)

    def _in_lobby(self, prompt, page, keys):
        if listed := _LISTED.findall(page):
            return listed[0][0]
        if not self._is_host:
            return ""
        self._terms = [self.rng.choice("234"), "b", f"{self.stake()}\r", "p", "\r"]
        return "o"
