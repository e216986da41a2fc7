"""Linked accounts play each other only for $0, and unrated."""

from itertools import combinations

from door.base.errors import Refused
from door.core.accounts import players
from door.core.round_state import RoundRow
from door.core.rounds import seating, settlement
from door.db.tx import Tx
from door.features.spares import store


def note_for(tx: Tx, player: int, offer: RoundRow) -> str:
    """Only those who are linked are told, and not to whom."""
    if store.linked_to(tx, player).isdisjoint(offer.players):
        return ""
    if offer.held:
        return f"You and another here {store.SHARED}: no stakes between you."
    return f"You and another here {store.SHARED}: no rating between you."


def require_no_stake(tx: Tx, player: int, offer: RoundRow) -> None:
    if offer.held and not store.linked_to(tx, player).isdisjoint(offer.stakers):
        raise Refused(f"Accounts that lately {store.SHARED} play only for $0.")


def give_back_stakes(tx: Tx, player: int) -> None:
    """For a link that appears once they are down.

    A round that has others in it stands, or whoever was losing could call it off with a spare.
    """
    linked = store.linked_to(tx, player)
    for row in seating.unfinished(tx, player) if linked else ():
        others = set(row.stakers) - {player}
        if not (row.held and player in row.stakers and others & linked):
            continue
        if row.state == "offered":
            from door.core.rounds import sitting

            sitting.vacate(tx, row, player, "linked")
        elif others <= linked:
            settlement.refund(tx, row, "linked")


def note_unrated(tx: Tx, row: RoundRow) -> None:
    """As a round ends: the seats of its guests, and its linked pairs."""
    people = {seat: player for seat, player in enumerate(row.players) if player is not None}
    linked = {player: store.linked_to(tx, player) for player in people.values()}
    for seat, player in people.items():
        if players.is_guest(tx, player):
            store.leave_unrated(tx, row.id, seat)
    for seat, other in combinations(people, 2):
        if people[other] in linked[people[seat]]:
            store.leave_unrated(tx, row.id, seat, other)


def note_begun_as_guest(tx: Tx, player: int) -> None:
    """Or a guest could sign up whenever they were about to win."""
    for row in seating.unfinished(tx, player):
        if row.state == "open":
            store.leave_unrated(tx, row.id, row.players.index(player))
