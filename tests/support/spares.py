"""Accounts that are linked, with no screens."""

from door.base.ticket import Ticket
from door.core import arrivals
from door.core.accounts import players

HOME, AWAY = "203.0.113.9", "198.51.100.4"


async def call_from(hall, name, address=HOME, **more):
    """One call, by an account that is made if need be. Returns the caller, who is still on."""
    player = await hall.player(name) or await hall.store.write(players.sign_up, name, "a hash")
    ticket = Ticket(**{"way": "telnet", "address": address, **more})
    return (await hall.store.write(arrivals.begin, player, hall.process, ticket)).caller
