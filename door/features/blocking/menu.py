"""The commands that block and unblock, at any prompt."""

from functools import partial

from door.call import entries
from door.call.call import Call


@entries.commands.handler
def _commands() -> dict[str, entries.Command]:
    return {"block": partial(_obey, is_blocked=True), "unblock": partial(_obey, is_blocked=False)}


async def _obey(call: Call, name: str, *, is_blocked: bool) -> None:
    from door.features.blocking.screens import BlockingPage, change_by_name

    if not call.is_signed_in:
        call.display.warn("That comes once you have signed in.")
    elif name:
        await change_by_name(call, name, is_blocked=is_blocked)
    else:
        await BlockingPage(call).open()
