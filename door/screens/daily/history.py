"""The page of a caller's record that has their latest Dailies."""

from door.play.daily.history import Attempt, DailyHistory
from door.scores import short_date
from door.screens.call.reading import FIRST_ROW, MARGIN
from door.text import counted, ordinal
from door.ui.colours import BLACK
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.text import Heading, Plaque
from door.ui.spans import dim, money
from engine.rating.scale import rank_name

_COLUMNS = (
    Column(8, "Day"),
    Column(10, "Score", "right"),
    Column(17, "Place", "right"),
    Column(12, "Best play", "right"),
    Column(18, "Skill", gap=5),
)
_ROWS_A_PAGE = 12
_AT = (MARGIN, FIRST_ROW + 2)
_PANEL = Panel((2, FIRST_ROW + 1), (75, _ROWS_A_PAGE + 3))
_UNSCORED = {"open": "paused", "lapsed": "unfinished", "done": "given up"}


def history_pages(history: DailyHistory) -> list[list[Part]]:
    days, longest = (counted(each, "day") for each in (history.streak.days, history.streak.longest))
    title = Heading((MARGIN, FIRST_ROW), f"Your Dailies. Streak: {days}; longest: {longest}")
    how = "To review them: D at the menu, then V"
    footer = Plaque((dim(how),), say=f"{how}.")
    rows = tuple(map(_row, history.latest))
    return [
        [
            title,
            _PANEL,
            Listing(_AT, _COLUMNS, rows[start : start + _ROWS_A_PAGE], on=BLACK),
            footer,
        ]
        for start in range(0, len(rows), _ROWS_A_PAGE)
    ]


def _row(attempt: Attempt) -> Row:
    day, best = short_date(attempt.day), "" if attempt.best is None else str(attempt.best)
    score, place = _UNSCORED.get(attempt.state, attempt.state), ""
    if attempt.score is not None:
        score, place = str(attempt.score), f"{ordinal(attempt.place)} of {attempt.cards:,}"
    skill = "" if attempt.skill is None else f"{attempt.skill} {rank_name(attempt.skill)}"
    said = (score, place, best and f"best play {best}", skill and f"skill {skill}")
    cells = (day, dim(score) if attempt.score is None else money(score), place, best, skill)
    return Row(cells, f"{day}: {', '.join(filter(None, said))}.")
