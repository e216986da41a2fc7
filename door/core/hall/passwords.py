"""Passwords, and the limits that slow down anyone guessing them."""

import asyncio
import logging
from contextlib import suppress

from door.base.addresses import address_block
from door.base.config import Current
from door.base.errors import Refused
from door.base.log import SPARINGLY
from door.core.accounts.spellings import spellings, standard
from door.core.hall.recent_counts import RecentCounts

_CEILING = 16  # times a limit on one address
_GUESSERS = 2  # addresses' worth of wrong passwords for one account: no one stranger uses them up
log = logging.getLogger(__name__)

WRONG_PASSWORD_SECONDS = 15 * 60  # for which one counts
_SIGN_UP_SECONDS = 60 * 60
_LONGEST_PAUSE = 8.0


class Passwords:
    def __init__(self, config: Current) -> None:
        self._config = config
        self._hashing = asyncio.Semaphore(config().limits.password_hashes)
        self._sign_ups = RecentCounts(_SIGN_UP_SECONDS)
        self._wrong_from = RecentCounts(WRONG_PASSWORD_SECONDS)
        self._wrong_for = RecentCounts(WRONG_PASSWORD_SECONDS)

    async def allow_sign_up(self, address: str) -> None:
        allowed = allowances(address, self._config().limits.sign_ups_per_address)
        if _is_reached("sign_ups_per_address", self._sign_ups, allowed):
            raise Refused("Too many sign-ups from your address. Try again in an hour.")

    async def hash_new_password(self, address: str, password: str) -> str:
        await self.allow_sign_up(address)
        for whose in allowances(address, self._config().limits.sign_ups_per_address):
            self._sign_ups.add(whose)
        return await self.hash(password)

    async def hash(self, password: str) -> str:
        async with self._hashing:
            return await asyncio.to_thread(hash_password, password)

    async def admits(self, address: str, login: str, password: str, stored_hash: str) -> bool:
        """Each wrong guess at a name makes the next, right or wrong, wait longer for its answer."""
        allowed = guesses(address, login, self._config().limits.wrong_passwords_per_address)
        if _is_reached("wrong_passwords_per_address", self._wrong_from, allowed):
            raise Refused("Too many wrong passwords from your address. Try again in 15 minutes.")
        # Counted before it is checked, or many connections could each guess at once.
        earlier = self._wrong_for.count(login)
        for whose in allowed:
            self._wrong_from.add(whose)
        self._wrong_for.add(login)
        await asyncio.sleep(min(earlier, _LONGEST_PAUSE))
        async with self._hashing:
            right = await asyncio.to_thread(_matches, stored_hash, password)
        if right:
            for whose in allowed:
                self._wrong_from.take_back(whose)
            self._wrong_for.take_back(login)
        else:
            await asyncio.sleep(1)
        return right


def _is_reached(limit: str, counts: RecentCounts, allowed: dict[str, int]) -> bool:
    for whose, most in allowed.items():
        if counts.count(whose) >= most:
            log.warning("Refused: limits.%s is reached for %s", limit, whose, extra=SPARINGLY)
            return True
    return False


def hash_password(password: str) -> str:
    from argon2 import PasswordHasher

    # OWASP's argon2id settings. One lane, so that a hash never takes every core from the games.
    hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
    return hasher.hash(standard(password))


def _matches(stored_hash: str, password: str) -> bool:
    from argon2 import PasswordHasher
    from argon2.exceptions import InvalidHashError, VerificationError

    for spelling in spellings(password):
        with suppress(InvalidHashError, VerificationError):
            return PasswordHasher().verify(stored_hash, spelling)
    return False


class Relayed(str):
    """The address of a caller who comes through a local web server that is not a listed proxy.

    Counted as one address, any of them could use up every limit for the rest. Yet the web server
    may only be passing on a header that a stranger wrote. So each is counted by what it says of
    them, and all of them together under a ceiling.
    """

    proxy: str
    said: str  # in its X-Forwarded-For


def allowances(address: str, most: int) -> dict[str, int]:
    """The counts that a limit on one address is kept by, each with its most."""
    block = address_block(address)
    if not isinstance(address, Relayed) or address == address.proxy:
        return {block: most}
    proxy = f"{address.proxy}, which is not in server.proxies"
    return {f"{block} by way of {proxy}": most, proxy: most * _CEILING}


def guesses(address: str, login: str, most: int) -> dict[str, int]:
    """The same for wrong passwords. The ceiling is on each account, and shuts out no other."""
    if not isinstance(address, Relayed):
        return {address_block(address): most}
    proxy = f"by way of {address.proxy}, which is not in server.proxies"
    return {
        f"{address_block(address.said)} {proxy}": most,
        f"the account of player {login} {proxy}": most * _GUESSERS,
    }
