"""One list of the high scores: its podium, those behind, and the caller's own line."""

from msgspec import Struct

from door.base.text import NAME_WIDTH, ordinal
from door.call.reading_parts import word_from
from door.features.scores.lists import LENGTH, Line, ScoreList
from door.features.scores.screens.invitations import invitation
from door.features.scores.service import OwnLines, is_own
from door.ui.cells import WIDTH
from door.ui.colours import BLACK, FELT, GREY, YELLOW
from door.ui.drawing.boxes import INNER_HEIGHT, INNER_WIDTH, LEFT, TOP
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.standings import PODIUM_ROWS, Figure, Figures, Podium, PodiumStep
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


class Viewer(Struct, frozen=True):
    name: str  # empty for a guest
    board: str
    own: OwnLines

    def owns(self, listed: ScoreList, line: Line) -> bool:
        return is_own(listed, line, self.name, self.board)


def masthead(title: str, note: str) -> list[Part]:
    return [
        Heading((0, TOP), title, YELLOW, centre_in=WIDTH),
        Text((0, TOP + 1), (note,), centre_in=WIDTH),
    ]


def list_page(listed: ScoreList, viewer: Viewer) -> list[Part]:
    parts, lines = masthead(listed.title, listed.note), listed.lines
    if not lines or (lines[0].rank and listed.in_full is None):
        parts += _podium(listed, viewer)
        top, lines = UNDER_MASTHEAD + PODIUM_ROWS, lines[_STEPS:]
    else:
        parts += _heads(listed)
        top = UNDER_MASTHEAD + (5 if len(lines) <= LENGTH else 0)
    own = viewer.own.get(listed.key)
    if own and own not in listed.lines:
        lines = [*lines, own]
    if lines:
        on = BLACK if top == UNDER_MASTHEAD else FELT
        rows = tuple(_row(line, line == own or viewer.owns(listed, line)) for line in lines)
        parts.append(Listing((LEFT, top), _COLUMNS, rows, on=on))
    return parts + _word(listed, own, free_from=top + len(lines))


def _podium(listed: ScoreList, viewer: Viewer) -> list[Part]:
    steps = [
        PodiumStep(
            line.rank or 1,
            line.name,
            line.shown,
            line.detail,
            viewer.owns(listed, line),
            _said(line),
        )
        for line in listed.lines[:_STEPS]
    ]
    steps += [
        PodiumStep(place + 1, "Room for one more" if place else "Your name here")
        for place in range(len(steps), _STEPS)
    ]
    return [
        Panel((LEFT, UNDER_MASTHEAD), (INNER_WIDTH, PODIUM_ROWS)),
        Podium((LEFT + 1, UNDER_MASTHEAD), tuple(steps)),
    ]


def _heads(listed: ScoreList) -> list[Part]:
    """For a list of several titles, which has no one podium. A long one needs all the room."""
    if len(listed.lines) > LENGTH:
        return [Panel((LEFT, UNDER_MASTHEAD), (INNER_WIDTH, INNER_HEIGHT - 2))]
    firsts = [line for line in listed.lines if line.rank in (1, None)][:_STEPS]
    figures = tuple(Figure(line.shown.removeprefix("rated "), line.name) for line in firsts)
    return [
        Panel((LEFT, UNDER_MASTHEAD), (INNER_WIDTH, 5)),
        Figures((LEFT, UNDER_MASTHEAD), INNER_WIDTH, figures),
    ]


def _row(line: Line, is_yours: bool) -> Row:
    place = (f"{line.rank}." if line.rank else "*", YELLOW if (line.rank or 1) == 1 else GREY)
    cells = (place, line.name, money(line.shown), dim(line.detail))
    return Row(cells, _said(line), is_yours=is_yours)


def spoken_value(line: Line) -> str:
    """The ? of a provisional rating would end a sentence."""
    return f"about {line.shown[:-1]}" if line.shown.endswith("?") else line.shown


def _said(line: Line) -> str:
    who = f"{line.rank}. {line.name}" if line.rank else line.name
    return ", ".join(filter(None, (who, spoken_value(line), line.detail))) + "."


def _word(listed: ScoreList, own: Line | None, free_from: int) -> list[Part]:
    how = invitation(listed.key)
    if not listed.lines:
        say = f"{listed.when_empty} {how}"
        return word_from("frog", listed.when_empty, how, free_from=free_from, say=say)
    if own is None:
        return word_from("cat", "Your name is not here yet", how, free_from=free_from, say=how)
    title = f"You are {ordinal(own.rank)}" if own.rank else "Your name is here for good"
    return word_from("owl", f"{title}, with {spoken_value(own)}", how, free_from=free_from)
