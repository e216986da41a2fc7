"""The score lists on pages: one alone has a podium, and those of a kind share a page."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from door.base.text import NAME_WIDTH, ordinal
from door.call.addresses import of_player
from door.call.reading import END, in_pages, packed, word_from
from door.features.scores.catalogue import Line, ScoreList
from door.features.scores.service import OwnLines, is_own
from door.ui.cells import WIDTH
from door.ui.colours import GREY, YELLOW
from door.ui.drawing.boxes import INNER_HEIGHT, INNER_WIDTH, LEFT, TOP
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import At, Panel, Part
from door.ui.parts.standings import (
    FIGURE_ROWS,
    PODIUM_ROWS,
    Leaders,
    Placing,
    Podium,
    note_lines,
)
from door.ui.parts.text import Heading, Text
from door.ui.spans import dim, money

UNDER_MASTHEAD = TOP + 2
_STEPS = 3
_COLUMNS = (
    Column(6, align="right", name="Place"),
    Column(NAME_WIDTH, gap=1, name="Name"),
    Column(14, align="right", gap=1, name="Score"),
    Column(23, gap=1, name="Detail"),
)
_MOST_ACROSS, _IN_BRIEF = 3, 5  # lists in a row; and lines of each, where there are two rows
_EMPTY_COLUMNS = Column(17, name="List"), Column(58, name="So far")
_PROVISIONAL = "A ? marks a provisional rating."

Page = tuple[list[str], list[Part]]  # the keys of the lists that it shows, and its parts


class Viewer(Struct, frozen=True):
    name: str  # empty for a guest
    board: str
    own: OwnLines
    players: frozenset[str] = frozenset()  # the names that have a record here

    def owns(self, listed: ScoreList, line: Line) -> bool:
        return line == self.own.get(listed.key) or is_own(listed, line, self.name, self.board)

    def link(self, listed: ScoreList, line: Line) -> str:
        is_ours = line.name in self.players and is_own(listed, line, line.name, self.board)
        return of_player(line.name) if is_ours else ""


def masthead(title: str, note: str) -> list[Part]:
    return [
        Heading((0, TOP), title, YELLOW, centre_in=WIDTH),
        Text((0, TOP + 1), (note,), centre_in=WIDTH),
    ]


def list_pages(lists: list[ScoreList], viewer: Viewer) -> Iterator[Page]:
    groups: dict[str, list[ScoreList]] = {}
    for listed in lists:
        groups.setdefault(listed.page or listed.key, []).append(listed)
    empty: list[ScoreList] = []
    for group in groups.values():
        first, *others = group
        if not any(each.lines for each in group):
            empty += group
        elif first.parts:
            yield from (([first.key], page) for page in _in_brief(first, first.parts, viewer))
        elif not others and not _needs_width(first):
            yield [first.key], _list_page(first, viewer)
        elif len(group) > _MOST_ACROSS or any(map(_needs_width, group)):
            yield from _one_above_another(group, viewer)
        else:
            yield [each.key for each in group], _side_by_side(group, viewer)
    for page in in_pages(empty, END - UNDER_MASTHEAD - 1):
        yield [each.key for each in page], _empty_lists(page)


def _empty_lists(lists: tuple[ScoreList, ...]) -> list[Part]:
    rows = tuple(
        Row((each.label, dim(each.when_empty)), f"{each.title}. {each.when_empty}")
        for each in lists
    )
    first, how, top = lists[0], lists[0].invitation, UNDER_MASTHEAD + 1
    return [
        *masthead("Room at the top", "Nobody is on these lists yet."),
        Listing((LEFT + 1, top), _EMPTY_COLUMNS, rows),
        *word_from("frog", first.title, how, free_from=top + len(rows), say=how),
    ]


def _needs_width(listed: ScoreList) -> bool:
    """Its lines would mean nothing without their details."""
    return listed.names_boards or any(line.rank is None for line in listed.lines)


def _side_by_side(lists: list[ScoreList], viewer: Viewer) -> list[Part]:
    """With each leader's figure in large type, if all have room for it."""
    cards = [
        _card(each, viewer, (x, TOP), width)
        for each, (x, width) in zip(lists, _columns(len(lists)), strict=True)
    ]
    tallest = max(card.size[1] for card in cards)
    has_figures = tallest + FIGURE_ROWS <= INNER_HEIGHT
    height = min(INNER_HEIGHT, tallest + FIGURE_ROWS + 1)
    parts: list[Part] = [
        replace(
            card,
            size=(card.size[0], height),
            figure=(card.lines[0].shown.split()[0] if card.lines else "?") if has_figures else "",
        )
        for card in cards
    ]
    if without := [each for each in lists if each.lines and each.key not in viewer.own]:
        title, how = f"{without[0].title}: your name is not here yet", without[0].invitation
        parts += word_from("cat", title, how, free_from=TOP + height, say=how)
    return parts


def _one_above_another(lists: list[ScoreList], viewer: Viewer) -> Iterator[Page]:
    ((x, width),) = _columns(1)
    cards = [(each.key, _card(each, viewer, (x, TOP), width)) for each in lists]
    for page in packed(cards, lambda each: each[1].size[1] + 1, INNER_HEIGHT + 1):
        spare = INNER_HEIGHT + 1 - sum(card.size[1] + 1 for _, card in page)
        parts, y = list[Part](), TOP
        for _, card in page:
            height = card.size[1] + min(1, spare // len(page))
            parts.append(replace(card, at=(x, y), size=(width, height)))
            y += height + 1
        first = next(each for each in lists if each.key == page[0][0])
        parts += word_from("cat", first.title, first.invitation, free_from=y - 1)
        yield [key for key, _ in page], parts


def _in_brief(whole: ScoreList, lists: list[ScoreList], viewer: Viewer) -> Iterator[list[Part]]:
    """The parts of one list, each under its own title."""
    for page in in_pages(lists, 2 * _MOST_ACROSS):
        bands, parts = in_pages(page, _MOST_ACROSS), masthead(whole.title, whole.note)
        most = _IN_BRIEF if len(bands) > 1 else max(len(each.lines) for each in page)
        for number, band in enumerate(bands):
            y = UNDER_MASTHEAD + number * (most + 2)
            for each, (x, width) in zip(band, _columns(len(bands[0])), strict=False):
                lines = tuple(replace(line, detail="") for line in _placings(each, viewer, most))
                parts.append(Leaders((x, y), (width, most + 2), each.title, lines, ""))
        if any(line.is_estimate for each in page for line in each.lines):
            parts.append(Text((0, y + most + 2), (dim(_PROVISIONAL),), say="", centre_in=WIDTH))
        yield parts + word_from("owl", whole.title, whole.invitation, free_from=y + most + 2)


def _columns(count: int) -> list[tuple[int, int]]:
    """The left edge and the width of each."""
    width = (INNER_WIDTH - 1) // count - 1
    return [(LEFT + 1 + index * (width + 1), width) for index in range(count)]


def _card(listed: ScoreList, viewer: Viewer, at: At, width: int) -> Leaders:
    """No taller than it need be."""
    lines = _placings(listed, viewer, len(listed.lines))
    note = listed.note if lines else f"{listed.when_empty} {listed.invitation}"
    height = 1 + len(lines) + len(note_lines(note, width))
    return Leaders(at, (width, height), listed.title, lines, note)


def _placings(listed: ScoreList, viewer: Viewer, most: int) -> tuple[Placing, ...]:
    """So many of its lines, and the caller's own if that is further down."""
    lines, own = listed.lines[:most], viewer.own.get(listed.key)
    shown = [*lines, own] if own and own not in lines else lines
    return tuple(_placing(listed, line, viewer) for line in shown)


def _placing(listed: ScoreList, line: Line, viewer: Viewer) -> Placing:
    is_yours, link = viewer.owns(listed, line), viewer.link(listed, line)
    return Placing(line.rank or 0, line.name, line.shown, line.detail, is_yours, _said(line), link)


def _list_page(listed: ScoreList, viewer: Viewer) -> list[Part]:
    parts = masthead(listed.title, listed.note) + _podium(listed, viewer)
    top, lines = UNDER_MASTHEAD + PODIUM_ROWS, listed.lines[_STEPS:]
    own = viewer.own.get(listed.key)
    if own and own not in listed.lines:
        lines = [*lines, own]
    if lines:
        rows = tuple(_row(listed, line, viewer) for line in lines)
        parts.append(Listing((LEFT, top), _COLUMNS, rows))
    return parts + _word(listed, own, free_from=top + len(lines))


def _podium(listed: ScoreList, viewer: Viewer) -> list[Part]:
    steps = [_placing(listed, line, viewer) for line in listed.lines[:_STEPS]]
    steps += [Placing(step + 1, "Room for one more") for step in range(len(steps), _STEPS)]
    return [
        Panel((LEFT, UNDER_MASTHEAD), (INNER_WIDTH, PODIUM_ROWS)),
        Podium((LEFT + 1, UNDER_MASTHEAD), tuple(steps)),
    ]


def _row(listed: ScoreList, line: Line, viewer: Viewer) -> Row:
    rank = f"{line.rank}.", YELLOW if line.rank == 1 else GREY
    cells = (rank, line.name, money(line.shown), dim(line.detail))
    links = "", viewer.link(listed, line)
    return Row(cells, _said(line), is_yours=viewer.owns(listed, line), links=links)


def spoken_value(line: Line) -> str:
    """The ? of a provisional rating would end a sentence."""
    return f"about {line.value}" if line.is_estimate else line.shown


def _said(line: Line) -> str:
    who = f"{line.rank}. {line.name}" if line.rank else line.name
    return ", ".join(filter(None, (who, spoken_value(line), line.detail))) + "."


def _word(listed: ScoreList, own: Line | None, free_from: int) -> list[Part]:
    how = listed.invitation
    if own is None:
        return word_from("cat", "Your name is not here yet", how, free_from=free_from, say=how)
    title = f"You are {ordinal(own.rank or 1)}, with {spoken_value(own)}"
    return word_from("owl", title, how, free_from=free_from)
