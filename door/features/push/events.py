"""Noting what comes to wait for a subscriber. Any process does that, and only a server sends."""

from door.base.ticket import Ticket
from door.core import events
from door.core.round_state import RoundRow
from door.db.tx import Tx
from door.features.cup.hooks import card_dealt
from door.features.invitations.hooks import invited
from door.features.push import store


@events.round_changed.handler
def _pass_turn(tx: Tx, row: RoundRow) -> None:
    if row.kind == "live":
        store.pass_turn(tx, row)


@invited.handler
def _note_invitation(tx: Tx, player: int, round_id: int) -> None:
    store.note(tx, player, round_id)


@card_dealt.handler
def _note_card(tx: Tx, player: int) -> None:
    store.note_card(tx, player)


@events.call_began.handler
def _come_back(tx: Tx, player: int, ticket: Ticket) -> None:
    store.note_here(tx, player)
