"""Staying signed in from a browser."""

import hashlib
import logging
import secrets
from collections.abc import Callable

from msgspec.structs import replace

from door.base.addresses import address_block
from door.base.errors import CallEnded, StoreFailure
from door.base.ticket import Ticket
from door.core import arrivals
from door.core.accounts import players, sessions, visits
from door.core.accounts.players import Account
from door.core.accounts.sessions import Found
from door.core.accounts.visits import Visit
from door.core.admission import gate
from door.core.arrivals import Arrival
from door.core.hall.hall import Hall
from door.core.hall.player import Player
from door.core.rounds import challenges
from door.core.sign_in.front_desk import GUEST_NAME, FrontDesk, arrived
from door.core.store import Store
from door.db.tx import Tx

log = logging.getLogger(__name__)

SIGNED_OUT = "You are signed out."
_GUESTS = "guest."  # starts a guest's secret, which is looked for in the guests' store


class Session:
    """What a browser's cookie stands for. The secret is empty while nobody is signed in."""

    def __init__(self, hall: Hall, secret: str = "") -> None:
        self.secret = secret
        self.player: int | None = None  # who is on its call, unless that is a guest
        self.on_renewal: Callable[[Player], None] | None = None
        self._hall = hall

    @property
    def is_guest(self) -> bool:
        return self.secret.startswith(_GUESTS)

    async def name(self) -> str | None:
        """None unless it is signed in."""
        found = await self._store.read(sessions.find, self.digest) if self.secret else None
        if found is None:
            return None
        return GUEST_NAME if self.is_guest else found.name

    async def turns(self) -> int:
        """At how many tables another caller waits for its player."""

        def count(tx: Tx) -> int:
            found = sessions.find(tx, self.digest)
            return challenges.count_turns(tx, found.player) if found else 0

        return await self._store.read(count) if self.secret else 0

    async def begin(self, account: Account | None, address: str) -> None:
        """For one who is not on a call. With no account, as a new guest."""
        if account:
            await self._hall.store.read(gate.require, address, account.player)
        await self._replace(account, address)

    async def renew(self, player: Player) -> None:
        """The caller has signed in, or changed their password, at a prompt."""
        try:
            await self._replace(player.account, player.ticket.address, guest=player.id)
        except StoreFailure as failure:  # which is no reason to end the call
            log.warning("%s will have to sign in again: %s", player.name, failure)
            return
        self.player = None if player.is_guest else player.id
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
            arrival = arrivals.begin(tx, found.player, hall.process, ticket)
            visit = visits.take_up(tx, digest)
            sessions.note_use(tx, digest)
            return found, arrival, visit

        if self.is_guest:
            await FrontDesk(hall, ticket).allow_guest()
        found, arrival, visit = await store.write(arrive)
        if found.password_hash is None:
            player = Player(hall, store, replace(arrival, name=GUEST_NAME), ticket)
        else:
            account = Account(found.player, found.password_hash)
            player = Player(hall, store, arrival, ticket, account)
            self.player = player.id
        player.visit, player.on_visit = visit, self._save_visit
        return arrived(player)

    def _save_visit(self, visit: Visit) -> None:
        self._store.write_and_forget(visits.keep, self.digest, visit)

    async def _replace(self, account: Account | None, address: str, guest: int = 0) -> None:
        """The secret is always new, so one that was planted or copied is never promoted."""
        new = Session(self._hall, ("" if account else _GUESTS) + secrets.token_urlsafe(32))
        digest, process = new.digest, self._hall.process

        def begin(tx: Tx) -> None:
            if account:
                login = players.require_current(tx, account)
                sessions.begin(tx, digest, account.player, login)
            else:
                player = guest or players.create_guest(tx)
                sessions.begin_for_guest(tx, digest, player, address_block(address), process)

        await new._store.write(begin)
        if self.secret:
            self._store.write_and_forget(sessions.end, self.digest)
        self.secret = new.secret

    @property
    def _store(self) -> Store:
        return self._hall.store_for_guests("web") if self.is_guest else self._hall.store

    @property
    def digest(self) -> bytes:
        """The secret is long and random, so a slow hash would add nothing."""
        return hashlib.sha256(self.secret.encode(errors="replace")).digest()
