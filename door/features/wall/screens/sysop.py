"""The sysop's page for the wall, or for the lobby's chat."""

from door.base.text import counted
from door.call.asking import ask
from door.call.call import Call
from door.call.places import fixed
from door.call.reading import FIRST_ROW, MARGIN
from door.features.moderation.screens.dialogue import (
    act_list,
    act_prompt,
    ask_until,
    make_sure,
    one_act,
    report,
    show_lines,
)
from door.features.moderation.service.desk import Desk
from door.features.wall.service import sysop
from door.features.wall.service.sysop import TITLES, Place, Post
from door.ui.colours import BLUE, GREY
from door.ui.page import Scene
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Part
from door.ui.parts.text import Heading

_LATEST_SHOWN = 9
_COLUMNS = (
    Column(7, name="Number"),
    Column(15, gap=1, name="From"),
    Column(47, gap=1, name="Said"),
)


async def moderate_posts(call: Call, desk: Desk, place: Place) -> None:
    while True:
        lines, is_open = await desk.read(sysop.every, place), await desk.read(sysop.is_open, place)
        with one_act(call), call.at("sysop", fixed(_scene(place, lines, is_open))):
            pressed = await ask(call, act_prompt("Do what?", "lro"))
            if pressed == "q":
                return
            if pressed == "l":
                listed = await desk.read(sysop.numbered_lines, place)
                await show_lines(call, TITLES[place], listed, "Nothing has been said.")
            elif pressed == "o":
                await report(call, await desk.act(sysop.set_open, place, not is_open))
            else:
                await _remove(call, desk, place)


async def _remove(call: Call, desk: Desk, place: Place) -> None:
    found = await ask_until(call, "Which numbers?", lambda t: desk.read(sysop.find, place, t))
    quoted = (f"{post.name}: {post.text}" for post in found)
    await make_sure(call, *quoted, f"Remove {counted(len(found), 'line')} for good?")
    numbers = " ".join(str(post.id) for post in found)
    await report(call, await desk.act(sysop.remove, place, numbers))


def _scene(place: Place, lines: list[Post], is_open: bool) -> Scene:
    acts = {
        "l": ("List every line", counted(len(lines), "line")),
        "r": ("Remove lines", ""),
        "o": ("Open or close", "open" if is_open else "closed"),
    }
    rows = tuple(
        Row(
            ((f"#{post.id}", GREY), sysop.writer(post), post.text),
            say=f"{post.id}, {sysop.writer(post)}: {post.text}",
        )
        for post in lines[:_LATEST_SHOWN]
    )
    parts: list[Part] = [act_list((MARGIN, FIRST_ROW), acts, widths=(24, 20))]
    if rows:
        parts += [
            Heading((MARGIN, FIRST_ROW + 4), "The latest"),
            Listing((MARGIN, FIRST_ROW + 6), _COLUMNS, rows),
        ]
    return Scene(TITLES[place], BLUE, parts)
