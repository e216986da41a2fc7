"""The high scores: an index with each list's leader, then the lists, and the news."""

import math
from collections import Counter

from msgspec.structs import replace

from door.base.text import lines_for_any_terminal, ordinal
from door.call.call import Call
from door.call.reading import in_pages, read_pages
from door.features.scores.catalogue import Line, ScoreList, Scores, opening_lists
from door.features.scores.screens.news import news_page
from door.features.scores.screens.pages import Viewer, list_pages, spoken_value
from door.features.scores.service import OwnLines, rankings_of, score_board_of
from door.tables.layouts.duel import PANEL_X, SIDE_PANEL
from door.ui.colours import LIME, WHITE
from door.ui.drawing.boxes import INNER_HEIGHT, LEFT, TOP
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Part
from door.ui.parts.pictures import PORTRAIT_WIDTH, Portrait
from door.ui.parts.standings import Figure, Figures
from door.ui.parts.text import Notes, Plaque
from door.ui.prompt import Choice
from door.ui.spans import dim, money, text_of

_INDEX_KEY, _NEWS_KEY = "i", "n"
_FREE_KEYS = "1234567890adefghjklmoprstuvwxyz"
_ROWS_A_PAGE = INNER_HEIGHT - 2
_TOO_WIDE = 100  # a rank that has no room for its ending
_TITLE_WIDTH, _OTHER_WIDTHS = 17, 32


async def show_scores(call: Call, address: str = "") -> None:
    player = call.player
    for catching_up in opening_lists(player):
        await catching_up
    scores, own = await score_board_of(call.hall).seen_by(
        None if player.is_guest else player.id, player.name
    )
    viewer = Viewer("" if player.is_guest else player.name, call.hall.config.league.board, own)
    if not call.console.is_terminal:
        ranked = await rankings_of(call.hall).refreshed()
        viewer = replace(viewer, players=frozenset(ranked.names.values()))
    free = iter(_FREE_KEYS)
    keys = {each.key: each.letter or next(free, "") for each in scores.lists}
    pages, page_of = _index_pages(scores, keys, own), dict[str, int]()
    lists_by_page: list[list[str]] = [[""] for _ in pages]
    for shown, page in list_pages(scores.lists, viewer):
        lists_by_page.append(shown)
        page_of = {keys[each]: len(pages) for each in shown if keys[each]} | page_of
        pages.append(page)
    page_of[_NEWS_KEY] = len(pages)
    pages.append(news_page(scores.news))
    addresses = _addresses([*lists_by_page, ["news"]], address)
    as_on_a_keyboard = sorted(page_of, key=lambda key: ":" if key == "0" else key)
    jumps = {Choice(key, "a list", on="list", spare=True): page_of[key] for key in as_on_a_keyboard}
    jumps[Choice(_INDEX_KEY, "index")] = 0
    for number, page in enumerate(pages):
        page.append(Plaque((dim(scores.season),), say="" if number else scores.season))
    first = addresses.index(address) if address in addresses else 0
    await read_pages(call, "High scores", pages, jumps=jumps, addresses=addresses, first=first)


def _addresses(lists_by_page: list[list[str]], wanted: str) -> list[str]:
    """One for each page: that of its first list, unless `wanted` names another on that page."""
    addresses, pages_so_far = [], Counter[str]()
    for keys in lists_by_page:
        pages_so_far.update(keys)
        possible = [_address(key, pages_so_far[key]) for key in keys]
        addresses.append(wanted if wanted in possible else possible[0])
    return addresses


def _address(key: str, page: int) -> str:
    """The index has no key, and a list's first page has no number."""
    return "/".join(filter(None, ("high-scores", key, str(page) if page > 1 else "")))


def _index_pages(scores: Scores, keys: dict[str, str], own: OwnLines) -> list[list[Part]]:
    lists = [_standing_for(each, own) for each in scores.lists]
    rows = [
        _index_row(each, key, own.get(each.key))
        for each, key in zip(lists, keys.values(), strict=True)
    ]
    latest = f"latest {scores.news[0][0]}" if scores.news else "nothing yet"
    # The news is on the first page, however many lists there are.
    rows.insert(
        min(len(rows), _ROWS_A_PAGE - 1),
        Row(("News", dim(latest), "", ""), f"{_NEWS_KEY.upper()}, News.", (_NEWS_KEY,)),
    )
    score_width = max((len(each.lines[0].shown) for each in lists if each.lines), default=0)
    own_width = max(len(text_of(row.cells[-1:])) for row in rows)
    columns = (
        Column(_TITLE_WIDTH, "List", gap=1),
        Column(_OTHER_WIDTHS - score_width - own_width, "Leader", gap=1),
        Column(score_width, align="right", gap=1, name="Score"),
        Column(own_width, align="right", gap=1, name="Your place"),
    )
    pages = in_pages(rows, _ROWS_A_PAGE)
    at = LEFT + 1, TOP + (len(pages[0]) < _ROWS_A_PAGE)
    return [[Listing(at, columns, page, key_width=2), *_side(lists, own)] for page in pages]


def _standing_for(listed: ScoreList, own: OwnLines) -> ScoreList:
    """Of a list with parts, the one where the caller does best: a row is about one ranking."""
    return min(
        listed.parts or [listed],
        key=lambda part: (own[part.key].rank or 0) if part.key in own else math.inf,
    )


def _index_row(listed: ScoreList, key: str, own: Line | None) -> Row:
    title, keys = listed.label, (key,) if key else ()
    heard = f"{key.upper()}, {title}" if key else title
    if not listed.lines:
        return Row((title, dim("nobody yet"), "", ""), f"{heard}: nobody yet.", keys)
    leader, rank = own if own and own.rank == 1 else listed.lines[0], ""
    if own:
        rank = ordinal(own.rank) if own.rank else "too"
    say = f"{heard}: {leader.name}, {spoken_value(leader)}."
    say += f" You: {rank}." if own and own.rank else ""
    yours = (rank and f"you {rank}", LIME if own and (own.rank or 0) <= 3 else WHITE)
    return Row((title, leader.name, money(leader.shown), yours), say, keys)


def _side(lists: list[ScoreList], own: OwnLines) -> list[Part]:
    """The caller's best rank in any list."""
    figure, remark = Figure("?", "your place"), "Every list has room for a new name. Yours?"
    ranks = [(own[each.key].rank, each.label) for each in lists if each.key in own]
    if held := [(rank, title) for rank, title in ranks if rank]:
        rank, title = min(held, key=lambda each: each[0])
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
