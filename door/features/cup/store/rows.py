"""A cup and its slots, as rows. These hold sealed cards: `bracket.py` says what may be seen."""

from datetime import date
from typing import Literal

from msgspec import Struct

from door.core import seasons
from door.db.tx import Tx
from door.features.daily.store.daily import Daily
from engine.cup import pair_seed
from engine.record import Rules

WonBy = Literal["points", "choices", "time", "forfeit"]


class Cup(Struct, frozen=True):
    id: int
    drawn: str
    ends: str
    rounds: int
    seed: bytes
    rules: Rules
    state: Literal["open", "done", "lapsed"]
    turned: str  # the day that it has reached, which for a while may be behind the hall's
    missed: str | None  # when it was first due, if it has been put off

    @property
    def first_pair(self) -> int:
        """Of the first round: those of later rounds have lower numbers."""
        return 1 << (self.rounds - 1)

    @property
    def last_day(self) -> date:
        """Of every round."""
        return date.fromisoformat(self.ends)

    @property
    def is_past(self) -> bool:
        return self.turned > self.ends

    def dice(self, pair: int) -> Daily:
        """In effect, a Daily for two."""
        return Daily(self.ends, pair_seed(self.seed, pair), self.rules)


class Slot(Struct, frozen=True):
    cup: int
    slot: int
    player: int | None
    level: int | None  # if it is one of the house's players
    nth: int | None  # of the house's of that level, from 1; 0 for a stand-in
    came_from: int | None  # the slot that won the pair before
    won_by: WonBy | None
    struck: int  # put out by the sysop, or by a merge
    record: str | None
    revision: int
    ended: int | None  # the lower, the sooner its card ended
    score: int | None
    skill: int | None
    wanted: Literal["card", "skill"] | None  # from the solver
    name: str | None  # the player's
    banned: int | None

    @property
    def pair(self) -> int:
        return self.slot // 2

    @property
    def is_house(self) -> bool:
        return self.level is not None

    @property
    def is_free(self) -> bool:
        """For a caller to take, if it is in the first round."""
        return self.is_house and not (self.wanted or self.record)

    @property
    def is_gone(self) -> bool:
        """For good, unlike a player who is banned."""
        return bool(self.struck) or (self.player is None and not self.is_house)


_CUP_COLUMNS = ", ".join(Cup.__struct_fields__)
_SLOT_COLUMNS = ", ".join(Slot.__struct_fields__).replace("slot", "place")  # its column's name


def today(tx: Tx) -> date:
    """The hall's day, which a clock that is set back does not turn back."""
    return date.fromisoformat(seasons.hall_day(tx))


def cups(tx: Tx, where: str, *values: object) -> list[Cup]:
    return [Cup(*row) for row in tx.rows(f"SELECT {_CUP_COLUMNS} FROM cups {where}", *values)]


def cup_numbered(tx: Tx, number: int) -> Cup | None:
    return next(iter(cups(tx, "WHERE id = ?", number)), None)


def latest(tx: Tx) -> Cup | None:
    return next(iter(cups(tx, "ORDER BY id DESC LIMIT 1")), None)


def slots(tx: Tx, where: str, *values: object) -> list[Slot]:
    sql = f"SELECT {_SLOT_COLUMNS} FROM cup_places LEFT JOIN players ON id = player {where}"
    return [Slot(*row) for row in tx.rows(sql, *values)]


def slot_at(tx: Tx, cup: Cup, slot: int) -> Slot | None:
    return next(iter(slots(tx, "WHERE cup = ? AND place = ?", cup.id, slot)), None)


def pair_at(tx: Tx, cup: Cup, pair: int) -> list[Slot]:
    """As many of the two as are known."""
    where = "WHERE cup = ? AND place IN (?, ?) ORDER BY place"
    return slots(tx, where, cup.id, 2 * pair, 2 * pair + 1)


def is_decided(tx: Tx, cup: Cup, pair: int) -> bool:
    return bool(tx.value("SELECT 1 FROM cup_places WHERE cup = ? AND place = ?", cup.id, pair))


def run_of(tx: Tx, cup: Cup, player: int) -> list[Slot]:
    """The player's slots, the furthest first."""
    return slots(tx, "WHERE player = ? AND cup = ? ORDER BY place", player, cup.id)


def live_slot(tx: Tx, cup: Cup, player: int) -> Slot | None:
    """Where they stand, if they are still in."""
    if cup.state != "open":
        return None
    run = run_of(tx, cup, player)
    return next((at for at in run if not (at.struck or is_decided(tx, cup, at.pair))), None)


def change(tx: Tx, at: Slot, **columns: object) -> None:
    settings = ", ".join(f"{column} = ?" for column in columns)
    sql = f"UPDATE cup_places SET {settings} WHERE cup = ? AND place = ?"
    tx.run(sql, *columns.values(), at.cup, at.slot)
