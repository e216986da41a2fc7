"""What a block keeps from happening. One who is blocked is never told that this is why."""

from door.base.errors import Refused
from door.core import events
from door.core.round_state import RoundRow
from door.core.rounds import parties
from door.db.tx import Tx
from door.features.blocking import store as blocks


@events.sitting_down.handler
def _keep_apart(tx: Tx, player: int, offer: RoundRow) -> None:
    party = parties.get(tx, offer.party)
    host = parties.host_at(party, offer)  # who may only be acting for `party.host`
    if party.is_challenge and player in offer.players:
        if blocks.has_blocked(tx, host, player):
            raise Refused("You have blocked that player.")
        if blocks.has_blocked(tx, player, host):
            raise Refused("That player is not taking challenges.")
    elif blocks.has_blocked(tx, host, player) or blocks.has_blocked(tx, party.host, player):
        raise Refused("There is no seat for you at that table.")


@events.blocked_by.handler
def _blocked_by(tx: Tx, player: int) -> frozenset[int]:
    return blocks.blocked_by(tx, player)
