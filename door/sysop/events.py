"""What the sysop's acts tell the features, and ask them. Each is answered in their `upkeep.py`.

All but the last come within the act's transaction. A deleted player or round needs no telling: a
feature's rows go with them, by their foreign keys.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from door.base.config import Config
from door.base.hooks import Hook
from door.core.round_state import RoundRow, Step
from door.db.tx import Tx


class Dropped(Struct, frozen=True):
    """Rounds that a merge deletes."""

    rounds: Sequence[int]
    what: str  # as the subject of a sentence


round_voided = Hook[[Tx, RoundRow, str], None]("upkeep")  # as it was before, and the reason

# Each is given the old player, and the one who is kept.
merge_calls_off = Hook[[Tx, int, int], list[RoundRow]]("upkeep")  # rounds that one cannot hold
merge_drops = Hook[[Tx, int, int], Dropped]("upkeep")
players_merged = Hook[[Tx, int, int], None]("upkeep")  # rounds and money have moved; old goes next

spared_by_purge = Hook[[Tx], Iterable[int]]("upkeep")  # players
outlasting_reset = Hook[[Tx], list[int]]("upkeep")  # rounds, which are kept as void
hall_reset = Hook[[Tx], None]("upkeep")  # the core's own tables are as new

# After a clock that was fast, in this order.
seasons_undone = Hook[[Tx, int, float], None]("upkeep")  # the one they rejoin, and when they began
clock_turned_back = Hook[[Tx, Counter[str]], None]("upkeep")  # counts what it undoes
result_undone = Hook[[Tx, RoundRow, Step], None]("upkeep")  # of a forfeit
ending_undone = Hook[[Tx, int], None]("upkeep")  # a round that is open again, or called off
moments = Hook[[], dict[str, str]]("upkeep")  # by table, a column of times to be brought back

facts_about = Hook[[Tx, int], list[tuple[str, str]]]("upkeep")  # a player, each with a label
faults = Hook[[Tx], Iterable[str]]("upkeep")  # for `sysop check`: a sentence for each

needs_config = Hook[[Tx], bool]("upkeep")  # if so, a command that has none turns no day
sysop_acted = Hook[[Config], None]("upkeep")  # after the commit. May raise Problem
