"""Offering a guest an account, wherever they find that they want one."""

from contextlib import suppress
from itertools import count

from door.base.errors import Refused
from door.base.text import dollars
from door.call.addresses import anew
from door.call.asking import forgiving
from door.call.call import Call
from door.call.exits import AskAgain, GoTo
from door.core.sign_in.front_desk import FrontDesk
from door.screens.desk import at_the_desk
from door.screens.passwords import GoBack, ask_name, prove_or_recover, sign_up
from door.screens.recovery_code import show_owed_code
from door.screens.ssh_keys import offer_to_remember
from door.ui.input.keys import ENTER
from door.ui.page import Scene
from door.ui.prompt import Choice, Prompt

_ANY_REASON = "Only an account keeps its money and its scores."
_NAME = Prompt("Your name:", (Choice(ENTER, "go back"),), entry="text", escape="")


async def offer_sign_up(call: Call, reason: str = _ANY_REASON, then: str = "") -> None:
    """Returns only to one who has an account.

    A guest who signs up goes on to the address `then`, or else back to the screen that they were
    at. One who does not is asked again.
    """
    if not call.player.is_guest:
        return
    if not call.may_sign_up:
        raise Refused(f"{reason} Sign-ups are closed for now.")
    with (
        call.addresses.at("#account"),
        call.at("sign-up", _scene(call, reason), game=call.places.top.game),
    ):
        await _sign_up(call)
    if call.player.is_guest:
        raise AskAgain
    raise GoTo(anew(then or call.addresses.here))


def _scene(call: Call, reason: str) -> Scene:
    start = dollars(call.hall.config.money.start)
    paragraphs = [
        reason,
        "To sign up, choose a name and a password. There is no e-mail, and nothing to pay.",
        f"An account starts with {start}. A guest's money stays behind.",
        "You keep your record, and your seat at any table.",
    ]
    if call.player.ticket.way == "telnet":
        paragraphs.append("Telnet is not private: use a password that guards nothing else.")
    return at_the_desk("Sign up", *paragraphs)


async def _sign_up(call: Call) -> None:
    desk, taken = FrontDesk(call.hall, call.player.ticket), None
    for attempt in count():
        name, may_show = await ask_name(call, _NAME, again=attempt > 0)
        if not name:
            return
        with suppress(GoBack), forgiving(call):
            if (account := await desk.find(name)) is None:
                account = await sign_up(call, desk, name, may_show=may_show)
                call.player.join(account, await desk.name_of(account))
            elif account != taken:
                taken = account
                raise Refused("That name is taken. If it is yours, give it again to sign in.")
            else:
                call.display.announce("Once you sign in, any seat stays with the guest.")
                account = await prove_or_recover(call, desk, account, "Password:")
                call.sign_in(await desk.admit(account, call.player))
            await call.stay_signed_in()
            await offer_to_remember(call)
            await show_owed_code(call)
            return
