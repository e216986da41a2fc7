"""The high scores: an index with each list's leader, a page for each list, and the news."""

from msgspec import Struct
from msgspec.structs import replace

from door.base.text import NAME_WIDTH, lines_for_any_terminal, ordinal
from door.call.call import Call
from door.call.reading import END, LINE_WIDTH, MARGIN, in_pages, read_pages, word_from
from door.features.scores.catalogue import LENGTH, Line, ScoreList, opening_lists
from door.features.scores.service import OwnLines, every_list, is_own, score_board_of
from door.tables.layouts.duel import PANEL_X, SIDE_PANEL
from door.ui.cells import WIDTH
from door.ui.colours import BLACK, FELT, GREY, LIME, WHITE, YELLOW
from door.ui.drawing.boxes import INNER_HEIGHT, INNER_WIDTH, LEFT, TOP
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.pictures import PORTRAIT_WIDTH, Portrait
from door.ui.parts.standings import PODIUM_ROWS, Figure, Figures, Podium, PodiumStep
from door.ui.parts.text import Heading, Notes, Plaque, Text
from door.ui.prompt import Choice
from door.ui.spans import dim, money, with_money

_DAY_WIDTH = 8
_MAKING_NEWS = (
    "Take the season's biggest win, fill its best card, earn a badge or climb the ladder, and "
    "the whole hall will hear of it."
)
_INDEX_KEY, _NEWS_KEY = "i", "n"
_FREE_KEYS = "1234567890adefghjklmoprstuvwxyz"
_ROWS_A_PAGE = INNER_HEIGHT - 2
_TOO_WIDE = 100  # a rank that has no room for its ending
_INDEX_COLUMNS = (
    Column(14, "List", gap=1),
    Column(14, "Leader", gap=1),
    Column(14, align="right", gap=1, name="Score"),
    Column(8, "You", "right"),
)
_UNDER_MASTHEAD = TOP + 2
_STEPS = 3
_COLUMNS = (
    Column(6, align="right", name="Place"),
    Column(NAME_WIDTH, gap=1, name="Name"),
    Column(14, align="right", gap=1, name="Score"),
    Column(23, gap=1, name="Detail"),
)


async def show_scores(call: Call) -> None:
    player = call.player
    for catching_up in opening_lists(player):
        await catching_up
    scores, own = await score_board_of(call.hall).seen_by(
        None if player.is_guest else player.id, player.name
    )
    viewer = _Viewer("" if player.is_guest else player.name, call.hall.config.league.board, own)
    lists = every_list(scores)
    keys = _keys_for(lists)
    index = _index_pages(lists, keys, scores.news, own)
    pages = [*index, *(_list_page(each, viewer) for each in lists), _news_page(scores.news)]
    page_of = {key: page for page, key in enumerate([*keys, _NEWS_KEY], len(index)) if key}
    as_on_a_keyboard = sorted(page_of, key=lambda key: ":" if key == "0" else key)
    jumps = {Choice(key, "a list", on="list", spare=True): page_of[key] for key in as_on_a_keyboard}
    jumps[Choice(_INDEX_KEY, "index")] = 0
    for number, page in enumerate(pages):
        page.append(Plaque((dim(scores.season),), say="" if number else scores.season))
    await read_pages(call, "High scores", pages, jumps=jumps)


def _keys_for(lists: list[ScoreList]) -> list[str]:
    """One for each. Lists that come and go take theirs last, so that the others' never change."""
    free = iter(_FREE_KEYS)
    in_turn = sorted(lists, key=lambda each: each.within is not None)
    keys = {each.key: each.letter or next(free, "") for each in in_turn}
    return [keys[each.key] for each in lists]


def _index_pages(
    lists: list[ScoreList], keys: list[str], news: list[tuple[str, str]], own: OwnLines
) -> list[list[Part]]:
    rows, apart = list[Row](), dict[str, list[Row]]()
    for each, key in zip(lists, keys, strict=True):
        row = _index_row(each, key, _own_line(each, own))
        # If one page cannot hold everything, the parts of a list keep together on another.
        if each.within and len(lists) >= _ROWS_A_PAGE:
            apart.setdefault(each.within[0], []).append(row)
        else:
            rows.append(row)
    latest = f"latest {news[0][0]}" if news else "nothing yet"
    # The news is on the first page, however many lists there are.
    rows.insert(
        min(len(rows), _ROWS_A_PAGE - 1),
        Row(("News", dim(latest), "", ""), f"{_NEWS_KEY.upper()}, News.", (_NEWS_KEY,)),
    )
    pages = in_pages(rows, _ROWS_A_PAGE)
    at = LEFT + 1, TOP + (len(pages[0]) < _ROWS_A_PAGE)
    listings = [Listing(at, _INDEX_COLUMNS, page, key_width=2) for page in pages]
    for heading, theirs in apart.items():
        columns = replace(_INDEX_COLUMNS[0], title=heading), *_INDEX_COLUMNS[1:]
        listings.append(Listing(at, columns, tuple(theirs), key_width=2))
    return [[listing, *_side(lists, own)] for listing in listings]


def _own_line(listed: ScoreList, own: OwnLines) -> Line | None:
    """Of a list with parts, their best in any."""
    keys = [listed.key, *(each.key for each in listed.in_full or ())]
    return min((own[key] for key in keys if key in own), key=_rank, default=None)


def _rank(line: Line) -> int:
    return line.rank or 0


def _index_row(listed: ScoreList, key: str, own: Line | None) -> Row:
    title, keys = listed.label, (key,) if key else ()
    heard = f"{key.upper()}, {title}" if key else title
    if listed.within:
        title = f"  {listed.within[1]}"
    if not listed.lines:
        return Row((title, dim("nobody yet"), "", ""), f"{heard}: nobody yet.", keys)
    leader, rank = listed.lines[0], ""
    if own:
        rank = ordinal(own.rank) if own.rank else "listed"
    say = f"{heard}: {leader.name}, {_spoken_value(leader)}.{f' You: {rank}.' if rank else ''}"
    yours = (rank, LIME if own and _rank(own) <= 3 else WHITE)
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


class _Viewer(Struct, frozen=True):
    name: str  # empty for a guest
    board: str
    own: OwnLines

    def owns(self, listed: ScoreList, line: Line) -> bool:
        return is_own(listed, line, self.name, self.board)


def _masthead(title: str, note: str) -> list[Part]:
    return [
        Heading((0, TOP), title, YELLOW, centre_in=WIDTH),
        Text((0, TOP + 1), (note,), centre_in=WIDTH),
    ]


def _list_page(listed: ScoreList, viewer: _Viewer) -> list[Part]:
    parts, lines = _masthead(listed.title, listed.note), listed.lines
    if not lines or (lines[0].rank and listed.in_full is None):
        parts += _podium(listed, viewer)
        top, lines = _UNDER_MASTHEAD + PODIUM_ROWS, lines[_STEPS:]
    else:
        parts += _heads(listed)
        top = _UNDER_MASTHEAD + (5 if len(lines) <= LENGTH else 0)
    own = viewer.own.get(listed.key)
    if own and own not in listed.lines:
        lines = [*lines, own]
    if lines:
        on = BLACK if top == _UNDER_MASTHEAD else FELT
        rows = tuple(_row(line, line == own or viewer.owns(listed, line)) for line in lines)
        parts.append(Listing((LEFT, top), _COLUMNS, rows, on=on))
    return parts + _word(listed, own, free_from=top + len(lines))


def _podium(listed: ScoreList, viewer: _Viewer) -> list[Part]:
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
        PodiumStep(step + 1, "Room for one more" if step else "Your name here")
        for step in range(len(steps), _STEPS)
    ]
    return [
        Panel((LEFT, _UNDER_MASTHEAD), (INNER_WIDTH, PODIUM_ROWS)),
        Podium((LEFT + 1, _UNDER_MASTHEAD), tuple(steps)),
    ]


def _heads(listed: ScoreList) -> list[Part]:
    """For a list of several titles, which has no one podium. A long one needs all the room."""
    if len(listed.lines) > LENGTH:
        return [Panel((LEFT, _UNDER_MASTHEAD), (INNER_WIDTH, INNER_HEIGHT - 2))]
    firsts = [line for line in listed.lines if line.rank in (1, None)][:_STEPS]
    figures = tuple(Figure(line.figure or line.shown, line.name) for line in firsts)
    return [
        Panel((LEFT, _UNDER_MASTHEAD), (INNER_WIDTH, 5)),
        Figures((LEFT, _UNDER_MASTHEAD), INNER_WIDTH, figures),
    ]


def _row(line: Line, is_yours: bool) -> Row:
    rank = (f"{line.rank}." if line.rank else "*", YELLOW if (line.rank or 1) == 1 else GREY)
    cells = (rank, line.name, money(line.shown), dim(line.detail))
    return Row(cells, _said(line), is_yours=is_yours)


def _spoken_value(line: Line) -> str:
    """The ? of a provisional rating would end a sentence."""
    return f"about {line.value}" if line.is_estimate else line.shown


def _said(line: Line) -> str:
    who = f"{line.rank}. {line.name}" if line.rank else line.name
    return ", ".join(filter(None, (who, _spoken_value(line), line.detail))) + "."


def _word(listed: ScoreList, own: Line | None, free_from: int) -> list[Part]:
    how = listed.invitation
    if not listed.lines:
        say = f"{listed.when_empty} {how}"
        return word_from("frog", listed.when_empty, how, free_from=free_from, say=say)
    if own is None:
        return word_from("cat", "Your name is not here yet", how, free_from=free_from, say=how)
    title = f"You are {ordinal(own.rank)}" if own.rank else "Your name is here for good"
    return word_from("owl", f"{title}, with {_spoken_value(own)}", how, free_from=free_from)


def _news_page(news: list[tuple[str, str]]) -> list[Part]:
    parts = _masthead("News from the floor", "What the dice have been up to.")
    y = _UNDER_MASTHEAD + 1
    stories = [
        (day, text, lines_for_any_terminal(text, LINE_WIDTH - _DAY_WIDTH))
        for day, text in news or [("", "Nothing has happened yet.")]
    ]
    for day, text, lines in stories:
        if y + len(lines) > END:
            break
        say = f"{day}: {text}" if day else text
        shown = tuple(map(with_money, lines))
        parts += [
            Text((MARGIN, y), ((day, LIME),), say=""),
            Notes((MARGIN + _DAY_WIDTH, y), "", shown, say, on=FELT, entries=(with_money(text),)),
        ]
        y += len(lines)
    return parts + word_from("frog", "Puddle hears everything", _MAKING_NEWS, free_from=y)
