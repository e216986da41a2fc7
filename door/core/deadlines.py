"""What a player stands to lose by staying away, and how soon."""

from typing import Literal

from msgspec import Struct

from door.core import calendar, ledger
from door.core.rounds import challenges, settlement
from door.db.tx import Tx
from door.features.cup.store import cards
from door.features.daily.store import daily


class Deadline(Struct, frozen=True):
    kind: Literal["clock", "move", "daily", "cup", "season"]
    seconds: float  # left, at the least
    opponent: str = ""
    stake: int = 0


def of_player(tx: Tx, player: int) -> list[Deadline]:
    """The soonest of each kind, in the order that they fall due."""
    found = [*_at_tables(tx, player), *_of_cards(tx, player)]
    if tx.config.money.reset_each_season and (stake := ledger.staked(tx, player)):
        found.append(Deadline("season", tx.start_of(calendar.season_ends(tx)) - tx.now, "", stake))
    soonest: dict[str, Deadline] = {}
    for deadline in sorted(found, key=lambda each: each.seconds):
        soonest.setdefault(deadline.kind, deadline)
    return list(soonest.values())


def _at_tables(tx: Tx, player: int) -> list[Deadline]:
    found = []
    for table in challenges.tables_of(tx, player):
        row, clock = table.row, table.clock
        if clock and clock.due is not None:
            found.append(Deadline("clock", clock.due - tx.now, table.other, row.held))
        elif row.state == "open" and table.my_move:
            left = settlement.seconds_left(tx, row, tx.now)
            found.append(Deadline("move", left, table.other, row.held))
    return found


def _of_cards(tx: Tx, player: int) -> list[Deadline]:
    found = []
    day = daily.for_player(tx, player).day
    if (attempt := daily.attempt(tx, player, day)) and attempt.state == "open":
        found.append(Deadline("daily", daily.ends(tx, day) + daily.GRACE - tx.now))
    if card := cards.to_play(tx, player):
        found.append(Deadline("cup", cards.closes_at(tx, card) - tx.now))
    return found
