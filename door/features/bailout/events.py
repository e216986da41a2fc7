"""Keeping the house's money from other callers."""

from door.core import events
from door.db.tx import Tx
from door.features.bailout import store as bailout


@events.staking_against_caller.handler
def _staking(tx: Tx, player: int, stake: int) -> None:
    bailout.require_own_money(tx, player, stake)
