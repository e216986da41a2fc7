"""The page of a caller's record that has their latest Dailies."""

from door.base.text import counted, ordinal, short_date
from door.call.reading import MARGIN, ROWS_UNDER_BAND, UNDER_BAND, band, in_pages, word_from
from door.features.daily.service import DailyHistory
from door.features.daily.store.ranks import Attempt
from door.ui.colours import WHITE
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Part
from door.ui.parts.standings import Figure
from door.ui.parts.text import Plaque
from door.ui.spans import dim, money
from engine.rating.scale import rank_name

_COLUMNS = (
    Column(8, "Day"),
    Column(10, "Score", "right"),
    Column(17, "Place", "right"),
    Column(12, "Best play", "right"),
    Column(18, "Skill", gap=5),
)
_ABOUT = "Fill a card each day, and your streak grows. Skill is shown once a day is over."
_UNSCORED = {"open": "paused", "lapsed": "unfinished", "done": "given up"}


def history_pages(history: DailyHistory) -> list[list[Part]]:
    streak, rows = history.streak, tuple(map(_row, history.latest))
    days, longest = counted(streak.days, "day"), counted(streak.longest, "day")
    best = max((attempt.score or 0 for attempt in history.latest), default=0)
    top = band(
        Figure(str(streak.days), "Dailies running"),
        Figure(str(streak.longest), "your longest streak", WHITE),
        Figure(str(best), "your best of these", WHITE),
        say=f"Your Dailies. Streak: {days}; longest: {longest}.",
    )
    how = "To review them: D at the menu, then V"
    footer = Plaque((dim(how),), say=f"{how}.")
    return [
        [
            *top,
            Listing((MARGIN, UNDER_BAND), _COLUMNS, page),
            *word_from("cat", "Your Dailies", _ABOUT, free_from=UNDER_BAND + 2 + len(page)),
            footer,
        ]
        for page in in_pages(rows, ROWS_UNDER_BAND)
    ]


def _row(attempt: Attempt) -> Row:
    day, best = short_date(attempt.day), "" if attempt.best is None else str(attempt.best)
    score, rank = _UNSCORED.get(attempt.state, attempt.state), ""
    if attempt.score is not None:
        score, rank = str(attempt.score), f"{ordinal(attempt.rank)} of {attempt.cards:,}"
    skill = "" if attempt.skill is None else f"{attempt.skill} {rank_name(attempt.skill)}"
    said = (score, rank, best and f"best play {best}", skill and f"skill {skill}")
    cells = (day, dim(score) if attempt.score is None else money(score), rank, best, skill)
    return Row(cells, f"{day}: {', '.join(filter(None, said))}.")
