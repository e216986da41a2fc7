"""Reading what the sysop types for an order: a line of text, an amount, a term, or an address."""

import re

from door.base.addresses import Network, network_of
from door.base.errors import Refused
from door.base.text import room_for, tidy

LONGEST_TEXT = 200
_MOST_ROOM = 2 * LONGEST_TEXT  # once it is spelt in ASCII
_AMOUNT = re.compile(r"([+-]?)\$?([0-9]{1,10}|[0-9]{1,3}(?:,[0-9]{3}){1,3})")
_DAY = 86400
_UNITS = {"minutes": 60, "mins": 60, "hours": 3600, "hrs": 3600, "days": _DAY, "weeks": 7 * _DAY}
_UNITS |= {"months": 30 * _DAY, "years": 365 * _DAY}
_LONGEST_TERM = 3650 * _DAY
_WIDEST = {4: 8, 6: 16}  # prefixes, by IP version


def one_line(typed: str, what: str) -> str:
    """It may be empty."""
    text = tidy(typed)
    if len(text) > LONGEST_TEXT or room_for(text) > _MOST_ROOM:
        raise Refused(f"That is too long: {what} takes {LONGEST_TEXT} characters at most.")
    return text


def checked_amount(amount: str) -> int:
    written = _AMOUNT.fullmatch(amount.strip())
    if change := int(written[1] + written[2].replace(",", "")) if written else 0:
        return change
    raise Refused("The amount is whole dollars to add or take away, such as 250 or -50.")


def checked_reason(reason: str) -> str:
    if 0 < len(reason := tidy(reason)) <= LONGEST_TEXT:
        return reason
    raise Refused(f"Give a reason, in at most {LONGEST_TEXT} characters.")


def term_seconds(typed: str) -> int:
    if not 0 < (seconds := seconds_in(typed)) <= _LONGEST_TERM:
        raise Refused("A term is a number and a unit, such as 30m, 12h, 7d or 2w; 10y at most.")
    return seconds


def seconds_in(typed: str) -> int:
    """From "7d" or "7 days", and 0 if it is no term. A bare m is minutes."""
    found = re.fullmatch(r"([0-9]{1,7}) ?([a-z]+)", tidy(typed).lower())
    units = [seconds for name, seconds in _UNITS.items() if found and name.startswith(found[2])]
    return int(found[1]) * units[0] if found and units else 0


def network_named(typed: str) -> Network:
    try:
        network = network_of(typed.strip())
    except ValueError:
        raise Refused("Give an address or a network, such as 192.0.2.7 or 192.0.2.0/24.") from None
    if network.prefixlen < (widest := _WIDEST[network.version]):
        raise Refused(f"{network} is too much of the world: /{widest} is the widest.")
    return network
