"""The list of a player's friends. Its parts serve ANSI, plain text and the browser alike."""

from door.base.text import counted
from door.call.call import Call
from door.call.reading import FIRST_ROW, MARGIN, ROWS, in_pages, read_pages
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Part
from door.ui.parts.text import Text
from tests.support.friends.service import friends_of
from tests.support.friends.store import Friend

_AT = (MARGIN, FIRST_ROW)
_COLUMNS = (Column(32, name="Friend"), Column(14, name="Together"))
_NOBODY = Text(_AT, ("Finish a round with another caller, and you are friends.",))


async def show_friends(call: Call) -> None:
    rows = [_row(friend) for friend in await friends_of(call.player)]
    pages: list[list[Part]] = [[Listing(_AT, _COLUMNS, page)] for page in in_pages(rows, ROWS)]
    await read_pages(call, "Your friends", pages or [[_NOBODY]])


def _row(friend: Friend) -> Row:
    together = counted(friend.rounds, "round")
    return Row((friend.name, together), say=f"{friend.name}: {together}.")
