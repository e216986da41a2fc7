"""Finding a table by its code, within limits that leave no hope of guessing one.

A player has a few wrong codes, and an address has several players' worth. Members, guests and
strangers at an address are counted apart, so that none who costs nothing to make shuts a member
out. A board answers for its own callers, who are counted only one by one.
"""

import re
from unicodedata import normalize

from door.base.errors import Refused
from door.core.hall.hall import Hall
from door.core.hall.passwords import allowances
from door.core.hall.player import Player
from door.core.rounds import parties
from door.core.rounds.parties import CODE_LENGTH, CODE_LETTERS
from door.db.tx import Tx
from door.features.blocking import store as blocks
from door.features.parties import store
from door.features.parties.service.posters import Poster, poster_of

FOR_A_PLAYER, FOR_AN_ADDRESS = 10, 50
_CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")
_AFTER_JOIN = re.compile(r"(?:.*\bJOIN[\s/]+)?([^?#]*)")


class TooManyTries(Refused):
    def __init__(self) -> None:
        super().__init__("Too many wrong codes. Try again in 15 minutes.")


def read_code(typed: str) -> str:
    """By itself or in its link, in either case, and with any spaces or marks."""
    after_join = _AFTER_JOIN.match(normalize("NFKC", typed).upper())
    assert after_join is not None
    code = re.sub(r"[\W_]", "", after_join[1])
    if not _CODE.fullmatch(code):
        raise Refused(
            f"A table's code has {CODE_LENGTH} letters and figures, with no vowel, 0 or 1."
        )
    return code


async def show_code(player: Player, code: str) -> Poster:
    """Which admits them to its party."""
    allowed = {f"player {player.id}": FOR_A_PLAYER}
    if player.ticket.address and not player.ticket.is_from_board:
        allowed |= _at_address("guests" if player.is_guest else "members", player.ticket.address)
    return await _try(player.hall, code, allowed, player.id)


async def look_up(hall: Hall, code: str, address: str) -> Poster:
    """For one who has not signed in."""
    return await _try(hall, code, _at_address("strangers", address), None)


def _at_address(kind: str, address: str) -> dict[str, int]:
    return {f"{kind} at {each}": most for each, most in allowances(address, FOR_AN_ADDRESS).items()}


async def _try(hall: Hall, code: str, allowed: dict[str, int], player: int | None) -> Poster:
    await hall.store.read(_require_a_try, allowed)  # so that a flood takes no lock
    if poster := await hall.store.write(_find_or_count, code, allowed, player):
        return poster
    raise Refused("No table is open with that code.")


def _require_a_try(tx: Tx, allowed: dict[str, int]) -> None:
    if store.is_spent(tx, allowed):
        raise TooManyTries


def _find_or_count(tx: Tx, code: str, allowed: dict[str, int], player: int | None) -> Poster | None:
    """A code that this player may not use is as wrong as any."""
    _require_a_try(tx, allowed)
    party = parties.find(tx, code)
    row = parties.current_round(tx, party.id) if party else None
    if party and row and player is not None and player not in row.stakers:
        if parties.is_removed(tx, party.id, player) or blocks.has_blocked(tx, party.host, player):
            row = None
        else:
            parties.admit(tx, party.id, player)
    if row is None:
        store.count_wrong(tx, allowed)
    return poster_of(tx, row) if row else None
