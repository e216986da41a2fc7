"""The entry that puts the door on each host's menu, a file a host.

Most hosts may hand the command to a shell, where a caller's chosen name would be code. So only
those that are known to use none are given --user.
"""

from collections.abc import Callable

from door.base.errors import Problem
from door.bbs.hosts import (
    enigma,
    gamesrv,
    generic,
    mystic,
    synchronet,
    talisman,
    vision3,
    wwiv,
    x84,
)
from door.bbs.hosts.entry import Entry, Site

HOSTS: dict[str, Callable[[Site], Entry]] = {
    "synchronet": synchronet.entry,
    "mystic": mystic.entry,
    "enigma": enigma.entry,
    "wwiv": wwiv.entry,
    "x84": x84.entry,
    "gamesrv": gamesrv.entry,
    "vision3": vision3.entry,
    "talisman": talisman.entry,
    "generic": generic.entry,
}
_OTHER_NAMES = {"enigma12": "enigma", "vision": "vision3", "sbbs": "synchronet"}


def host_named(given: str) -> str:
    """As a sysop may write it: ENiGMA½, x/84 or ViSiON/3."""
    name = "".join(char for char in given.lower() if char.isascii() and char.isalnum())
    name = _OTHER_NAMES.get(name, name)
    if name not in HOSTS:
        raise Problem(f"There is no set-up for {given!r}; the hosts are {', '.join(HOSTS)}.")
    return name
