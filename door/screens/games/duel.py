"""The table that the games against an opponent share: their dice above, the caller's below."""

from functools import cache, lru_cache
from textwrap import wrap
from typing import ClassVar

from door.screens.art.dice import ABSENT, BIG, Size, dice_row
from door.screens.art.faces import Portrait
from door.screens.characters import CHARACTERS
from door.screens.games.base import AnyView, GameScreen
from door.screens.games.betting import ask_stake
from door.screens.stage import INNER_HEIGHT, TOP
from door.ui.canvas import BLACK, LIME
from door.ui.widgets import Box, Group, Spans, Text, Widget, dim
from engine.dice import Dice, Places

DICE_X, FELT_WIDTH = 3, 54
THEIR_ROW, MIDDLE_ROW, MY_ROW = 2, 9, 11  # each seat's caption, with its dice underneath
PANEL_X, PANEL_WIDTH, NOTES_ROW = 58, 20, 12


@lru_cache(maxsize=256)
def opponent_panel(face: str, name: str, talk: str) -> Group:
    lines = wrap(f'"{talk}"', PANEL_WIDTH - 2, max_lines=3, placeholder='..."') if talk else []
    return Group(
        (
            Box(PANEL_X, TOP, PANEL_WIDTH, INNER_HEIGHT, on=BLACK),
            Portrait(PANEL_X + 4, TOP, face),
            Text(PANEL_X, TOP + 5, (name,), f"You are playing {name}.", BLACK, PANEL_WIDTH),
            *(
                Text(PANEL_X, TOP + 6 + row, (dim(line),), "", BLACK, PANEL_WIDTH)
                for row, line in enumerate(lines)
            ),
        )
    )


def panel_for(screen: GameScreen, view: AnyView) -> Group:
    if screen.caller_opposite is not None:
        return opponent_panel("caller", screen.other, screen.said * screen.visit.prefs.chat)
    character = CHARACTERS[screen.table.level]
    return opponent_panel(character.face, character.name, character.talk(view))


@lru_cache(maxsize=32)
def notes(title: str, *lines: str) -> Group:
    """A reminder of the rules, under the opponent. Plain mode has the instructions instead."""
    return Group(
        (
            notes_heading(title),
            *(
                Text(PANEL_X + 1, NOTES_ROW + row, (dim(line),), "", BLACK)
                for row, line in enumerate(lines)
            ),
        )
    )


@cache
def notes_heading(title: str) -> Text:
    return Text(PANEL_X + 1, NOTES_ROW - 1, ((title, LIME),), "", BLACK)


@lru_cache(maxsize=1024)
def middle_line(spans: Spans, say: str | None = "") -> Text:
    return Text(DICE_X, MIDDLE_ROW, (" ", *spans, " "), say, BLACK, FELT_WIDTH)


def rerolls_left(view: AnyView, most: int) -> list[Widget]:
    """A lamp for each re-roll, under each seat's dice."""
    rows = ((THEIR_ROW + 5, 1 - view.seat), (MY_ROW + 7, view.seat))
    return [_lamps(row, view.table.rerolls[seat], most) for row, seat in rows]


@cache
def _lamps(row: int, left: int, most: int) -> Text:
    return Text(DICE_X, row, (f"re-rolls {'■' * left}{'·' * (most - left)}",), say="")


class DuelScreen(GameScreen):
    dice_count: ClassVar[int]
    their_size: ClassVar[Size] = BIG

    def hand(self, view: AnyView, seat: int) -> Dice:
        raise NotImplementedError

    def caption(self, view: AnyView, seat: int) -> Spans:
        """What follows the seat's name, above its dice."""
        return ()

    def furniture(self, view: AnyView) -> list[Widget]:
        raise NotImplementedError

    async def choose(self, view: AnyView) -> str:
        raise NotImplementedError

    async def ask(self, view: AnyView) -> str:
        return await (ask_stake(self) if view.ask == "bet" else self.choose(view))

    def table_top(self, view: AnyView) -> list[Widget]:
        captions = [
            Text(DICE_X, row, (self.name(seat), ": " * bool(caption), *caption), say="")
            for row, seat in ((THEIR_ROW, 1 - view.seat), (MY_ROW, view.seat))
            for caption in [self.caption(view, seat)]
        ]
        return [panel_for(self, view), *self.furniture(view), *captions]

    def dice(self, view: AnyView, rolling: Places, tumble: int) -> list[Widget]:
        roll, widgets = self.last_roll(view), []
        for row, seat in ((THEIR_ROW, 1 - view.seat), (MY_ROW, view.seat)):
            dice = self.hand(view, seat) or (ABSENT,) * self.dice_count
            moving = rolling if roll and (roll.seat == seat or roll.kind == "deal") else ()
            if roll and roll.kind == "highdie":
                dice, moving = (roll.dice[seat],), (0,)
            mine = seat == view.seat
            size, marked = (BIG, self.marked) if mine else (self.their_size, ())
            widgets += dice_row(
                DICE_X, row + 1, dice, size, rolling=moving, tumble=tumble, marked=marked
            )
        return widgets
