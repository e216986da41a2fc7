"""Changes to the caller's account, from the options: a new password, or a guest's signing up."""

from contextlib import suppress
from itertools import count

from door.base.errors import Refused
from door.base.text import dollars
from door.call.asking import forgiving
from door.call.call import Call
from door.call.exits import ToMenu
from door.core.sign_in.front_desk import FrontDesk
from door.core.sign_in.ssh_keys import KeyRing
from door.screens.passwords import GoBack, ask_name, choose_password, prove, sign_up
from door.screens.ssh_keys import offer_to_remember
from door.ui.input.keys import ENTER
from door.ui.prompt import Choice, Prompt

_NAME = Prompt("Your name:", (Choice(ENTER, "go back"),), entry="text", escape="")


async def change_password(call: Call) -> None:
    player = call.player
    assert player.account is not None
    desk = FrontDesk(call.hall, player.ticket)
    with call.aside("password"), suppress(GoBack), forgiving(call):
        await prove(call, desk, player.account, "Your present password:")
        password = await choose_password(call, "Choose a new password:")
        had_keys = bool(await KeyRing(player).remembered())
        await desk.change_password(player, password)
        await call.stay_signed_in()
        call.console.keyboard.drop_line(password)
        call.display.announce("Your password is changed.")
        if had_keys:
            call.display.say("Your SSH keys are removed.")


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
                raise ToMenu
