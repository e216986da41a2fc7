"""Who a caller is: a board's word, an account and its password, or a guest."""

import logging

from msgspec.structs import replace

from door.base.errors import CallEnded, Refused
from door.base.log import SPARINGLY
from door.base.ticket import Identity, PublicKey, Ticket
from door.core import arrivals
from door.core.accounts import calls, identities, passwords, players, ssh_keys
from door.core.accounts.naming import check_name
from door.core.accounts.players import Account
from door.core.accounts.spellings import is_typable, standard
from door.core.admission import gate, switches
from door.core.arrivals import Arrival
from door.core.hall.hall import Hall
from door.core.hall.player import Player
from door.db.tx import Tx

log = logging.getLogger(__name__)

GUEST = "guest"  # typed as a name
GUEST_NAME = "Guest"
SHORTEST_PASSWORD = 6
_TRIES = 3


async def arrive_from_board(hall: Hall, identity: Identity, ticket: Ticket) -> Player:
    def arrive(tx: Tx) -> Arrival:
        return arrivals.begin(tx, identities.player_for(tx, identity), hall.process, ticket)

    return arrived(Player(hall, hall.store, await hall.store.write(arrive), ticket))


class FrontDesk:
    """One caller's attempts to sign in or up."""

    def __init__(self, hall: Hall, ticket: Ticket) -> None:
        self._hall = hall
        self._ticket = ticket
        self._wrong = 0

    async def find(self, name: str) -> Account | None:
        return await self._hall.store.read(players.account, name)

    async def find_by_key(self, key: PublicKey) -> Account | None:
        if found := await self._hall.store.read(ssh_keys.account, key):
            self._hall.store.write_and_forget(ssh_keys.note_use, key)
        return found

    async def knows_password(self, account: Account, password: str) -> bool:
        """Too many wrong ones end the call."""
        address, player = self._ticket.address, account.player
        if await self._hall.passwords.admits(address, str(player), password, account.password_hash):
            return True
        # Never the name as typed: people type their password there by mistake.
        name = await self._hall.store.read(players.name_of, player)
        log.info("A wrong password for %s from %s", name, address, extra=SPARINGLY)
        self._wrong += 1
        if self._wrong >= _TRIES:
            raise CallEnded("Too many wrong passwords. The sysop can reset a forgotten one.")
        return False

    async def allow_sign_up(self, name: str) -> None:
        check_name(name)
        await self._hall.store.read(players.allow_sign_up, name)
        await self._hall.passwords.allow_sign_up(self._ticket.address)

    async def sign_up(self, name: str, password: str) -> Account:
        check_name(name)
        check_password(password)
        hashed = await self._hall.passwords.hash_new_password(self._ticket.address, password)
        return Account(await self._hall.store.write(players.sign_up, name, hashed), hashed)

    async def change_password(self, player: Player, password: str) -> None:
        assert player.account is not None
        check_password(password)
        hashed = await self._hall.passwords.hash(password)
        await player.store.write(_change_password, player.call, player.account, hashed)
        player.account = Account(player.id, hashed)

    async def allow_guest(self) -> None:
        await self._hall.store.read(_allow_guest, self._ticket.address)

    async def admit(self, account: Account | None) -> Player:
        """With no account, as a guest."""
        hall, ticket = self._hall, self._ticket

        def arrive(tx: Tx) -> Arrival:
            if account:
                arrival = arrivals.begin(tx, account.player, hall.process, ticket)
                players.require_current(tx, account)
                return arrival
            guest = arrivals.begin(tx, players.create_guest(tx), hall.process, ticket)
            return replace(guest, name=GUEST_NAME)

        if account is None:
            await self.allow_guest()
        store = hall.store if account else hall.store_for_guests(ticket.way)
        return arrived(Player(hall, store, await store.write(arrive), ticket, account))


def _change_password(tx: Tx, caller: calls.ActiveCall, account: Account, new_hash: str) -> None:
    calls.require(tx, caller)
    players.require_current(tx, account)
    passwords.change(tx, caller.player, new_hash)


def _allow_guest(tx: Tx, address: str) -> None:
    gate.require(tx, address)
    switches.read(tx).require_guests()


def check_password(password: str) -> None:
    if not is_typable(password):
        raise Refused("That password has a character that cannot be typed at a terminal.")
    if min(len(password), len(standard(password))) < SHORTEST_PASSWORD:
        raise Refused(f"A password needs {SHORTEST_PASSWORD} characters or more.")


def arrived(player: Player) -> Player:
    ticket = player.ticket
    where, extra = ticket.address or ticket.node or "", SPARINGLY if player.is_guest else None
    log.info("%s came in by %s %s", player.name, ticket.way, where, extra=extra)
    return player
