"""What the sysop's pages share: listing acts, asking for a line, confirming, and reporting."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from door.base.text import lines_for_any_terminal, room_for
from door.call.asking import ask, forgiving, wait_for_key
from door.call.call import Call
from door.call.reading import FIRST_ROW, LINE_WIDTH, MARGIN, ROWS, read_pages
from door.screens.passwords import GoBack
from door.sysop.arguments import LONGEST_TEXT, one_line
from door.ui.cells import WIDTH
from door.ui.colours import GREY, YELLOW
from door.ui.drawing.boxes import INNER_HEIGHT, TOP
from door.ui.input.keys import ENTER, ESCAPE
from door.ui.page import Scene
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import At, Panel, Part
from door.ui.parts.stage import MESSAGE_WIDTH
from door.ui.parts.text import Chart, Notes
from door.ui.prompt import NO, YES, Choice, Prompt, choices

T = TypeVar("T")

_BOX_WIDTH, _BOX_LINES = 64, 12
_SURE = Prompt("Go ahead?", (replace(YES, guarded=True), NO), escape="n")


class Act(Struct, frozen=True):
    name: str
    do: Callable[[], Awaitable[list[str] | None]]  # returns its report, if it has one
    note: str = ""  # on how things stand
    leaves_page: bool = False

    async def carry_out(self, call: Call) -> None:
        if (lines := await self.do()) is not None:
            await _report(call, lines)


Acts = dict[str, Act]  # by key


def act_list(at: At, acts: Acts, widths: tuple[int, int]) -> Listing:
    rows = tuple(
        Row(
            (act.name, (act.note, YELLOW)),
            say=f"{key.upper()}, {act.name}{f': {act.note}' if act.note else ''}.",
            keys=(key,),
        )
        for key, act in acts.items()
    )
    columns = Column(widths[0], gap=2, name="Act"), Column(widths[1], name="Now")
    return Listing(at, columns, rows, key_width=1)


async def choose_act(call: Call, scene: Scene, acts: Acts) -> bool:
    """Carries it out. Returns whether the sysop stays at the page."""
    offered = (*choices("".join(acts), "", on="list"), Choice("q", "back"))
    with one_act(call), call.at("sysop", scene):
        act = acts.get(await ask(call, Prompt("Do what?", offered, escape="q")))
        if act:
            await act.carry_out(call)
        return act is not None and not act.leaves_page
    return True


@contextmanager
def one_act(call: Call) -> Iterator[None]:
    """It may be refused, or given up part-way, and the page then asks again."""
    with forgiving(call):
        try:
            yield
        except GoBack:
            call.display.announce("Nothing was changed.")


async def ask_line(
    call: Call,
    label: str,
    check: Callable[[str], object] = lambda typed: None,
    *,
    if_empty: str = "",
) -> str:
    """Until `check` passes it. Enter alone goes back, unless `if_empty` says what it means."""

    async def take(typed: str) -> str:
        check(typed)
        return typed

    return await ask_until(call, label, take, if_empty=if_empty)


async def ask_until(
    call: Call, label: str, take: Callable[[str], Awaitable[T]], *, if_empty: str = ""
) -> T:
    offered = (Choice(ENTER, if_empty), Choice(ESCAPE, "go back"))
    prompt = Prompt(label, offered, entry="text", longest=LONGEST_TEXT)
    while True:
        with forgiving(call), call.aside("sysop's question"):
            typed = await ask(call, prompt)
            if typed == ESCAPE or not (typed or if_empty):
                raise GoBack
            return await take(typed)


async def ask_reason(call: Call) -> str:
    return await ask_line(
        call, "Reason:", lambda typed: one_line(typed, "a reason"), if_empty="none"
    )


async def make_sure(call: Call, *paragraphs: str) -> None:
    """Raises GoBack unless the sysop says yes."""
    if len(_wrapped(paragraphs)) > _BOX_LINES:
        await read_pages(call, "Are you sure?", _pages(paragraphs))
        paragraphs = paragraphs[-1:]
    with _box(call, "Are you sure?", paragraphs):
        if await ask(call, _SURE) != "y":
            raise GoBack


async def _report(call: Call, lines: Sequence[str]) -> None:
    if room_for(whole := " ".join(lines)) <= MESSAGE_WIDTH:
        call.display.announce(whole)
    elif len(_wrapped(lines)) <= _BOX_LINES:
        with _box(call, "Done", lines):
            await wait_for_key(call)
    else:
        await read_pages(call, "Done", _pages(lines))


def _box(call: Call, title: str, paragraphs: Sequence[str]) -> AbstractContextManager[None]:
    """On top of the page that the sysop is at."""
    lines, under = ("", *_wrapped(paragraphs), ""), call.places.top.scene()
    height = len(lines) + 2
    box = Chart(
        at=((WIDTH - _BOX_WIDTH) // 2, TOP + (INNER_HEIGHT - height) // 2),
        size=(_BOX_WIDTH, height),
        title=(title, YELLOW),
        lines=lines,
        say=" ".join(paragraphs),
        entries=tuple(paragraphs),
        covers=True,
    )
    return call.at("sysop's box", replace(under, parts=[*under.parts, box]))


def _wrapped(paragraphs: Sequence[str]) -> list[str]:
    return [line for each in paragraphs for line in lines_for_any_terminal(each, _BOX_WIDTH - 6)]


async def show_lines(call: Call, title: str, lines: Sequence[str], if_none: str) -> None:
    if lines:
        await read_pages(call, title, _pages(lines))
    else:
        call.display.announce(if_none)


def _pages(paragraphs: Sequence[str]) -> list[list[Part]]:
    """Callers' words are among them, so nothing here is read as markup."""
    pages: list[list[Part]] = []
    used = ROWS
    for paragraph in paragraphs:
        lines = lines_for_any_terminal(paragraph, LINE_WIDTH)[:ROWS]
        if used + len(lines) > ROWS:
            pages.append([Panel((MARGIN - 1, FIRST_ROW), (LINE_WIDTH + 2, ROWS))])
            used = 0
        spans = tuple(((line, GREY),) for line in lines)
        at = MARGIN, FIRST_ROW + used
        pages[-1].append(Notes(at, "", spans, say=paragraph, entries=((paragraph,),)))
        used += len(lines)
    return pages
