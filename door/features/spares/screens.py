"""Telling a caller what a link means for them, before they play."""

from door.call.asking import wait_for_key
from door.call.call import Call
from door.features.spares.store import DAYS_KEPT, SHARED
from door.ui.colours import BLUE
from door.ui.drawing.boxes import TOP
from door.ui.page import Scene
from door.ui.parts.text import Prose

_WHY = (
    f"Your account is linked to another, as the two {SHARED} in the last {DAYS_KEPT} days. "
    "That is usual in a home, a school or an office."
)
_WAY_OUT = "If you are different people, ask the sysop to vouch for you. That lifts the link."


async def explain_link(call: Call, place: str, consequence: str) -> None:
    """It names nobody, and does not say what was shared."""
    words = Prose((8, TOP + 3), 64, (_WHY, consequence, _WAY_OUT))
    with call.at(place, Scene("Linked accounts", BLUE, [words])):
        await wait_for_key(call)
