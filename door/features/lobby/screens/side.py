"""Beside the lobby's felt: who is on and at what, and what is being said."""

from functools import lru_cache

from door.base.text import ago, room_for, shortened
from door.call.call import Call
from door.call.entries import room_title
from door.features.lobby.service import LobbyView
from door.features.wall.store import Post
from door.ui.colours import BLACK, LIME
from door.ui.drawing.boxes import INNER_HEIGHT, INNER_WIDTH, LEFT, TOP
from door.ui.glyphs import Charset, glyphs_of, wrapped
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import At, Panel, Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.text import Notes, Say
from door.ui.spans import Spans, dim

_X, _WIDTH = 56, 22
_INNER = _WIDTH - 2
_MOST_NAMES = 4
_NAME_IN_CHAT = 14
_PORTRAIT_ROWS = 8
_READ_OUT = 4  # lines of chat at a time, in plain mode
_STALE = 600  # seconds, after which the chat says how old it is
_WHERE_WIDTH = 9  # which long names must leave


def panel(call: Call, view: LobbyView) -> list[Part]:
    company, rows = _company(tuple(view.company(_MOST_NAMES)), view.others_on, view.is_crowded)
    parts: list[Part] = [Panel((_X, TOP), (_WIDTH, INNER_HEIGHT), region="side"), *company]
    y, lines = TOP + rows + 1, _heard(call, view)
    if not lines:
        return [*parts, _host(view)]
    age = call.hall.store.clock() - lines[0].at
    title = "Chat" if age < _STALE else f"Chat, {ago(age)}"
    size = _INNER, TOP + INNER_HEIGHT - y - 1
    earlier = [post for post in lines if post.id <= view.chat_on_entering][:_READ_OUT]
    parts += [Say(_told(post), terminal_only=True) for post in reversed(earlier)]
    return [*parts, *_chat((_X + 1, y), size, title, lines, call.console.profile.charset)]


def whole_chat(call: Call, view: LobbyView) -> list[Part]:
    """Across the page, for a caller who is typing."""
    box = Panel((LEFT + 1, TOP), (INNER_WIDTH - 2, INNER_HEIGHT), edge=LIME)
    at, size = (LEFT + 3, TOP + 1), (INNER_WIDTH - 6, INNER_HEIGHT - 3)
    if lines := _heard(call, view):
        return [box, *_chat(at, size, "Chat", lines, call.console.profile.charset)]
    return [box, Notes(at, "Chat", (("Whoever comes to the lobby will read your line.",),))]


def tell_new_chat(call: Call, view: LobbyView, since: int) -> None:
    """Plain mode has no panel, and a phone may have it out of sight."""
    if call.console.profile.plain or call.session:
        new = [post for post in _heard(call, view) if post.id > since]
        for post in reversed(new[:_READ_OUT]):
            if post.player != call.player.id:
                call.display.announce(_told(post))


def _told(post: Post) -> str:
    return f"{post.name} says: {post.text}"


def _heard(call: Call, view: LobbyView) -> tuple[Post, ...]:
    """A caller who has muted chat sees only their own."""
    hears_all, own = call.options.chosen.chat, call.player.id
    return tuple(post for post in view.chat if hears_all or post.player == own)


@lru_cache(maxsize=64)
def _company(
    named: tuple[tuple[str, str], ...], count: int, is_crowded: bool
) -> tuple[tuple[Part, ...], int]:
    """The parts, and how many rows they take."""
    x = _X + 1
    if not count:
        return (
            Notes((x, TOP), "In the hall", ((dim("Only you, so far"),),), "Only you are on."),
        ), 2
    rows = tuple(Row((name, dim(room_title(room, short=True)))) for name, room in named)
    parts: list[Part] = [Notes((x, TOP), "In the hall", ())]
    if rows:
        who = min(max(room_for(name) for name, _ in named), _INNER - 1 - _WHERE_WIDTH)
        where = Column(_INNER - 1 - who, align="right", gap=1, name="Where")
        parts.append(Listing((x, TOP + 1), (Column(who, name="Who"), where), rows, on=BLACK))
    said = [f"{name} ({room_title(room)})" for name, room in named]
    if more := max(0, count - len(named)):
        said.append(f"and {more:,} more" if named else f"{more:,} besides you")
        parts.append(Notes((x, TOP + 1 + len(rows)), "", ((dim(said[-1]),),)))
    # Plain mode would otherwise read out every coming and going.
    parts.append(Say("The hall is crowded." if is_crowded else f"In the hall: {', '.join(said)}."))
    return tuple(parts), 1 + len(rows) + bool(more)


def _host(view: LobbyView) -> Part:
    talk = "So quiet. I approve." if view.may_chat else "Hush. I am napping."
    return Portrait((_X + 1, TOP + INNER_HEIGHT - _PORTRAIT_ROWS), "cat", "Marmalade", talk)


@lru_cache(maxsize=64)
def _chat(
    at: At, size: tuple[int, int], title: str, newest_first: tuple[Post, ...], charset: Charset
) -> tuple[Part, ...]:
    """As many whole lines as fit, the newest last. No caller's words are read as markup."""
    (x, y), (width, height) = at, size
    rows: list[Spans] = []
    shown: list[Post] = []
    for post in newest_first:
        own = _rows_of(post, width, charset)
        if shown and len(rows) + len(own) > height:
            break
        rows, shown = own[:height] + rows, [post, *shown]
    entries = tuple(((f"{post.name}: ", LIME), post.text) for post in shown)
    return (
        Notes(at, title, ()),
        Notes((x, y + 1), "", tuple(rows), entries=entries),
    )


def _rows_of(post: Post, width: int, charset: Charset) -> list[Spans]:
    """The name has a colour of its own, so that no line can pass for another speaker's."""
    name = "".join(glyphs_of(f"{shortened(post.name, _NAME_IN_CHAT)}:", charset))
    first, *rest = wrapped(f"{name} {post.text}", width, charset)
    return [((first[: len(name)], LIME), first[len(name) :]), *((row,) for row in rest)]
