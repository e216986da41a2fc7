"""Going to a table by its code. A wrong one leaves the caller where they are."""

from door.base.errors import Refused, Stale
from door.base.names import possessive
from door.call.asking import ask, forgiving
from door.call.call import Call
from door.call.exits import GoTo, ToMenu
from door.features.parties.service import codes
from door.screens.desk import at_the_desk
from door.screens.nickname import offer_seat_back
from door.tables.live.table import play_caller
from door.ui.input.keys import ENTER
from door.ui.prompt import Choice, Prompt

_PLACE = "table code"
_CODE = Prompt("Table code:", (Choice(ENTER, "go back"),), entry="text", escape="", longest=250)
_ABOUT = (
    "Type the code that the table's host gave you, or paste its link.",
    "You will see the game, its stake and who is there before you sit down.",
)


async def go_to_table(call: Call, round_id: int) -> None:
    try:
        await play_caller(call, round_id)
    except Stale:
        raise Refused("That table is no longer open.") from None


async def join(call: Call, typed: str) -> None:
    """From the menu, with the code of a link, or else to ask for one."""
    if not typed:
        with call.at(_PLACE, at_the_desk("Join a table", *_ABOUT)):
            typed = await _ask_code(call)
    if typed:
        table = await codes.show_code(call.player, codes.read_code(typed))
        await offer_seat_back(call)
        await go_to_table(call, table.round)


async def obey_join(call: Call, typed: str) -> None:
    """By itself, it takes up the table that was last announced, if there is one."""
    if not typed and (announced := call.waiter.announcements.address):
        raise GoTo(announced)
    code = ""
    if typed:
        with forgiving(call):
            code = await _checked(call, typed)
    elif _PLACE not in call.places:
        with call.aside(_PLACE):
            code = await _ask_code(call)
    if not code:
        return
    if call.addresses.first is None:
        raise GoTo(f"join/{code}")
    call.addresses.first = f"join/{code}"
    if call.places.top.name == "opening":
        raise ToMenu


async def _ask_code(call: Call) -> str:
    """Empty if they give up. A wrong one stays, to be mended."""
    typed = ""
    while typed := await ask(call, _CODE, draft=typed):
        with forgiving(call):
            return await _checked(call, typed)
    return ""


async def _checked(call: Call, typed: str) -> str:
    code = codes.read_code(typed)
    if call.is_signed_in:
        await codes.show_code(call.player, code)
        return code
    try:
        table = await codes.look_up(call.hall, code, call.ticket.address)
    except codes.TooManyTries:  # perhaps by others at that address
        call.display.announce("That code will be tried once you are in.")
    else:
        host = call.fit_name(table.host_name)
        call.display.announce(
            f"Once you are in, you go to {possessive(host)} table: {table.terms}."
        )
    return code
