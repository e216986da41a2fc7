"""The page of a player's own record that has their bankroll and their dice."""

from door.base.text import counted
from door.call.reading import MARGIN
from door.features.record.store import GameRecord
from door.ui.drawing.boxes import TOP
from door.ui.parts.graphs import Bars, Graph
from door.ui.parts.part import Part
from door.ui.parts.text import Heading
from engine.dice import FACES
from engine.games import GAMES

_FACES_ROW = TOP + 8


def graph_pages(bankrolls: list[int], games: list[GameRecord]) -> list[list[Part]]:
    if len(bankrolls) <= 1 and not any(any(each.own_faces) for each in games):
        return []
    return [[*_graph(bankrolls or [0]), *_faces(games)]]


def _graph(bankrolls: list[int]) -> list[Part]:
    title = f"Your bankroll, over its last {counted(len(bankrolls), 'change')}"
    return [
        Heading((MARGIN, TOP), title),
        Graph((MARGIN - 1, TOP + 1), tuple(bankrolls)),
    ]


def _faces(games: list[GameRecord]) -> list[Part]:
    return [
        Heading((MARGIN, _FACES_ROW), "Are the dice fair? (Cup and ladder rolls are left out)"),
        _bars(MARGIN - 1, "You", [each.own_faces for each in games]),
        _bars(MARGIN + 36, "The house", [each.other_faces for each in games if each.game in GAMES]),
    ]


def _bars(x: int, whose: str, tallies: list[tuple[int, ...]]) -> Bars:
    counts = {face: sum(tally[face - 1] for tally in tallies) for face in FACES}
    total = sum(counts.values())
    fair = total / len(FACES)
    spread = 2 * (fair * 5 / 6) ** 0.5  # two standard deviations: nineteen counts in twenty
    title = f"{whose}: {counted(total, 'die', 'dice')}"
    verdict = (
        f"For {whose.lower()}, fair dice would give {fair:.1f} each, give or take {spread:.0f}."
    )
    return Bars(
        at=(x, _FACES_ROW + 1),
        title=title,
        bars=tuple((str(face), count) for face, count in counts.items()),
        expected=fair,
        spread=spread,
        footnote=f"Fair: {fair:,.1f} each, +/- {spread:,.0f}",
        say=(
            title,
            *(f"{whose}, face {face}: {count}." for face, count in counts.items()),
            verdict,
        ),
    )
