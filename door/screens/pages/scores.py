"""The high-score lists, a page each."""

from door.play.records import grade_now, high_scores
from door.scores import LENGTH, Line, ScoreList, Scores
from door.screens.call.call import Call
from door.screens.call.reading import FIRST_ROW, LINE_WIDTH, MARGIN, ROWS, read_pages
from door.text import NAME_WIDTH, lines_for_any_terminal
from door.ui.canvas import WIDTH
from door.ui.colours import BLACK, GREY, YELLOW
from door.ui.drawing.dice import HIDDEN
from door.ui.parts.dice import Hand
from door.ui.parts.lists import Column, FreeRows, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.text import Heading, Notes, Plaque, Text
from door.ui.spans import dim, money, with_money

_TOP = FIRST_ROW + 2
_COLUMNS = (
    Column(4, align="right", name="Place"),
    Column(NAME_WIDTH, gap=1, name="Name"),
    Column(14, align="right", name="Score"),
    Column(22, gap=2, name="Detail"),
)


async def show_scores(call: Call) -> None:
    await grade_now(call.player)
    scores = await high_scores(call.hall)
    name = "" if call.player.is_guest else call.player.name
    board = call.hall.config.league.board
    lists = [each for found in scores.lists for each in (found, *(found.in_full or ()))]
    pages = [_list_page(found, name, board) for found in lists] + [_news_page(scores)]
    footer = Plaque((dim(scores.season),), say=scores.season)
    await read_pages(call, "High scores", [[*page, footer] for page in pages])


def _masthead(title: str, note: str) -> list[Part]:
    return [
        Heading((0, FIRST_ROW - 1), title, YELLOW, centre_in=WIDTH),
        Text((0, FIRST_ROW), (note,), centre_in=WIDTH),
        Panel((2, FIRST_ROW + 1), (WIDTH - 4, ROWS - 1)),
    ]


def _list_page(found: ScoreList, name: str, board: str) -> list[Part]:
    """The name and board are the caller's: another board may have a namesake."""
    parts = _masthead(found.title, found.note)
    if not found.lines:
        return [
            *parts,
            Hand((14, _TOP + 2), (HIDDEN,) * 6, "small", on=BLACK, ornament=True),
            Text((0, _TOP + 8), (dim(found.when_empty),), on=BLACK, centre_in=WIDTH),
        ]
    rows = tuple(
        _row(line, line.name == name and (line.detail == board or "league" not in found.key))
        for line in found.lines[: ROWS - 3]
    )
    parts.append(Listing((3, _TOP), _COLUMNS, rows, on=BLACK))
    if found.lines[0].rank and found.in_full is None:
        free = tuple(f"{rank:>2}." for rank in range(len(rows) + 1, LENGTH + 1))
        parts.append(FreeRows((4, _TOP + len(rows)), free, dots=22))
    return parts


def _row(line: Line, is_yours: bool) -> Row:
    rank = "" if line.rank is None else f"{line.rank}."
    place = (f"{rank:>4}", YELLOW if line.rank == 1 else GREY)
    say = ", ".join(filter(None, (f"{rank} {line.name}".strip(), line.shown, line.detail)))
    return Row(
        (place, line.name, money(line.shown), dim(line.detail)), f"{say}.", is_yours=is_yours
    )


def _news_page(scores: Scores) -> list[Part]:
    parts, y = _masthead("News from the floor", "What the dice have been up to."), _TOP
    for day, text in scores.news or [("", "Nothing has happened yet.")]:
        lines = lines_for_any_terminal(text, LINE_WIDTH - 8)
        if y + len(lines) > FIRST_ROW + ROWS:
            break
        say = f"{day}: {text}" if day else text
        parts.append(Text((MARGIN, y), (dim(day),), say="", on=BLACK))
        shown = tuple(map(with_money, lines))
        parts.append(Notes((MARGIN + 8, y), "", shown, say, entries=(with_money(text),)))
        y += len(lines)
    return parts
