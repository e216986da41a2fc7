"""Asking a guest for a nickname, the first time that others will see them."""

from door.call.addresses import anew, of_round
from door.call.asking import ask, forgiving
from door.call.call import Call
from door.call.exits import GoTo
from door.core.sign_in.front_desk import FrontDesk, take_nickname
from door.screens.desk import at_the_desk
from door.ui.input.keys import ENTER
from door.ui.prompt import Choice, Prompt

_NICKNAME = Prompt(
    "Your nickname:",
    (Choice("A name", "for the others to see", "note"), Choice(ENTER, "go back")),
    entry="text",
    escape="",
)
_SAME_AGAIN = "If your line dropped at this table, give the same nickname, and the seat is yours."
_OR_NEW = "If you are new to it, choose another."


async def require_nickname(call: Call) -> bool:
    """False if a guest who has none thinks better of it.

    One who gives the nickname under which their line dropped is taken back to that table.
    """
    player = call.player
    if not player.is_guest or player.nickname:
        return True
    desk = FrontDesk(call.hall, player.ticket)
    with call.aside("nickname"):
        while nickname := " ".join((await ask(call, _NICKNAME)).split()):
            with forgiving(call):
                if back := await desk.readmit(nickname, player.id):
                    call.sign_in(back[0])
                    await call.stay_signed_in()
                    raise GoTo(anew(of_round(back[1])))
                await take_nickname(player, nickname)
                return True
    return False


async def offer_seat_back(call: Call) -> None:
    """On the way to a table, whose seats may all be taken because one is this guest's own."""
    player = call.player
    is_unknown = player.is_guest and not player.nickname
    if is_unknown and await FrontDesk(call.hall, player.ticket).has_dropped_guest(player.id):
        with call.at("seat back", at_the_desk("Back to the table", _SAME_AGAIN, _OR_NEW)):
            await require_nickname(call)
