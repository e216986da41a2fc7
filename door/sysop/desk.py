"""The sysop's work from inside a call: each step checks the right, and each act is logged."""

import logging
from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

from door.base.addresses import is_within
from door.base.errors import Refused
from door.core.accounts import calls, sysops
from door.core.hall.player import Player
from door.core.hall.sysop_right import has_right
from door.db.tx import Tx
from door.sysop import editing
from door.sysop.access import Report, lines_of, player_named, still_there
from door.sysop.arguments import network_named
from door.sysop.roster import PlayerRow

log = logging.getLogger(__name__)

Ts = TypeVarTuple("Ts")
T = TypeVar("T")


class NoRight(Exception):
    """The menu is not, or is no longer, this caller's."""


class Desk:
    def __init__(self, caller: Player) -> None:
        self._caller = caller
        self._hall = caller.hall

    async def read(self, look: Callable[[Tx, *Ts], T], *arguments: *Ts) -> T:
        found: T = await self._hall.store.read(self._if_allowed, look, arguments)
        return found

    async def act(self, change: Callable[[Tx, *Ts], Report], *arguments: *Ts) -> list[str]:
        lines = lines_of(await self._hall.store.write(self._if_allowed, change, arguments))
        ticket = self._caller.ticket
        way = f"{ticket.way} {ticket.address or ticket.node or ''}".rstrip()
        log.info("Sysop %s, by %s: %s", self._caller.name, way, " ".join(lines))
        self._hall.results_changed()
        self._hall.notifications.hurry()
        return lines

    async def find(self, name: str) -> PlayerRow:
        return await self.read(player_named, name)

    async def act_by_name(
        self, change: Callable[[Tx, str, *Ts], Report], player: PlayerRow, *arguments: *Ts
    ) -> list[str]:
        """On the player who was chosen, whoever has come to have that name since."""
        return await self.act(lambda tx: change(tx, still_there(tx, player).name, *arguments))

    async def set_password(self, player: PlayerRow, typed: str) -> list[str]:
        editing.check_password(typed, self._hall.config.limits.line_length)
        hashed = await self._hall.passwords.hash(typed)

        def change(tx: Tx) -> str:
            self._require_no_sysop(tx, player)  # who may have been granted the menu meanwhile
            return editing.set_password(tx, player, hashed)

        return await self.act(change)

    async def require_no_sysop(self, player: PlayerRow) -> None:
        """So that no sysop shuts themselves or another out, or takes another's account."""
        await self.read(self._require_no_sysop, player)

    def require_elsewhere(self, address: str) -> None:
        if is_within(self._caller.ticket.address, network_named(address)):
            raise Refused("You are calling from there yourself. Use the command line.")

    def _require_no_sysop(self, tx: Tx, player: PlayerRow) -> None:
        if player.id == self._caller.id:
            raise Refused("That would end your own call. Use the command line.")
        if player.id in sysops.holders(tx):
            raise Refused(f"{player.name} is a sysop. Use the command line.")

    def _if_allowed(self, tx: Tx, do: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
        if not has_right(tx, self._caller):
            raise NoRight
        calls.require(tx, self._caller.call)
        return do(tx, *arguments)
