"""A cup as it may be seen: only its own player sees a score before its pair is decided."""

from datetime import date
from typing import Literal

from msgspec import Struct

from door.base.names import house_name
from door.db.tx import Tx
from door.features.cup.store import rows
from door.features.cup.store.rows import Cup, Slot, WonBy
from engine.cup import CHAMPION, FEWEST_ROUNDS, rounds_after

SECTION_ROUNDS = FEWEST_ROUNDS  # as many as a screen has room for
WITHDRAWN = "(withdrawn)"

State = Literal["empty", "to play", "sealed", "won", "lost", "champion"]


class Entrant(Struct, frozen=True):
    slot: int
    name: str = ""  # not yet made inert
    state: State = "empty"
    score: int | None = None
    won_by: WonBy | None = None  # how their pair was decided
    is_house: bool = False
    is_you: bool = False


class Section(Struct, frozen=True):
    """Three rounds of the bracket: eight slots, then four, then two, then their winner's."""

    top: int  # that last slot
    columns: tuple[tuple[Entrant, ...], ...]
    last_day: date


def section(tx: Tx, cup: Cup, top: int = CHAMPION, viewer: int | None = None) -> Section:
    spans = [range(top << back, (top + 1) << back) for back in range(SECTION_ROUNDS, -1, -1)]
    numbers = ", ".join(str(slot) for span in spans for slot in span)
    where = f"WHERE cup = ? AND place IN ({numbers}, {top // 2})"
    found = {at.slot: at for at in rows.slots(tx, where, cup.id)}

    def shown(slot: int) -> Entrant:
        at = found.get(slot)
        return entrant(at, found.get(at.pair), viewer) if at else Entrant(slot)

    columns = tuple(tuple(map(shown, span)) for span in spans)
    return Section(top, columns, cup.last_day)


def entrant(at: Slot, winner: Slot | None, viewer: int | None = None) -> Entrant:
    is_you = viewer is not None and at.player == viewer and not at.struck
    state: State
    if at.slot == CHAMPION:
        state = "champion"
    elif winner:
        state = "won" if winner.came_from == at.slot else "lost"
    else:
        state = "sealed" if at.ended and not at.is_house else "to play"
    score = at.score if (winner or is_you) and not (at.struck or at.banned) else None
    won_by = winner.won_by if winner else None
    return Entrant(at.slot, name_of(at), state, score, won_by, at.is_house, is_you)


def name_of(at: Slot) -> str:
    if at.level is not None:
        is_unwon = at.slot == CHAMPION and at.came_from is None
        return "The house" if is_unwon else house_name(at.level, at.nth or 0)
    return WITHDRAWN if at.struck or at.banned or at.name is None else at.name


def section_tops(cup: Cup) -> list[int]:
    """Of all the sections that it takes to show the cup, from its first round to its final."""
    heights = [*range(cup.rounds - SECTION_ROUNDS, 0, -SECTION_ROUNDS), 0]
    return [top for height in heights for top in range(1 << height, 2 << height)]


def top_above(cup: Cup, slot: int) -> int:
    """Of the section in which this slot's pair is played."""
    tops, pair = set(section_tops(cup)), max(CHAMPION, slot // 2)
    return next(top for up in range(rounds_after(pair) + 1) if (top := pair >> up) in tops)


def open_cards(tx: Tx, cup: Cup, pair: int) -> list[Slot]:
    """Both, if the pair was decided on two full cards; otherwise neither."""
    winner = rows.slot_at(tx, cup, pair)
    return rows.pair_at(tx, cup, pair) if winner and winner.won_by != "forfeit" else []
