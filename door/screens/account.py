"""Offering a guest an account."""

from contextlib import suppress
from itertools import count

from door.base.errors import Refused
from door.base.text import dollars
from door.call.asking import forgiving
from door.call.call import Call
from door.call.exits import ToMenu
from door.core.sign_in.front_desk import FrontDesk
from door.screens.passwords import GoBack, ask_name, sign_up
from door.screens.recovery_code import show_owed_code
from door.screens.ssh_keys import offer_to_remember
from door.ui.input.keys import ENTER
from door.ui.prompt import Choice, Prompt

_NAME = Prompt("Your name:", (Choice(ENTER, "go back"),), entry="text", escape="")


async def sign_guest_up(call: Call) -> None:
    """They start anew, as a guest could otherwise bring in only their lucky visits."""
    desk, start = FrontDesk(call.hall, call.player.ticket), call.hall.config.money.start
    with call.aside("sign-up"):
        call.display.announce(
            f"An account starts with {dollars(start)}. A guest's money stays behind."
        )
        for attempt in count():
            name, may_show = await ask_name(call, _NAME, again=attempt > 0)
            if not name:
                return
            with suppress(GoBack), forgiving(call):
                if await desk.find(name):
                    raise Refused("That name is taken. If it is yours, call again to sign in.")
                account = await sign_up(call, desk, name, may_show=may_show)
                call.sign_in(await desk.admit(account))
                await call.stay_signed_in()
                await offer_to_remember(call)
                await show_owed_code(call)
                raise ToMenu
