"""The lists of today's Daily and the last."""

from functools import partial

from door.base.text import short_date
from door.db.tx import Tx
from door.features.daily.store import daily, ranks
from door.features.scores import catalogue
from door.features.scores.catalogue import (
    LENGTH,
    Line,
    ListSource,
    ScoreList,
    own_line,
    ranked,
)
from door.features.scores.store.rankings import Race
from engine.rating.scale import FLAWLESS, rank_name

_NOT_YET = "Its list appears here once its day is over."
_daily_list = partial(ScoreList, page="The Daily")


@catalogue.feature_lists.handler
def _lists(tx: Tx) -> list[ListSource]:
    days = (each.day for each in daily.latest(tx, 2))
    today, last = next(days, None), next(days, None)
    return [TodaysDaily(today), LastDaily(last), LastDailyBySkill(last)]


class _OfDay(ListSource):
    order = 50

    def __init__(self, day: str | None) -> None:
        self._day = day  # None in a hall that has had no such Daily

    def _by_score(self, tx: Tx) -> list[Line]:
        bests = ranks.best_cards(tx, self._day, LENGTH) if self._day else []
        return ranked((best.name, best.value, str(best.value), "") for best in bests)


class TodaysDaily(_OfDay):
    invitation = "The Daily is one card a day, on the same dice as everyone else."

    def read(self, tx: Tx) -> ScoreList:
        day = self._day
        one = f"{short_date(day)}: one" if day else "One"
        return _daily_list(
            "daily",
            "Today's Daily",
            f"{one} attempt each, on the same dice.",
            self._by_score(tx),
            "Nobody has finished it yet.",
            self.invitation,
            is_featured=True,
            further_down=own_line(ranks.rank_by_score, str, day) if day else None,
        )

    def races(self, tx: Tx, depth: int) -> list[Race]:
        bests = ranks.best_cards(tx, self._day, depth) if self._day else []
        leaders = [(best.name, best.value) for best in bests]
        return [Race(10, f"daily {self._day}", "the Daily's list", leaders)]


class LastDaily(_OfDay):
    def read(self, tx: Tx) -> ScoreList:
        day, note = self._day, _NOT_YET
        if day:
            date, best = short_date(day), daily.best(tx, day)
            note = f"{date}." if best is None else f"{date}: best play scored {best}."
        return _daily_list(
            "last-daily",
            "The last Daily",
            note,
            self._by_score(tx),
            "Nobody finished it.",
            "Fill today's card, and you will be here tomorrow.",
            short_title="Last Daily",
            further_down=own_line(ranks.rank_by_score, str, day) if day else None,
        )


class LastDailyBySkill(_OfDay):
    def read(self, tx: Tx) -> ScoreList:
        day, note = self._day, _NOT_YET
        graded = ranks.by_skill(tx, day, LENGTH) if day else []
        if day:
            note = f"{short_date(day)}: the choices, with luck left out. Best play is {FLAWLESS}."
        is_in_play = day and not daily.is_over(tx, day)
        return _daily_list(
            "daily-skill",
            "The last Daily, by skill",
            note,
            ranked((e.name, e.value, str(e.value), rank_name(e.value)) for e in graded),
            "It is ranked once the last cards are in." if is_in_play else "Nobody finished it.",
            "Bad dice are no excuse here. Play today's card well, and you will be ranked tomorrow.",
            short_title="Daily skill",
            further_down=own_line(ranks.rank_by_skill, str, day) if day else None,
        )
