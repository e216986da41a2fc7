"""The sysop's page for the whole hall: chat, bans, and what is open."""

from functools import partial

from door.call.call import Call
from door.call.reading import FIRST_ROW, MARGIN
from door.features.moderation import service
from door.features.moderation.screens.player import ask_ban_terms, show_chat
from door.features.wall.screens.sysop import moderate_posts
from door.screens import sysop_dialogue as dialogue
from door.screens.sysop_dialogue import Act, Acts, ask_until, make_sure
from door.sysop import views
from door.sysop.desk import Desk
from door.sysop.views import Overview
from door.ui.colours import BLUE
from door.ui.page import Scene
from door.ui.parts.part import Part
from door.ui.parts.text import Heading

_WHICH_ADDRESS = "Which address or network?"


async def moderate(call: Call, desk: Desk) -> None:
    while True:
        hall = await desk.read(views.overview)
        order, whole = _keeping_order(call, desk, hall), _whole_hall(call, desk, hall)
        scene = _scene({"Keeping order": order, "The whole hall": whole})
        if not await dialogue.choose_act(call, scene, order | whole):
            return


def _keeping_order(call: Call, desk: Desk, hall: Overview) -> Acts:
    async def show_bans() -> None:
        lines = await desk.read(views.ban_lines)
        await dialogue.show_lines(call, "Bans", lines, "Nobody is banned.")

    async def ban() -> list[str]:
        address = await dialogue.ask_line(call, _WHICH_ADDRESS, desk.require_elsewhere)
        terms = await ask_ban_terms(call, address, "It ends every call from there.")
        return await desk.act(service.ban_address, address, *terms)

    async def lift() -> list[str]:
        return await ask_until(call, _WHICH_ADDRESS, lambda t: desk.act(service.unban_address, t))

    return {
        "c": Act("Read all the chat", partial(show_chat, call, desk, None)),
        "t": Act("Talk in the lobby", partial(moderate_posts, call, desk, "lobby")),
        "w": Act("The wall", partial(moderate_posts, call, desk, "wall")),
        "b": Act("Bans", show_bans, f"{hall.bans:,} in force"),
        "a": Act("Ban an address", ban),
        "l": Act("Lift an address's ban", lift),
    }


def _whole_hall(call: Call, desk: Desk, hall: Overview) -> Acts:
    async def set_motd() -> list[str]:
        return await ask_until(call, "Message:", lambda t: desk.act(service.set_motd, t))

    async def clear_motd() -> list[str]:
        await make_sure(call, "Remove the message of the day?", state.motd)
        return await desk.act(service.clear_motd)

    state = hall.switches
    sign_ups = partial(desk.act, service.set_sign_ups, not state.sign_ups)
    guests = partial(desk.act, service.set_guests, not state.guests)
    acts = {
        "s": Act("Sign-ups", sign_ups, "open" if state.sign_ups else "closed"),
        "g": Act("Guests", guests, "welcome" if state.guests else "kept out"),
        "m": Act("Message of the day", set_motd, state.motd or "none"),
    }
    if state.motd:
        acts["r"] = Act("Remove the message", clear_motd)
    return acts | {"x": Act("Close for maintenance", partial(_close, call, desk))}


async def _close(call: Call, desk: Desk) -> list[str]:
    reason = await dialogue.ask_reason(call)
    await make_sure(
        call,
        "Close the hall? It ends every call, and yours too.",
        "Only the command `dicehall sysop open` can open it again.",
    )
    return await desk.act(service.close_hall, reason)


def _scene(groups: dict[str, Acts]) -> Scene:
    parts: list[Part] = []
    y = FIRST_ROW
    for title, acts in groups.items():
        parts += [Heading((MARGIN, y), title), dialogue.act_list((MARGIN, y + 1), acts, (24, 44))]
        y += len(acts) + 2
    return Scene("Moderation", BLUE, parts)
