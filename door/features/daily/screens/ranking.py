"""A few rows of a Daily's ranking, with the house's players among the callers."""

from door.base.text import ordinal
from door.call.characters import CHARACTERS
from door.features.daily.service import Field
from door.features.daily.store.ranks import Entrant
from door.ui.colours import GREY, WHITE, YELLOW
from door.ui.parts.lists import Row
from door.ui.spans import dim


def rivals(field: Field, callers: int, house: dict[int, int]) -> list[Entrant]:
    """Best first. `house` is by level."""
    of_house = [Entrant(CHARACTERS[level].name, value) for level, value in house.items()]
    return sorted(field.nearest(callers) + of_house, key=lambda rival: -rival.value)


def row_of(rival: Entrant, *details: str) -> Row:
    """With a further cell for each detail."""
    rank = f"{rival.rank}." if rival.rank else ""
    ink = YELLOW if rival.is_you else WHITE if rival.rank else GREY
    cells = (
        (rank, YELLOW if rival.rank == 1 else GREY),
        (rival.name, ink),
        (str(rival.value), ink),
    )
    said = (f"{rank} {rival.name}".strip(), str(rival.value), *details)
    say = f"{', '.join(filter(None, said))}."
    return Row((*cells, *map(dim, details)), say, is_yours=rival.is_you)


def standing_in(field: Field | None) -> str:
    """Such as '2nd of 5'; empty for a player who is not in it."""
    you = field.you if field else None
    return f"{ordinal(you.rank)} of {len(field.ranked):,}" if field and you and you.rank else ""
