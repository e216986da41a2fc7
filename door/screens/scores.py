"""The high-score lists, a page each."""

from textwrap import wrap

from door.scores import LENGTH, ScoreList, Scores, gather
from door.screens.art.dice import HIDDEN, SMALL, dice_row
from door.screens.sheet import FIRST_ROW, LINE_WIDTH, MARGIN, ROWS, leaf_through
from door.screens.stage import plaque, with_money
from door.screens.visit import Visit
from door.text import NAME_WIDTH
from door.ui.canvas import BLACK, BLUE, FELT, GREY, SLATE, WHITE, WIDTH, YELLOW
from door.ui.widgets import Box, Say, Text, Widget, dim, money


async def show_scores(visit: Visit) -> None:
    store = visit.hall.store  # a guest sees the real lists too
    await store.catch_up()
    scores = await store.read(gather)
    you = ("" if visit.is_guest else visit.name, visit.config.league.board)
    pages = [_list_page(found, you) for found in scores.lists] + [_news_page(scores)]
    footer = [plaque((dim(scores.season),)), Say(scores.season)]
    await leaf_through(visit, "High scores", [page + footer for page in pages], BLUE)


def _masthead(title: str, note: str) -> list[Widget]:
    return [
        Text(0, FIRST_ROW - 1, ((title.upper(), YELLOW),), f"{title}.", FELT, WIDTH),
        Text(0, FIRST_ROW, (note,), centre_in=WIDTH),
        Box(2, FIRST_ROW + 1, WIDTH - 4, ROWS - 1, on=BLACK),
    ]


def _list_page(found: ScoreList, you: tuple[str, str]) -> list[Widget]:
    """`you` is the caller's name and board: another board may have a namesake."""
    name, board = you
    widgets = _masthead(found.title, found.note)
    for y, line in enumerate(found.lines[: ROWS - 3], FIRST_ROW + 2):
        rank = "" if line.rank is None else f"{line.rank}."
        is_you = line.name == name and (line.detail == board or "league" not in found.key)
        spans = (
            (f"{'>' * is_you:1}{rank:>3} ", YELLOW if line.rank == 1 else GREY),
            (f"{line.name:<{NAME_WIDTH}}", WHITE),
            money(f"{line.shown:>14}"),
            dim(f"  {line.detail}"[:24]),
        )
        say = ", ".join(filter(None, (f"{rank} {line.name}".strip(), line.shown, line.detail)))
        widgets.append(Text(3, y, spans, f"{say}.", BLACK))
    if not found.lines:
        widgets += dice_row(14, FIRST_ROW + 4, (HIDDEN,) * 6, SMALL, on=BLACK)
        widgets.append(Text(0, FIRST_ROW + 10, (dim(found.when_empty),), None, BLACK, WIDTH))
    elif found.lines[0].rank:
        widgets += [
            Text(4, FIRST_ROW + 1 + rank, ((f"{rank:>2}. {'· ' * 22}", SLATE),), "", BLACK)
            for rank in range(len(found.lines) + 1, LENGTH + 1)
        ]
    return widgets


def _news_page(scores: Scores) -> list[Widget]:
    widgets = _masthead("News from the floor", "What the dice have been up to.")
    y = FIRST_ROW + 2
    for day, text in scores.news or [("", "Nothing has happened yet.")]:
        lines = wrap(text, LINE_WIDTH - 8)
        if y + len(lines) > FIRST_ROW + ROWS:
            break
        widgets.append(Text(MARGIN, y, (dim(day),), f"{day}: {text}".lstrip(": "), BLACK))
        widgets += [Text(MARGIN + 8, y + n, with_money(s), "", BLACK) for n, s in enumerate(lines)]
        y += len(lines)
    return widgets
