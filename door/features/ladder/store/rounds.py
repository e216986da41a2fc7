"""Beginning a round of a match."""

from door.base.errors import Stale
from door.core.accounts import calls
from door.core.accounts.calls import ActiveCall
from door.core.round_state import Step
from door.core.rounds import free, house, rows
from door.core.rounds.house import Saved
from door.db.tx import Tx
from door.features.ladder.store import matches
from door.features.ladder.store.matches import Match


def begin(tx: Tx, caller: ActiveCall, match: Match, step: Step) -> Saved:
    """Raises Stale unless `match` is the one to be played, and stands as the caller saw it."""
    calls.require(tx, caller)
    last = matches.last_round(tx, match)
    if match != matches.current(tx, caller.player, step.game) or (last and last.state == "open"):
        raise Stale
    free.count_round(tx, caller.player, may_refuse=match.id is None)  # a match can be finished
    row = rows.insert(tx, step, "ladder", (caller.player, None), match.level)
    matches.add_round(tx, match, row)
    return house.settle(tx, caller.player, row, step)
