"""Signing in with what an SSH client brought, before the caller has been asked anything."""

from door.base.ticket import Credentials, Ticket
from door.call.asking import forgiving
from door.call.call import Call
from door.core.hall.player import Account
from door.core.sign_in.front_desk import FrontDesk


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
