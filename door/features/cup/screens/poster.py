"""What the cup is, and how to get in. It stands in for the bracket until there is one."""

from door.base.text import counted
from door.call.characters import CHARACTERS
from door.features.cup.service.view import CupView
from door.ui.colours import BLACK, BLUE, GREY, YELLOW
from door.ui.drawing.boxes import INNER_WIDTH, LEFT, TOP
from door.ui.page import Scene
from door.ui.parts.bracket import Trophy
from door.ui.parts.part import Panel, Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.text import Plaque, Prose
from door.ui.spans import key
from engine.cup import CUP_GAME
from engine.games import GAMES

TITLE = "The weekly cup"

_RULES = (
    f"A knockout at {GAMES[CUP_GAME].title}, for a place in the hall of fame. You and your "
    "opponent each fill a card on the same dice, whenever you call, with no hints. It stays sealed "
    "until both are done. The house fills empty places.",
    "The higher score goes through, and may play the next card at once. A tie goes to the better "
    "choices, and then to the earlier finish.",
    "Each round has a last day, and the final's is Sunday. If your card is not full by then, you "
    "are out. If neither is, both are out.",
)


def poster(view: CupView) -> Scene:
    parts: list[Part] = [
        Panel((LEFT, TOP), (INNER_WIDTH, 6)),
        Trophy((8, TOP), on=BLACK),
        *(Portrait((25 + 16 * level, TOP), who.face) for level, who in enumerate(CHARACTERS)),
        Prose((3, TOP + 7), 74, _RULES),
        how_to_enter(view),
    ]
    return Scene(TITLE, BLUE, parts)


def how_to_enter(view: CupView) -> Plaque:
    if view.entry in ("now", "next"):
        when = "the cup, and play now" if view.entry == "now" else f"the draw on {view.next_draw}"
        return Plaque((key("E"), (f" Enter {when}", YELLOW)), say=f"You can enter {when}.")
    line = {
        "closed": "The sysop has closed the cup",
        "guest": "The cup is for callers with an account",
        "entered": f"You are in the draw on {view.next_draw}: "
        f"{counted(view.entered, 'caller')} so far",
    }[view.entry]
    return Plaque(((line, YELLOW if view.entry == "entered" else GREY),), say=f"{line}.")
