"""Who a caller is: a board's word, an account and its password, or a guest."""

import logging

from door.base.errors import CallEnded, Refused
from door.base.log import SPARINGLY
from door.base.ticket import Identity, PublicKey, Ticket
from door.core import arrivals, guests
from door.core.accounts import calls, identities, passwords, players, recovery_codes, ssh_keys
from door.core.accounts.naming import check_name
from door.core.accounts.players import Account
from door.core.accounts.spellings import is_typable, standard
from door.core.admission import gate
from door.core.arrivals import Arrival
from door.core.hall.hall import Hall
from door.core.hall.player import Player
from door.core.sign_in.codes import read_code
from door.db.tx import Tx

log = logging.getLogger(__name__)

GUEST = "guest"  # typed as a name
SHORTEST_PASSWORD = 6
_TRIES = 3
_RECOVERED = "Your recovery code has been used to set a new password, so this call is over."


async def arrive_from_board(hall: Hall, identity: Identity, ticket: Ticket) -> Player:
    def arrive(tx: Tx) -> Arrival:
        return arrivals.begin(tx, identities.player_for(tx, identity), hall.process, ticket)

    return arrived(Player(hall, await hall.store.write(arrive), ticket))


class FrontDesk:
    """One caller's attempts to sign in or up."""

    def __init__(self, hall: Hall, ticket: Ticket) -> None:
        self._hall = hall
        self._ticket = ticket
        self._wrong = 0

    async def find(self, name: str) -> Account | None:
        await self._hall.store.catch_up()  # as an account's deletion may have fallen due
        return await self._hall.store.read(players.account, name)

    async def name_of(self, account: Account) -> str:
        return await self._hall.store.read(players.name_of, account.player)

    async def find_by_key(self, key: PublicKey) -> Account | None:
        if found := await self._hall.store.read(ssh_keys.account, key):
            self._hall.store.write_and_forget(ssh_keys.note_use, key)
        return found

    async def knows_password(self, account: Account, password: str) -> bool:
        return await self._knows("password", account.player, password, account.password_hash)

    async def code_hash(self, account: Account) -> str:
        if found := await self._hall.store.read(recovery_codes.hash_of, account):
            return found
        raise Refused("That account has no recovery code. The sysop can reset its password.")

    async def knows_code(self, account: Account, typed: str, code_hash: str) -> bool:
        return await self._knows("recovery code", account.player, read_code(typed), code_hash)

    async def _knows(self, what: str, player: int, secret: str, stored_hash: str) -> bool:
        """Wrong passwords and wrong codes are counted together. Too many end the call."""
        address = self._ticket.address
        if await self._hall.passwords.admits(address, str(player), secret, stored_hash):
            return True
        # Never the name as typed: people type their password there by mistake.
        name = await self._hall.store.read(players.name_of, player)
        log.info("A wrong %s for %s from %s", what, name, address, extra=SPARINGLY)
        self._wrong += 1
        if self._wrong >= _TRIES:
            raise CallEnded(
                "Too many wrong passwords. A recovery code, or the sysop, can reset a lost one."
            )
        return False

    async def allow_sign_up(self, name: str) -> None:
        check_name(name)
        await self._hall.store.read(players.allow_sign_up, name)
        await self._hall.passwords.allow_sign_up(self._ticket.address)

    async def sign_up(self, name: str, password: str, guest: int | None = None) -> Account:
        """As a new player, or as the one that the guest has been."""
        check_name(name)
        check_password(password)
        hashed = await self._hall.passwords.hash_new_password(self._ticket.address, password)
        return Account(await self._hall.store.write(_sign_up, name, hashed, guest), hashed)

    async def change_password(self, player: Player, password: str) -> None:
        assert player.account is not None
        check_password(password)
        hashed = await self._hall.passwords.hash(password)
        await player.store.write(_change_password, player.call, player.account, hashed)
        player.account = Account(player.id, hashed)

    async def recover(
        self, account: Account, code_hash: str, password: str, player: Player | None = None
    ) -> Account:
        """For one who `knows_code`. Only the call of `player`, if they are on, outlasts it."""
        check_password(password)
        address, hashed = self._ticket.address, await self._hall.passwords.hash(password)

        def reset(tx: Tx) -> str:
            if recovery_codes.hash_of(tx, account) != code_hash:
                raise Refused("That recovery code has just been used or replaced.")
            gate.require(tx, address, account.player)
            if player:
                calls.require(tx, player.call)
            else:
                arrivals.end_elsewhere(tx, account.player, _RECOVERED)
            passwords.change(tx, account.player, hashed)
            return players.name_of(tx, account.player)

        log.info("%s used a recovery code from %s", await self._hall.store.write(reset), address)
        account = Account(account.player, hashed)
        if player:
            player.account = account
        return account

    async def allow_guest(self) -> None:
        await self._hall.store.read(guests.allow, self._ticket.address)

    async def admit(self, account: Account | None, guest: Player | None = None) -> Player:
        """With no account, as a new guest. `guest` is who the caller has been so far, if anyone."""
        hall, ticket = self._hall, self._ticket

        def arrive(tx: Tx) -> Arrival:
            player = account.player if account else guests.create(tx, ticket.address)
            arrival = arrivals.begin(tx, player, hall.process, ticket)
            if account:
                players.require_current(tx, account)
            if guest:
                guests.hand_over_parties(tx, guest.id, player)
            return arrival

        return arrived(Player(hall, await hall.store.write(arrive), ticket, account))

    async def has_dropped_guest(self, asker: int | None = None) -> bool:
        """Whether any at this address is off, with a table to go back to: `asker`'s, if given."""

        def look(tx: Tx) -> bool:
            found = guests.dropped_at(tx, self._ticket.address, asker)
            on = {each.player for each in calls.present(tx)} if found else set()
            return any(each.guest not in on and (each.is_wanted or not asker) for each in found)

        return await self._hall.store.read(look)

    async def readmit(self, nickname: str, asker: int | None = None) -> tuple[Player, int] | None:
        """The guest of that nickname whose line dropped, if there is one, and their round."""
        hall, ticket = self._hall, self._ticket
        whom = nickname, ticket.address, asker

        def arrive(tx: Tx) -> tuple[Arrival, int] | None:
            if (found := guests.find_dropped(tx, *whom)) is None:
                return None
            guests.allow(tx, ticket.address)
            return arrivals.begin(tx, found.guest, hall.process, ticket), found.round

        if not await hall.store.read(guests.find_dropped, *whom):  # a stranger costs no write
            return None
        back = await hall.store.write(arrive)
        return (arrived(Player(hall, back[0], ticket)), back[1]) if back else None


async def take_nickname(player: Player, nickname: str) -> None:
    def take(tx: Tx) -> str:
        calls.require(tx, player.call)
        return guests.set_nickname(tx, player.id, nickname, player.ticket.address)

    player.name, player.nickname = await player.store.write(take), nickname


def _sign_up(tx: Tx, name: str, password_hash: str, guest: int | None) -> int:
    if guest:
        guests.sign_up(tx, guest, name, password_hash)
    player = guest or players.sign_up(tx, name, password_hash)
    recovery_codes.owe(tx, player)
    return player


def _change_password(tx: Tx, caller: calls.ActiveCall, account: Account, new_hash: str) -> None:
    calls.require(tx, caller)
    players.require_current(tx, account)
    passwords.change(tx, caller.player, new_hash)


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
