"""What the games against the bank share: big dice on top, and spots to bet on below."""

from collections.abc import Awaitable
from functools import cache, lru_cache
from typing import ClassVar

from door.screens.art.dice import ABSENT, HUGE, SMALL, Die, dice_row, spoken
from door.screens.games.base import AnyView, GameScreen
from door.screens.games.betting import ask_or_repeat, bet_range, describe, pick, read_bet
from door.screens.stage import with_money
from door.text import dollars, few_figures
from door.ui.canvas import BLACK, GREY, WIDTH, YELLOW
from door.ui.widgets import Box, Group, Text, Widget, key, money
from engine.dice import FACES, Places
from engine.game import Event

DICE_ROW, SPOTS_ROW = 3, 11
NUMBERS = {str(face): str(face) for face in FACES}
_RACK = Group((Box(3, SPOTS_ROW, 73, 7, on=BLACK),))


def stakes(view: AnyView) -> dict[str, str]:
    """What to show on each spot: the stake riding there, or how the last one was settled."""
    riding: dict[str, int] = {}
    settled: dict[str, str] = {}
    for event in view.events:
        if event.kind == "bet":
            riding[event.name] = riding.get(event.name, 0) + event.amount
        elif event.kind == "settle":
            del riding[event.name]
            settled[event.name] = (
                "+" * (event.amount > 0) + few_figures(event.amount) if event.amount else "push"
            )
    return settled | {spot: few_figures(amount) for spot, amount in riding.items()}


def spot_marks(x: int, width: int, lit: bool, stake: str) -> list[Widget]:
    """A spot that has come up is lit by double rules, and its stake lies at its foot."""
    edge = [Box(x, SPOTS_ROW, width, 7, BLACK, YELLOW, "╔═╗ ╚╝")] * lit
    return [
        *edge,
        *[Text(x, SPOTS_ROW + 6, (money(f" {stake} "),), "", BLACK, width)] * bool(stake),
    ]


def number_spots(view: AnyView) -> list[Widget]:
    placed, showing = stakes(view), view.table.dice if view.over else ()
    return [_RACK, *(_number(face, face in showing, placed.get(str(face), "")) for face in FACES)]


@lru_cache(maxsize=1024)
def _number(face: int, lit: bool, stake: str) -> Group:
    x = 4 + 12 * (face - 1)
    die = Die(x + 2, SPOTS_ROW + 1, face, SMALL, GREY, on=BLACK)
    label = Text(x + 5, SPOTS_ROW + 5, (key(str(face)),), "", BLACK)
    return Group((*spot_marks(x, 11, lit, stake), die, label))


@cache
def side_note(x: int, *lines: str) -> Group:
    """A few words beside the dice, which plain mode reads as one line."""
    return Group(
        tuple(
            Text(x, DICE_ROW + 1 + n, with_money(line), "" if n else " ".join(lines), centre_in=13)
            for n, line in enumerate(lines)
        )
    )


class BankScreen(GameScreen):
    dice_count: ClassVar[int]
    spots: ClassVar[dict[str, str]]  # the name of each, by its key
    example: ClassVar[tuple[str, str]]
    question: ClassVar[str]

    def dice(self, view: AnyView, rolling: Places, tumble: int) -> list[Widget]:
        x = (WIDTH - HUGE.pitch * self.dice_count + 4) // 2
        dice = view.table.dice or (ABSENT,) * self.dice_count
        return dice_row(x, DICE_ROW, dice, HUGE, rolling=rolling, tumble=tumble)

    def pick_spot(self, typed: str) -> Awaitable[str]:
        return pick(self, typed, self.question, self.spots)

    def narrate(self, event: Event, view: AnyView) -> str:
        match event.kind:
            case "bet":
                return f"{dollars(event.amount)} on {self.spot_name(event.name)}."
            case "roll":
                return f"The dice show {spoken(event.dice)}."
            case "settle" if sum(seen.kind == "bet" for seen in view.events) > 1 or not view.over:
                verb = "wins" if event.amount > 0 else "loses"
                result = f"{verb} {dollars(abs(event.amount))}" if event.amount else "pushes"
                return f"{self.spot_name(event.name).capitalize()} {result}."
        return ""

    async def ask(self, view: AnyView) -> str:
        first = self.last_bets[0] if self.last_bets else ""
        again = f"{describe(self, first)} again" if first else ""
        typed = await ask_or_repeat(self, self.bet_label(), (self.example,), again)
        return await read_bet(self, typed, self.pick_spot) if typed else first

    def bet_label(self) -> str:
        return f"Your bet, {bet_range(self)}:"
