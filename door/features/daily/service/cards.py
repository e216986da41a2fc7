"""A Daily's card turn by turn, and the cards that the house's players make of the same dice."""

from collections.abc import Generator

from msgspec import Struct

from door.features.daily.store.daily import Daily
from engine.daily import DAILY_GAME, daily_dice
from engine.dice import Dice
from engine.opponents import choose
from engine.record import new_record
from engine.round import Round


class Turn(Struct, frozen=True):
    dice: Dice  # as they were scored
    box: str
    points: int


def house_card(day: Daily, level: int) -> Generator[None, None, Round]:
    """Yields after each move. The weaker two go by rule of thumb, and never look at best play."""
    played, dice = Round(new_record(DAILY_GAME, rules=day.rules)), daily_dice(day.seed)
    played.roll_on(dice)
    while not played.over:
        yield
        played.move(choose(level, played.view(0), chance=0))
        played.roll_on(dice)
    return played


def turns_of(played: Round) -> list[Turn]:
    scored = (event for event in played.view(0).events if event.kind == "score")
    return [Turn(event.dice, event.name, event.amount) for event in scored]


def bonus_of(played: Round) -> int:
    return sum(event.amount for event in played.view(0).events if event.kind == "bonus")
