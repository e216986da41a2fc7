"""What a player who is on may see of their own account, and do with it."""

import logging
from datetime import date, datetime
from typing import TYPE_CHECKING

from msgspec import Struct

from door.core import deletions
from door.core.accounts import calls, players, recovery_codes, sessions, ssh_keys
from door.core.deletions import Deletion
from door.core.hall.player import Player
from door.core.sign_in.codes import new_code
from door.db.tx import Tx

if TYPE_CHECKING:
    from door.core.sign_in.sessions import Session

log = logging.getLogger(__name__)


class Summary(Struct, frozen=True):
    has_code: bool
    keys: int
    browsers: list[date]  # when each of the others was last used, the latest first
    deletion: Deletion | None
    has_board: bool  # that signs them in too


class OwnAccount:
    def __init__(self, player: Player, session: "Session | None") -> None:
        self._player, self._session = player, session

    async def summary(self) -> Summary:
        player, account = self._player.id, self._player.account

        def read(tx: Tx) -> Summary:
            used = sessions.others(tx, player, self._digest)
            return Summary(
                has_code=bool(account and recovery_codes.hash_of(tx, account)),
                keys=len(ssh_keys.of_player(tx, player)),
                browsers=[datetime.fromtimestamp(at, tx.zone).date() for at in used],
                deletion=deletions.of_player(tx, player),
                has_board=bool(tx.value("SELECT 1 FROM identities WHERE player = ?", player)),
            )

        return await self._player.store.read(read)

    async def is_owed_code(self) -> bool:
        account = self._player.account
        return bool(account and await self._player.store.read(recovery_codes.is_owed, account))

    async def renew_code(self) -> str:
        """For one who is owed it, or has just given their password."""
        player, code = self._player, new_code()
        hashed = await player.hall.passwords.hash(code)

        def renew(tx: Tx) -> None:
            assert player.account is not None
            calls.require(tx, player.call)
            recovery_codes.replace(tx, player.account, hashed)

        await player.store.write(renew)
        return code

    async def sign_out_elsewhere(self) -> int:
        """Returns of how many browsers. None is on a call, since a player has only one."""

        def end(tx: Tx) -> int:
            calls.require(tx, self._player.call)
            return sessions.end_others(tx, self._player.id, self._digest)

        return await self._player.store.write(end)

    async def foresee_deletion(self) -> Deletion:
        return await self._player.store.read(deletions.foresee, self._player.id)

    async def ask_for_deletion(self) -> Deletion:
        """For one who has just given their password."""
        player = self._player

        def ask(tx: Tx) -> Deletion:
            assert player.account is not None
            calls.require(tx, player.call)
            players.require_current(tx, player.account)
            return deletions.ask(tx, player.id)

        deletion = await player.store.write(ask)
        log.info("%s has asked to be deleted", player.name)
        return deletion

    async def call_off_deletion(self) -> None:
        def call_off(tx: Tx) -> None:
            calls.require(tx, self._player.call)
            deletions.call_off(tx, self._player.id)

        await self._player.store.write(call_off)
        log.info("%s has called off their deletion", self._player.name)

    @property
    def _digest(self) -> bytes:
        return self._session.digest if self._session else b""
