"""The first page of the high scores: each list's key, its leader, and the caller's place."""

from msgspec.structs import replace

from door.base.text import lines_for_any_terminal, ordinal
from door.call.reading import in_pages
from door.features.scores.lists import Line, ScoreList
from door.features.scores.screens.lists import spoken_value
from door.features.scores.service import OwnLines
from door.features.scores.short_titles import short_title
from door.tables.layouts.duel import PANEL_X, SIDE_PANEL
from door.ui.colours import LIME, WHITE
from door.ui.drawing.boxes import INNER_HEIGHT, LEFT, TOP
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Part
from door.ui.parts.pictures import PORTRAIT_WIDTH, Portrait
from door.ui.parts.standings import Figure, Figures
from door.ui.parts.text import Notes
from door.ui.spans import dim, money

INDEX_KEY, NEWS_KEY = "i", "n"

_OWN_KEYS = {"cup": "c"}  # as at the menu
_FREE_KEYS = "1234567890adefghjklmoprstuvwxyz"
_ROWS_A_PAGE = INNER_HEIGHT - 2
_TOO_WIDE = 100  # a place that has no room for its ending
_COLUMNS = (
    Column(14, "List", gap=1),
    Column(14, "Leader", gap=1),
    Column(14, align="right", gap=1, name="Score"),
    Column(8, "You", "right"),
)


def keys_for(lists: list[ScoreList]) -> list[str]:
    """One for each. Lists that come and go take theirs last, so that the others' never change."""
    free = iter(_FREE_KEYS)
    in_turn = sorted(lists, key=lambda each: each.key.startswith("ratings-"))
    keys = {each.key: _OWN_KEYS.get(each.key) or next(free, "") for each in in_turn}
    return [keys[each.key] for each in lists]


def index_pages(
    lists: list[ScoreList], keys: list[str], news: list[tuple[str, str]], own: OwnLines
) -> list[list[Part]]:
    rows, by_game = list[Row](), list[Row]()
    for each, key in zip(lists, keys, strict=True):
        # If one page cannot hold everything, the games' ratings keep together on another.
        is_apart = len(lists) >= _ROWS_A_PAGE and each.key.startswith("ratings-")
        (by_game if is_apart else rows).append(_row(each, key, _own_line(each, own)))
    latest = f"latest {news[0][0]}" if news else "nothing yet"
    # The news is on the first page, however many lists there are.
    rows.insert(
        min(len(rows), _ROWS_A_PAGE - 1),
        Row(("News", dim(latest), "", ""), f"{NEWS_KEY.upper()}, News.", (NEWS_KEY,)),
    )
    pages = in_pages(rows, _ROWS_A_PAGE)
    at = LEFT + 1, TOP + (len(pages[0]) < _ROWS_A_PAGE)
    listings = [Listing(at, _COLUMNS, page, key_width=2) for page in pages]
    if by_game:
        columns = replace(_COLUMNS[0], title="Ratings at"), *_COLUMNS[1:]
        listings.append(Listing(at, columns, tuple(by_game), key_width=2))
    return [[listing, *_side(lists, own)] for listing in listings]


def _own_line(listed: ScoreList, own: OwnLines) -> Line | None:
    """Of the ratings, their best at any game."""
    keys = [listed.key, *(each.key for each in listed.in_full or ())]
    return min((own[key] for key in keys if key in own), key=_rank, default=None)


def _rank(line: Line) -> int:
    return line.rank or 0


def _row(listed: ScoreList, key: str, own: Line | None) -> Row:
    title, keys = short_title(listed), (key,) if key else ()
    heard = f"{key.upper()}, {title}" if key else title
    if listed.key.startswith("ratings-"):
        title = title.replace("Ratings:", " ")  # it is indented under the ratings
    if not listed.lines:
        return Row((title, dim("nobody yet"), "", ""), f"{heard}: nobody yet.", keys)
    leader, place = listed.lines[0], ""
    if own:
        place = ordinal(own.rank) if own.rank else "listed"
    say = f"{heard}: {leader.name}, {spoken_value(leader)}.{f' You: {place}.' if place else ''}"
    yours = (place, LIME if own and _rank(own) <= 3 else WHITE)
    return Row((title, leader.name, money(leader.shown), yours), say, keys)


def _side(lists: list[ScoreList], own: OwnLines) -> list[Part]:
    """The caller's best place in any list."""
    figure, remark = Figure("?", "your place"), "Every list has room for a new name. Yours?"
    ranks = [(own[each.key].rank, short_title(each)) for each in lists if each.key in own]
    if places := [(rank, title) for rank, title in ranks if rank]:
        rank, title = min(places, key=lambda place: place[0])
        figure = Figure(ordinal(rank) if rank < _TOO_WIDE else str(rank), title)
        remark = "Top of a list! Now stay there." if rank == 1 else "Your best place, so far."
    return [
        SIDE_PANEL,
        Portrait((PANEL_X, TOP + 1), "cat"),
        Figures((PANEL_X, TOP + 7), PORTRAIT_WIDTH, (figure,)),
        _remark(TOP + 13, remark),
    ]


def _remark(y: int, text: str) -> Notes:
    lines = tuple((dim(line),) for line in lines_for_any_terminal(text, PORTRAIT_WIDTH - 4))
    return Notes((PANEL_X, y), "", lines, centre_in=PORTRAIT_WIDTH)
