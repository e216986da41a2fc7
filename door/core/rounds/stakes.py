"""What it takes to put a stake down against other callers."""

from door.base.errors import Refused
from door.base.text import dollars
from door.core import events, ledger
from door.core.accounts import calls, players
from door.core.accounts.calls import ActiveCall
from door.core.round_state import RoundRow
from door.core.rounds import seating
from door.db.tx import Tx

MOST_TABLES = 8  # at which one player has sat down
GUESTS_PLAY_FREE = "A table with a guest is for $0."


def put_down(tx: Tx, caller: ActiveCall, offer: RoundRow) -> None:
    """Raises Refused unless they may."""
    player, stake = caller.player, offer.held
    bankroll = calls.require(tx, caller)
    if stake and players.is_guest(tx, player):
        raise Refused(GUESTS_PLAY_FREE)
    ledger.require_funds(bankroll, stake)
    tables = [row for row in seating.unfinished(tx, player) if player in row.stakers]
    if len(tables) >= MOST_TABLES:
        raise Refused(f"You have {MOST_TABLES} tables going already. Finish one first.")
    if stake:
        events.staking_against_caller(tx, player, stake)
        _require_room_to_win(tx, player, offer, tables)
        ledger.count_staked_round(tx, player)
        ledger.pay(tx, player, -stake, "stake", offer.id)


def _require_room_to_win(tx: Tx, player: int, offer: RoundRow, tables: list[RoundRow]) -> None:
    # Pots still out count as won, so the cap holds on whichever day they are settled.
    taken = ledger.used_today(tx, player).won + sum(map(_most_to_win, tables))
    room = max(0, tx.config.tables.win_cap - taken)
    if not room:
        raise Refused("You are at the daily cap on wins from other players. You can play for $0.")
    if (most := _most_to_win(offer)) <= room:
        return
    if len(offer.seats) > 2:
        raise Refused(
            f"This pot could win you {dollars(most)}. Today's cap leaves you {dollars(room)}."
        )
    raise Refused(f"The daily cap lets you win only {dollars(room)} more from other players.")


def _most_to_win(row: RoundRow) -> int:
    return row.held * (len(row.seats) - 1)
