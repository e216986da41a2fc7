"""Staying signed in from a browser."""

import hashlib
import logging
import secrets
from collections.abc import Callable

from door.base.errors import CallEnded, StoreFailure
from door.base.ticket import Ticket
from door.core import arrivals, guests
from door.core.accounts import players, sessions, visits
from door.core.accounts.players import Account
from door.core.accounts.sessions import Found
from door.core.accounts.visits import Visit
from door.core.admission import gate
from door.core.arrivals import Arrival
from door.core.hall.hall import Hall
from door.core.hall.player import Player
from door.core.rounds import seating
from door.core.sign_in.front_desk import arrived
from door.db.tx import Tx

log = logging.getLogger(__name__)

SIGNED_OUT = "You are signed out."


class Session:
    """What a browser's cookie stands for. The secret is empty while nobody is signed in."""

    def __init__(self, hall: Hall, secret: str = "") -> None:
        self.secret = secret
        self.player: int | None = None  # who is on its call
        self.guest: int | None = None  # whom it stood for when its name was last read, if a guest
        self.on_renewal: Callable[[Player], None] | None = None
        self._hall, self._store = hall, hall.store

    @property
    def is_guest(self) -> bool:
        return self.guest is not None

    async def name(self) -> str | None:
        """None unless it is signed in."""
        found = await self._store.read(sessions.find, self.digest) if self.secret else None
        self.guest = found.player if found and found.password_hash is None else None
        return found.name if found else None

    async def turns(self) -> int:
        """At how many tables another caller waits for its player."""

        def count(tx: Tx) -> int:
            found = sessions.find(tx, self.digest)
            return seating.count_turns(tx, found.player) if found else 0

        return await self._store.read(count) if self.secret else 0

    async def begin(self, account: Account, address: str) -> None:
        """For one who is not on a call."""
        await self._store.read(gate.require, address, account.player)

        def sign_in(tx: Tx) -> tuple[int, str]:
            login = players.require_current(tx, account)
            if self.guest:
                guests.hand_over_parties(tx, self.guest, account.player)
            return account.player, login

        await self._replace(sign_in)

    async def begin_as_guest(self, address: str, nickname: str = "") -> None:
        """Or go on as one. A nickname is taken only by one who has none."""
        if guest := self.guest:
            await self._store.write(_welcome, guest, address, nickname)
        else:
            await self._replace(lambda tx: (_welcome(tx, None, address, nickname), None))

    async def renew(self, player: Player) -> None:
        """The caller has signed in, or changed their password, at a prompt."""
        account = player.account
        try:
            await self._replace(
                lambda tx: (player.id, players.require_current(tx, account) if account else None)
            )
        except StoreFailure as failure:  # which is no reason to end the call
            log.warning("%s will have to sign in again: %s", player.name, failure)
            return
        self.player = player.id
        if self.on_renewal:
            self.on_renewal(player)
        player.on_visit = self._save_visit
        self._save_visit(player.visit)

    async def end(self) -> None:
        if self.secret:
            await self._store.write(sessions.end, self.digest)
            self.secret = ""

    async def resume(self, ticket: Ticket) -> Player:
        hall, store, digest = self._hall, self._store, self.digest

        def arrive(tx: Tx) -> tuple[Found, Arrival, Visit]:
            if (found := sessions.find(tx, digest)) is None:
                raise CallEnded(SIGNED_OUT)
            if found.password_hash is None:
                guests.allow(tx, ticket.address)
            arrival = arrivals.begin(tx, found.player, hall.process, ticket)
            visit = visits.take_up(tx, digest)
            sessions.note_use(tx, digest)
            return found, arrival, visit

        found, arrival, visit = await store.write(arrive)
        account = Account(found.player, found.password_hash) if found.password_hash else None
        player = Player(hall, arrival, ticket, account)
        self.player = player.id
        player.visit, player.on_visit = visit, self._save_visit
        return arrived(player)

    def _save_visit(self, visit: Visit) -> None:
        self._store.write_and_forget(visits.keep, self.digest, visit)

    async def _replace(self, whose: Callable[[Tx], tuple[int, str | None]]) -> None:
        """`whose` gives the player and any login.

        The secret is always new, so one that was planted or copied is never promoted.
        """
        old, new = self.digest, Session(self._hall, secrets.token_urlsafe(32))

        def begin(tx: Tx) -> None:
            sessions.begin(tx, new.digest, *whose(tx))
            sessions.end(tx, old)

        await self._store.write(begin)
        self.secret = new.secret

    @property
    def digest(self) -> bytes:
        """The secret is long and random, so a slow hash would add nothing."""
        return hashlib.sha256(self.secret.encode(errors="replace")).digest()


def _welcome(tx: Tx, guest: int | None, address: str, nickname: str) -> int:
    guests.allow(tx, address)
    if not guest and (dropped := guests.find_dropped(tx, nickname, address)):
        gate.require(tx, address, dropped.guest)
        return dropped.guest
    guest = guest or guests.create(tx, address)
    if nickname and not guests.nickname_of(tx, guest):
        guests.set_nickname(tx, guest, nickname, address)
    return guest
