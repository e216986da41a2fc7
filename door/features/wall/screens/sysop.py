"""The sysop's page for the wall, or for the lobby's chat."""

from functools import partial

from door.base.text import counted
from door.call.call import Call
from door.call.reading import FIRST_ROW, MARGIN
from door.features.wall import service
from door.features.wall.store import TITLES, Channel, Post
from door.screens.sysop_dialogue import (
    Act,
    Acts,
    act_list,
    ask_until,
    choose_act,
    make_sure,
    show_lines,
)
from door.sysop.desk import Desk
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


async def moderate_posts(call: Call, desk: Desk, channel: Channel) -> None:
    while True:
        found = await desk.read(service.overview, channel)
        switch = partial(desk.act, service.set_open, channel, not found.is_open)
        count = counted(len(found.lines), "line")
        acts = {
            "l": Act("List every line", partial(_list, call, desk, channel), count),
            "r": Act("Remove lines", partial(_remove, call, desk, channel)),
            "o": Act("Open or close", switch, "open" if found.is_open else "closed"),
        }
        if not await choose_act(call, _scene(channel, found.lines, acts), acts):
            return


async def _list(call: Call, desk: Desk, channel: Channel) -> None:
    lines = await desk.read(service.numbered_lines, channel)
    await show_lines(call, TITLES[channel], lines, "Nothing has been said.")


async def _remove(call: Call, desk: Desk, channel: Channel) -> list[str]:
    found = await ask_until(call, "Which numbers?", lambda t: desk.read(service.find, channel, t))
    quoted = (f"{post.name}: {post.text}" for post in found)
    await make_sure(call, *quoted, f"Remove {counted(len(found), 'line')} for good?")
    return await desk.act(service.remove, channel, " ".join(str(post.id) for post in found))


def _scene(channel: Channel, lines: list[Post], acts: Acts) -> Scene:
    rows = tuple(
        Row(
            ((f"#{post.id}", GREY), service.writer(post), post.text),
            say=f"{post.id}, {service.writer(post)}: {post.text}",
        )
        for post in lines[:_LATEST_SHOWN]
    )
    parts: list[Part] = [act_list((MARGIN, FIRST_ROW), acts, widths=(24, 20))]
    if rows:
        parts += [
            Heading((MARGIN, FIRST_ROW + 4), "The latest"),
            Listing((MARGIN, FIRST_ROW + 6), _COLUMNS, rows),
        ]
    return Scene(TITLES[channel], BLUE, parts)
