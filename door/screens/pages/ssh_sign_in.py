"""Signing in with what an SSH client brought, before the caller has been asked anything."""

from door.play.accounts import FrontDesk
from door.play.player import Account
from door.screens.call.asking import forgiving
from door.screens.call.call import Call
from door.ticket import Credentials, Ticket


async def sign_in_unasked(call: Call, ticket: Ticket, credentials: Credentials) -> None:
    """Leaves a stranger, or one whose password is wrong, to the front desk."""
    desk = FrontDesk(call.hall, ticket)
    account = await _by_password(call, desk, credentials)
    if credentials.key and not account:
        account = await desk.find_by_key(credentials.key)
    if account:
        call.sign_in(await desk.admit(account))


async def _by_password(call: Call, desk: FrontDesk, credentials: Credentials) -> Account | None:
    password = credentials.take_password()
    if not (password and (account := await desk.find(credentials.name))):
        return None
    with forgiving(call):
        if await desk.knows_password(account, password):
            return account
        call.display.warn("That password is wrong. You can sign in at the front desk.")
    return None
