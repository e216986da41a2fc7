"""Counting a match's rounds, and keeping prize money apart."""

from door.base.ticket import Ticket
from door.core import events
from door.core.round_state import RoundRow, Step
from door.db.tx import Tx
from door.features.ladder import store as ladder


@events.round_ended.handler
def _round_ended(tx: Tx, row: RoundRow, step: Step) -> events.Earned:
    if row.kind == "ladder" and row.owner is not None:
        ladder.count_round(tx, row.owner, row.id, step.winner)
    return ()


@events.call_began.handler
def _call_began(tx: Tx, player: int, ticket: Ticket) -> None:
    ladder.forget_spent(tx, player)


@events.guest_signed_up.handler
def _guest_signed_up(tx: Tx, player: int) -> None:
    ladder.forgo_prizes(tx, player)


@events.staking_against_caller.handler
def _staking(tx: Tx, player: int, stake: int) -> None:
    ladder.require_own_money(tx, player, stake)


@events.season_began.handler
def _season_began(tx: Tx) -> None:
    if tx.config.money.reset_each_season:
        tx.clear("prize_money")
