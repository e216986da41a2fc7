"""Blocking and unblocking, and whom a player might block."""

from msgspec import Struct

from door.base.errors import Refused
from door.core import signals
from door.core.accounts import calls, naming, players
from door.core.accounts.calls import ActiveCall
from door.core.hall.player import Player
from door.core.rounds import parties, seating, sitting
from door.db.tx import Tx
from door.features.blocking import store as blocks

MOST_BLOCKED = 200
_LATEST_TABLES = 5


class Person(Struct, frozen=True):
    id: int
    name: str
    is_blocked: bool


async def people(player: Player) -> list[Person]:
    """Those at the player's latest tables, and then anyone else who is blocked."""
    return await player.store.read(_people, player.id)


async def find(player: Player, name: str) -> int:
    found = await player.store.read(naming.find_by_start, name)
    if found is None:
        raise Refused("No one player has that name.")
    return found


async def set_blocked(player: Player, other: int, *, is_blocked: bool) -> str:
    """Returns the other's name."""
    name = await player.store.write(block if is_blocked else _unblock, player.call, other)
    player.hall.notifications.hurry()
    return name


def block(tx: Tx, caller: ActiveCall, other: int) -> str:
    """Any challenge that waits between the two is off. A round that has begun is played out."""
    calls.require(tx, caller)
    player, name = caller.player, players.name_of(tx, other)
    if other == player or not name:
        raise Refused("You cannot block yourself." if name else "That player has gone.")
    if len(blocks.blocked_by(tx, player)) >= MOST_BLOCKED:
        raise Refused(f"You have blocked {MOST_BLOCKED} players, which is the most.")
    blocks.add(tx, player, other)
    for row in seating.unfinished(tx, player):
        is_offer_between = row.state == "offered" and other in row.players
        if is_offer_between and parties.get(tx, row.party).is_challenge:
            sitting.vacate(tx, row, player, "" if player in row.stakers else "declined")
    signals.send(tx, player)
    return name


def _unblock(tx: Tx, caller: ActiveCall, other: int) -> str:
    calls.require(tx, caller)
    name = players.name_of(tx, other)
    if not blocks.remove(tx, caller.player, other):
        raise Refused(f"You have not blocked {name or 'that player'}.")
    signals.send(tx, caller.player)
    return name


def _people(tx: Tx, player: int) -> list[Person]:
    tables = seating.unfinished(tx, player)[::-1]
    tables += seating.latest_results(tx, player, _LATEST_TABLES)
    blocked = blocks.blocked_by(tx, player)
    found = dict.fromkeys([*(each for row in tables for each in row.players), *sorted(blocked)])
    return [
        Person(other, players.name_of(tx, other), other in blocked)
        for other in found
        if other is not None and other != player
    ]
