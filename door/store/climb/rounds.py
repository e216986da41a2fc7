"""The rounds of a match. The last move, the victory, its prize and its badges go in together."""

from door.errors import Stale
from door.store.accounts import calls, ledger
from door.store.accounts.calls import ActiveCall
from door.store.climb import badges, matches
from door.store.climb.matches import Match
from door.store.db.tx import Tx
from door.store.rounds import free, house, rows
from door.store.rounds.house import Money, Saved
from door.store.rounds.rows import RoundRow, Step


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
