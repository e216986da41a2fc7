"""The part of a caller's record that has their latest Dailies."""

from door.base.text import counted, ordinal, short_date
from door.call.sections import Section
from door.features.daily.service import DailyHistory
from door.features.daily.store.ranks import Attempt
from door.ui.parts.lists import Column, Row
from door.ui.spans import dim, money
from engine.rating.scale import rank_name

_COLUMNS = (
    Column(12, "Your Dailies"),
    Column(11, "Score", "right"),
    Column(15, "Place", "right"),
    Column(12, "Best play", "right"),
    Column(18, "Skill", gap=3),
)
_UNSCORED = {"open": "paused", "lapsed": "unfinished", "done": "given up"}


def history_section(history: DailyHistory) -> Section:
    days, longest = counted(history.streak.days, "day"), counted(history.streak.longest, "day")
    notes = (f"Streak: {days}; longest: {longest}. The Daily itself can review each one.",)
    return Section("Your Dailies.", _COLUMNS, tuple(map(_row, history.latest)), notes)


def _row(attempt: Attempt) -> Row:
    day, best = short_date(attempt.day), "" if attempt.best is None else str(attempt.best)
    score, rank = _UNSCORED.get(attempt.state, attempt.state), ""
    if attempt.score is not None:
        score = str(attempt.score)
        rank = f"{ordinal(attempt.rank)} of {attempt.cards:,}" if attempt.rank else "not ranked"
    skill = "" if attempt.skill is None else f"{attempt.skill} {rank_name(attempt.skill)}"
    said = (score, rank, best and f"best play {best}", skill and f"skill {skill}")
    cells = (day, dim(score) if attempt.score is None else money(score), rank, best, skill)
    return Row(cells, f"{day}: {', '.join(filter(None, said))}.")
