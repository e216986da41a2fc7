"""Whose SSH keys are remembered, and the one that a call has proven."""

from contextlib import suppress
from datetime import tzinfo

from door.base.errors import StoreFailure
from door.base.ticket import PublicKey
from door.core.accounts import calls, players, ssh_keys
from door.core.accounts.ssh_keys import RememberedKey
from door.core.hall.player import Player
from door.core.store import Store
from door.db.tx import Tx


class Register:
    """For one who has yet to come in. If the store fails, their call will say so."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def player_named(self, name: str) -> int | None:
        with suppress(StoreFailure):
            if account := await self._store.read(players.account, name):
                return account.player
        return None

    async def owner_of(self, key: PublicKey) -> int | None:
        with suppress(StoreFailure):
            if account := await self._store.read(ssh_keys.account, key):
                return account.player
        return None

    async def has_keys(self) -> bool:
        with suppress(StoreFailure):
            return await self._store.read(ssh_keys.exist)
        return False


class KeyRing:
    def __init__(self, player: Player) -> None:
        self._player = player
        credentials = player.ticket.credentials
        self.proven: PublicKey | None = credentials.key if credentials else None

    async def remembered(self) -> list[RememberedKey]:
        return await self._player.store.read(ssh_keys.of_player, self._player.id)

    async def time_zone(self) -> tzinfo | None:
        return await self._player.store.read(lambda tx: tx.zone)

    def is_proven(self, key: RememberedKey) -> bool:
        return self.proven is not None and self.proven.fingerprint == key.fingerprint

    def can_add_to(self, remembered: list[RememberedKey]) -> bool:
        has_both = self.proven is not None and self._player.account is not None
        return has_both and not any(map(self.is_proven, remembered))

    async def remember(self) -> None:
        player = self._player
        assert player.account is not None and self.proven is not None
        await player.store.write(
            ssh_keys.remember, player.call, player.account.password_hash, self.proven
        )

    async def remove(self, key: RememberedKey) -> None:
        def remove(tx: Tx) -> None:
            calls.require(tx, self._player.call)
            ssh_keys.remove(tx, self._player.id, key.fingerprint)

        await self._player.store.write(remove)
