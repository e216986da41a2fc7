"""Asking a guest for a nickname, the first time that others will see them."""

from door.call.asking import ask, forgiving
from door.call.call import Call
from door.core.sign_in.front_desk import take_nickname
from door.ui.input.keys import ENTER
from door.ui.prompt import Choice, Prompt

_NICKNAME = Prompt(
    "Your nickname:",
    (Choice("A name", "for the others to see", "note"), Choice(ENTER, "go back")),
    entry="text",
    escape="",
)


async def require_nickname(call: Call) -> bool:
    """False if a guest who has none thinks better of it."""
    player = call.player
    if not player.is_guest or player.nickname:
        return True
    with call.aside("nickname"):
        while nickname := " ".join((await ask(call, _NICKNAME)).split()):
            with forgiving(call):
                await take_nickname(player, nickname)
                return True
    return False
