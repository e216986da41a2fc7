"""The list of the cup's winners."""

from door.base.text import short_date
from door.db.tx import Tx
from door.features.cup.store import bracket, summary
from door.features.cup.store.bracket import Section
from door.features.scores import catalogue
from door.features.scores.catalogue import LENGTH, Line, ListSource, ScoreList
from door.features.scores.lists import CHAMPIONS


class CupList(ScoreList, frozen=True):
    last_eight: Section | None = None  # for the bulletin; None until a cup has been played


@catalogue.feature_lists.handler
def _lists(tx: Tx) -> list[ListSource]:
    return [Winners()]


class Winners(ListSource):
    order = 60

    def read(self, tx: Tx) -> ScoreList:
        cup = summary.shown_cup(tx)
        return CupList(
            "cup",
            "The weekly cup",
            summary.headline(tx, cup) if cup else "A knockout: nobody need be on at the same time.",
            self.latest_winners(tx),
            summary.invitation(tx),
            "Win each round of the week's knockout at Yahtsee, and your name goes up here.",
            short_title="Weekly cup",
            page=CHAMPIONS,
            letter="c",  # as at the menu
            last_eight=bracket.section(tx, cup) if cup else None,
        )

    def latest_winners(self, tx: Tx) -> list[Line]:
        return [
            Line(None, won.name, won.score, str(won.score), f"Cup of {short_date(won.day)}")
            for won in summary.champions(tx, LENGTH)
        ]
