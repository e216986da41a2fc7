"""The sysop's page for the whole hall: chat, bans, and what is open."""

from door.call.asking import ask
from door.call.call import Call
from door.call.places import fixed
from door.call.reading import FIRST_ROW, MARGIN
from door.core.admission.switches import Switches
from door.features.moderation.screens.dialogue import (
    act_list,
    act_prompt,
    ask_line,
    ask_reason,
    ask_term,
    ask_until,
    make_sure,
    one_act,
    report,
    show_lines,
)
from door.features.moderation.service import announcing, closing, discipline
from door.features.moderation.service.desk import Desk
from door.features.wall.screens.sysop import moderate_posts
from door.sysop import views
from door.sysop.views import Overview
from door.ui.colours import BLUE
from door.ui.page import Scene
from door.ui.parts.part import Part
from door.ui.parts.text import Heading

_Acts = dict[str, tuple[str, str]]


async def moderate(call: Call, desk: Desk) -> None:
    while True:
        hall = await desk.read(views.overview)
        groups = _groups(hall)
        keys = "".join(key for acts in groups.values() for key in acts)
        with one_act(call), call.at("sysop", fixed(_scene(groups))):
            pressed = await ask(call, act_prompt("Do what?", keys))
            if pressed == "q":
                return
            if pressed == "c":
                said = await desk.read(discipline.chat_lines, None)
                await show_lines(call, "Table chat", said, "Nothing has been said.")
            elif pressed in ("w", "t"):
                await moderate_posts(call, desk, "wall" if pressed == "w" else "lobby")
            elif pressed == "b":
                await show_lines(
                    call, "Bans", await desk.read(views.ban_lines), "Nobody is banned."
                )
            else:
                await report(call, await _carry_out(call, desk, hall.switches, pressed))


async def _carry_out(call: Call, desk: Desk, state: Switches, pressed: str) -> list[str]:
    match pressed:
        case "a":
            address = await ask_line(call, "Which address or network?", desk.require_elsewhere)
            reason, term = await ask_reason(call), await ask_term(call)
            length = f"for {term}" if term else "until you lift it"
            await make_sure(call, f"Ban {address} {length}? It ends every call from there.")
            return await desk.act(discipline.ban_address, address, reason, term)
        case "l":
            label = "Which address or network?"
            return await ask_until(call, label, lambda t: desk.act(discipline.unban_address, t))
        case "s":
            return await desk.act(closing.set_sign_ups, not state.sign_ups)
        case "g":
            return await desk.act(closing.set_guests, not state.guests)
        case "m":
            return await ask_until(call, "Message:", lambda t: desk.act(announcing.set_motd, t))
        case "r":
            await make_sure(call, "Remove the message of the day?", state.motd)
            return await desk.act(announcing.clear_motd)
    assert pressed == "x"
    reason = await ask_reason(call)
    await make_sure(
        call,
        "Close the hall? It ends every call, and yours too.",
        "Only the command `dicehall sysop open` can open it again.",
    )
    return await desk.act(closing.close_hall, reason)


def _groups(hall: Overview) -> dict[str, _Acts]:
    state = hall.switches
    whole_hall = {
        "s": ("Sign-ups", "open" if state.sign_ups else "closed"),
        "g": ("Guests", "welcome" if state.guests else "kept out"),
        "m": ("Message of the day", state.motd or "none"),
    }
    if state.motd:
        whole_hall["r"] = ("Remove the message", "")
    whole_hall["x"] = ("Close for maintenance", "")
    return {
        "Keeping order": {
            "c": ("Read the table chat", ""),
            "t": ("Talk in the lobby", ""),
            "w": ("The wall", ""),
            "b": ("Bans", f"{hall.bans:,} in force"),
            "a": ("Ban an address", ""),
            "l": ("Lift an address's ban", ""),
        },
        "The whole hall": whole_hall,
    }


def _scene(groups: dict[str, _Acts]) -> Scene:
    parts: list[Part] = []
    y = FIRST_ROW
    for title, acts in groups.items():
        parts += [Heading((MARGIN, y), title), act_list((MARGIN, y + 1), acts, widths=(24, 44))]
        y += len(acts) + 2
    return Scene("Moderation", BLUE, parts)
