"""What a caller does at their terminal.

A verb that takes `then` waits for that pattern on the screen, or without one for the next prompt.
"""

from tests.support.menu import MENU_KEYS, QUIT
from tests.support.terminal import Terminal

F1, F2, F3, F5, F7, F10 = "\x1bOP", "\x1bOQ", "\x1bOR", "\x1b[15~", "\x1b[18~", "\x1b[21~"
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"

_TABLE_ROWS = range(2, 19)


class Caller(Terminal):
    async def sign_up(self, name="Pip", password="open sesame"):
        await self.see("Press Enter")
        await self.type(f"\r{name}\ry{password}\r{password}\r", "Pick a game")

    async def sign_in(self, name="Pip", password="open sesame"):
        await self.see("Press Enter")
        await self.type(f"\r{name}\r{password}\r", "Pick a game")

    async def come_in(self):
        """Past the opening show, for a caller whose board has named them."""
        await self.see("Welcome to .*, kept")
        await self.type("\r", "Pick a game")

    async def no_delay(self):
        await self.type(UP * 8, r"0\.0 seconds")

    async def open(self, place, then=None):
        """From the menu, to a game or to any other of MENU_KEYS."""
        await self.type(MENU_KEYS[place])
        await self.until(lambda: "Pick a game" not in self.prompt, place)
        return await self._wait_for(then)

    async def to_menu(self):
        await self.type(F3)
        await self.settle("Pick a game")

    async def leave(self, by=QUIT, *, linger=False):
        """Out of the hall, and past the farewell unless they `linger` there."""
        await self.type(by, "Come again")
        if not linger:
            self.send(" ")

    async def bet(self, amount, on=None, then=None):
        return await self._answer(f"{amount}\r" if on is None else f"{amount} {on}\r", then)

    async def roll(self, then=None):
        """The stakes are down, at a table that takes several."""
        return await self._answer("r\r", then)

    async def roll_again(self, then=None):
        """At Dice 21."""
        return await self._answer(self._move("r"), then)

    async def stand(self, then=None):
        """At Dice 21."""
        return await self._answer(self._move("s"), then)

    async def start_turn(self, then=None):
        """At Yahtsee, the first roll."""
        return await self._answer(" ", then)

    async def keep_dice(self, then=None):
        """Re-rolls none."""
        return await self._answer("0", then)

    async def score(self, box, then=None):
        """At Yahtsee, keeps the dice and fills the box with this key."""
        await self.keep_dice()
        return await self._answer(box, then)

    async def challenge(self, game, stake, whom=""):
        """From the menu. With no `whom`, it is open to anyone."""
        await self.open("lobby")
        await self.type(f"c{MENU_KEYS[game]}{stake}\r{whom}\r")
        await self.settle("stands for seven days")

    async def accept(self, prompt="."):
        """From the menu, the first challenge in the lobby."""
        await self.type(f"{MENU_KEYS['lobby']}1")
        await self.settle("will play you")
        await self.type("y")
        await self.until(lambda: "will play you" not in self.prompt, "the round")
        await self.settle(prompt)

    async def pictures_during(self, action):
        """How many pictures the table shows meanwhile: the most times that any cell is drawn."""
        self.screen.drawn.clear()
        await action
        return max(count for (row, _), count in self.screen.draws.items() if row in _TABLE_ROWS)

    def _move(self, key):
        return f"{key}\r" if "then Enter" in self.prompt else key

    async def _answer(self, keys, then):
        await self.type(keys)
        return await self._wait_for(then)

    async def _wait_for(self, then):
        return await (self.see(then) if then else self.settle())
