"""Pig's guide: what it tells a newcomer, its Help, and the reasons for its hints."""

from collections.abc import Iterator

from door.call.help import Either
from door.tables.guide import Lesson
from door.tables.guides.shared import DuelGuide
from door.ui.prompt import Entry
from engine.game import View
from tests.support.pig.rules import TARGET, PigTable


class PigGuide(DuelGuide[PigTable]):
    aim = (
        f"Roll one die as often as you dare, for a 1 loses the turn. The first to bank {TARGET} "
        "wins."
    )
    example = (6, 4, 1), "The 1 loses the 10 before it"
    how_to = Either(
        "{R} rolls again. {H} holds, and banks the turn's points.",
        "{Roll} risks the turn's points, and {Hold} banks them.",
    )

    def choice_lessons(self, view: View[PigTable], entry: Entry) -> Iterator[Lesson]:
        yield Lesson("roll", self.how_to)

    def why(self, view: View[PigTable], move: str) -> str:
        size = "too much to risk" if move == "hold" else "worth risking"
        return f"A pot of {view.table.pot} is {size} on a 1."
