"""The `front` bulletin: the head of every list, on one screen of a board's logon."""

import textwrap
from itertools import zip_longest

from msgspec import Struct
from msgspec.structs import replace

from door.base.text import inert, shortened
from door.features.bulletins.layout import MEDALS, NEWS_TITLE, Page, Row, Span, banner, emblem
from door.features.bulletins.supplements import supplement
from door.features.scores.catalogue import Line, ScoreList, Scores
from door.ui.cells import WIDTH
from door.ui.colours import BLUE, BROWN, CYAN, GREEN, GREY, SLATE, TEAL, WHITE, YELLOW

FRONT_TITLE = "The best of the hall"
LEADERS_TITLE = "Leaders"
UNCLAIMED = "waiting for a name"
_PODIUM = 3

_STORIES = 3
_MOST_ROWS = 23  # one more, and a board would pause
_PODIUM_WIDTHS = (29, 23, 23)  # sums of money take the most room
_LEADER_WIDTH = 37
_LABEL_WIDTH = 14
_GAP = 2
_LONGEST_VALUE = 14
_WELCOME = "The tables are open and the dice are warm. Come in and make some news."


class Highlights(Struct, frozen=True):
    featured: list[ScoreList]  # each with its first three lines
    others: list[ScoreList]  # each with its first line
    notices: dict[str, tuple[str, str]]  # by the key of a list: its supplement's line
    news: list[tuple[str, str]]


def highlights(scores: Scores) -> Highlights:
    """What it picks from the lists, whatever its format."""
    return Highlights(
        [replace(each, lines=each.lines[:_PODIUM]) for each in scores.lists if each.is_featured],
        [replace(each, lines=each.lines[:1]) for each in scores.lists if not each.is_featured],
        {each.key: more.front_line() for each in scores.lists if (more := supplement(each))},
        scores.news[:_STORIES],
    )


def front_page(scores: Scores) -> Page:
    best, hall = highlights(scores), inert(scores.hall)
    rows = [*banner(hall, FRONT_TITLE, GREEN, emblem("front")), []]
    podiums = list(map(_podium, best.featured, _PODIUM_WIDTHS))
    rows += [*_side_by_side(podiums, _PODIUM_WIDTHS), []]
    foot = [Span(inert(scores.season)[:WIDTH].center(WIDTH).rstrip(), TEAL)]
    news, notices = _news(best.news), [_notice(*each) for each in best.notices.values()]
    # The leaders may take all but a line of the news.
    room = _MOST_ROWS - len(rows) - len([LEADERS_TITLE, *notices, NEWS_TITLE, news[0], foot])
    leaders = _leaders(best.others, room)
    rows += [_bar(LEADERS_TITLE, WIDTH, BROWN), *leaders, *notices]
    if len(leaders) + len(news) <= room:
        rows.append([])
    rows += [_bar(NEWS_TITLE, WIDTH, BLUE), *news, []]
    return Page(FRONT_TITLE, hall, [*rows[: _MOST_ROWS - 1], foot])


def _bar(title: str, width: int, felt: int) -> Row:
    text = f" {inert(title).upper()} "[:width]
    return [Span(text.ljust(width), WHITE, felt, plain=f"--{text}".ljust(width, "-")[:width])]


def _podium(listed: ScoreList, width: int) -> list[Row]:
    rows = [
        [Span(f" {line.rank}. ", MEDALS.get(line.rank or 1, GREY)), *_entry(line, width - 5)]
        for line in listed.lines
    ]
    if rows:
        rows += [[Span(f" {step + 1}. open", SLATE)] for step in range(len(rows), _PODIUM)]
    else:
        words = textwrap.wrap(f"{inert(listed.when_empty)} Be the first!", width - 2)
        rows = [[Span(f" {line}")] for line in [*words, "", ""][:_PODIUM]]
    return [_bar(listed.label, width, BLUE), *rows]


def _leaders(lists: list[ScoreList], most_rows: int) -> list[Row]:
    """In two columns. If there are too many, those that nobody leads give way."""
    if len(lists) > 2 * most_rows:
        lists = [each for each in lists if each.lines][: 2 * most_rows]
    cells = [_leader(each) for each in lists]
    middle = (len(cells) + 1) // 2
    return _side_by_side([cells[:middle], cells[middle:]], (_LEADER_WIDTH + 2,) * 2)


def _leader(listed: ScoreList) -> Row:
    title = f" {inert(listed.label):<{_LABEL_WIDTH}.{_LABEL_WIDTH}} "
    rest = (
        _entry(listed.lines[0], _LEADER_WIDTH - len(title)) if listed.lines else [Span(UNCLAIMED)]
    )
    return [Span(title, CYAN), *rest]


def _notice(label: str, sentence: str) -> Row:
    title = f" {label:<{_LABEL_WIDTH}} "
    words = shortened(inert(sentence), WIDTH - len(title))
    return [Span(title, CYAN), Span(words, WHITE)]


def _entry(line: Line, width: int) -> Row:
    shown = inert(line.shown)[:_LONGEST_VALUE]
    name = shortened(inert(line.name), width - len(shown) - 1)
    return [Span(name.ljust(width - len(shown)), WHITE), Span(shown, YELLOW)]


def _news(items: list[tuple[str, str]]) -> list[Row]:
    rows = [
        [Span(f" {inert(day):<7}", CYAN), Span(shortened(inert(text), WIDTH - 8), WHITE)]
        for day, text in items
    ]
    return rows or [[Span(f" {_WELCOME}", WHITE)]]


def _side_by_side(columns: list[list[Row]], widths: tuple[int, ...]) -> list[Row]:
    rows = []
    for cells in zip_longest(*columns, fillvalue=Row()):
        row: Row = []
        for column, cell in enumerate(cells):
            start = sum(widths[:column]) + _GAP * column
            if cell and (space := start - sum(len(span.text) for span in row)):
                row.append(Span(" " * space))
            row += cell
        rows.append(row)
    return rows
