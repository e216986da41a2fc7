"""A player's remembered SSH keys, and the one that this call has proven."""

from door.play.player import Player
from door.store.accounts import calls, ssh_keys
from door.store.accounts.ssh_keys import MOST_KEYS, RememberedKey
from door.store.db.tx import Tx
from door.ticket import PublicKey

__all__ = ["MOST_KEYS", "KeyRing", "RememberedKey"]


class KeyRing:
    def __init__(self, player: Player) -> None:
        self._player = player
        credentials = player.ticket.credentials
        self.proven: PublicKey | None = credentials.key if credentials else None

    async def remembered(self) -> list[RememberedKey]:
        return await self._player.store.read(ssh_keys.of_player, self._player.id)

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
