"""Callers who come through a web server on this machine that `server.proxies` does not list.

Counted as one address, any of them could use up every limit for the rest. Yet the web server may
only be passing on a header that a stranger wrote. So each is counted by what it says of them, and
all of them together under a ceiling.
"""

from door.base.addresses import address_block

_CEILING = 16  # times a limit on one address
_GUESSERS = 2  # addresses' worth of wrong passwords for one account: no one stranger uses them up


class Relayed(str):
    """Such a caller's address, wherever one is wanted."""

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
