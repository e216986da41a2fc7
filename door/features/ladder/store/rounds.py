"""The rounds of a match. The last move, the victory, its prize and its badges go in together."""

from door.base.errors import Stale
from door.core import ledger
from door.core.accounts import calls
from door.core.accounts.calls import ActiveCall
from door.core.rounds import free, house, rows
from door.core.rounds.house import Money, Saved
from door.core.rounds.rows import RoundRow, Step
from door.db.tx import Tx
from door.features.badges.store import badges
from door.features.ladder.store import matches
from door.features.ladder.store.matches import Match


def begin(tx: Tx, caller: ActiveCall, match: Match, step: Step) -> Saved:
    """Raises Stale unless `match` is the one to be played, and stands as the caller saw it."""
    calls.require(tx, caller)
    last = matches.last_round(tx, match)
    if match != matches.current(tx, caller.player, step.game) or (last and last.state == "open"):
        raise Stale
    free.count_round(tx, caller.player, may_refuse=match.id is None)  # a match can be finished
    row = rows.insert(tx, step, "ladder", (caller.player, None), match.level, day=None)
    matches.add_round(tx, match, row)
    return _settle(tx, caller, row, step)


def advance(tx: Tx, caller: ActiveCall, before: RoundRow, step: Step) -> Saved:
    row = house.advance(tx, caller, before, step, Money(staked=0, returned=0)).row
    return _settle(tx, caller, row, step)


def _settle(tx: Tx, caller: ActiveCall, row: RoundRow, step: Step) -> Saved:
    titles: tuple[str, ...] = ()
    if step.over:
        matches.count_round(tx, caller.player, row.id, step.winner)
        titles = badges.award(tx, row, step)
    return Saved(row, ledger.bankroll(tx, caller.player), badges=titles)
