"""Callers who each keep to one part of the hall, and so get deep into it between kills."""

import re

from tests.support.faults.fast_caller import FastCaller

HOUSE, DAILY, LADDER, CUP = "house games", "the Daily", "ladder matches", "the cup: cards"
BROKE, LIVE = "going broke", "rounds and matches between callers"

_MENU_KEYS = {HOUSE: "1234567890y5", DAILY: "d", LADDER: "m", CUP: "c", BROKE: "0", LIVE: "l"}
_TABLE = re.compile(r"^(\d), (.*)\r$", re.MULTILINE)


class Regular(FastCaller):
    def __init__(self, name, rng, habit):
        super().__init__(name, rng)
        self.habit = habit
        self._is_broke = False
        self._has_nothing_to_do = False  # where their habit takes them, on this call

    @property
    def doing(self):
        if self.place in ("", "Dice Hall", "Main hall"):
            return "coming in, and the menu"
        return HOUSE if self._has_nothing_to_do else self.habit

    def ring(self):
        self.place, self._has_nothing_to_do = "", False

    def answer(self, prompt, page, keys):
        own = {
            "Pick a game": self._from_menu,
            "Your bet": self._bet,
            "Your choice": self._in_lobby,
            "The cup: what now": self._in_cup,
            "That was today's|There are new dice": self._give_up,
            "The game is over": lambda *_: "/menu\r",
            "Which match": lambda *_: self.rng.choice("3" * 20 + "124"),
            "Ready (to begin|for the next)": lambda *_: "y",
            "The match is over. Press|Your card is in": lambda *_: " ",
            "The match is over": lambda *_: "q",
            "(Propose|Agree to) a clock|Resign the whole": lambda *_: "y",
            "Which game": lambda *_: self.rng.choice("12334467"),
            "(Best of .. )?For what stake": self._stake,
            "The round is over|That ends the match": lambda *_: "q",
        }
        if self._wants_clock(page, keys):
            return "@"
        if prompt.startswith("Roll which") and "U those under" in keys:
            return "u\r"  # well enough to win a prize
        if "! resign" in keys and self.rng.random() < 0.01:
            return "!"
        for start, answer in own.items():
            if re.match(start, prompt):
                return answer(prompt, page, keys)
        return super().answer(prompt, page, keys)

    def _wants_clock(self, page, keys):
        is_offered = "@ clock" in keys and "Keys: " in page
        return is_offered and self.rng.random() < (0.9 if "proposes a turn" in page else 0.3)

    def _from_menu(self, prompt, page, keys):
        if self._is_broke:
            self._is_broke = False
            return "y"  # a full card earns the way back
        return self.rng.choice(_MENU_KEYS[HOUSE if self._has_nothing_to_do else self.habit])

    def _bet(self, prompt, page, keys):
        if self.habit != BROKE:
            return super().answer(prompt, page, keys)
        self._is_broke = "Bankroll $0." in page
        return "/menu\r" if self._is_broke else "all 7\r"

    def _give_up(self, *_):
        self._has_nothing_to_do = True
        return "/menu\r"

    def _in_cup(self, prompt, page, keys):
        return "p" if "P play" in keys else "e" if "E enter" in keys else self._give_up()

    def _in_lobby(self, prompt, page, keys):
        """Everybody's first choice is a table where they can move, so that few stand open."""
        tables = _TABLE.findall(page)
        wanted = [key for key, line in tables if not re.search("offered|their move", line)]
        return next(iter(wanted or [key for key, _ in tables]), "c")

    def _stake(self, prompt, page, keys):
        goes_longer = self.rng.random() < (0.7 if prompt.startswith("For") else 0.4)
        return "m" if goes_longer else f"{self.stake()}\r"
