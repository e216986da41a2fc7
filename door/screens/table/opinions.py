"""The pages of a review that say what Old Hoot would have done."""

from collections import defaultdict
from typing import Any

from door.screens.call.reading import FIRST_ROW, MARGIN
from door.screens.table.screen import GameScreen
from door.ui.colours import LIME, YELLOW
from door.ui.parts.part import Part
from door.ui.parts.text import Heading, Text
from engine.second_opinion import Opinion

_A_PAGE = 4
_SOMETIMES = 0.1  # a move that is made less often than this is not one of Old Hoot's


def opinion_pages(screen: GameScreen[Any], opinions: list[Opinion]) -> list[list[Part]]:
    pages: list[list[Part]] = []
    for index, opinion in enumerate(opinions):
        if index % _A_PAGE == 0:
            pages.append(
                [
                    Heading(
                        (MARGIN, FIRST_ROW), "What Old Hoot would have done, knowing what you knew"
                    )
                ]
            )
        pages[-1] += _opinion(screen, FIRST_ROW + 2 + 3 * (index % _A_PAGE), opinion)
    return pages


def _opinion(screen: GameScreen[Any], y: int, opinion: Opinion) -> list[Part]:
    view, shares = opinion.view, defaultdict[str, float](float)
    for move, share in opinion.mix.items():  # two moves that read alike are one
        shares[screen.describe_move(move, view)] += share / sum(opinion.mix.values())
    made, usual = screen.describe_move(opinion.move, view), max(shares, key=shares.__getitem__)
    if made == usual or shares[made] >= _SOMETIMES:
        verdict = f"Old Hoot: the same, {shares[made]:.0%} of the time.", LIME
    else:
        verdict = f"Old Hoot: {usual}, {shares[usual]:.0%} of the time.", YELLOW
    chosen = f"{screen.describe_position(view)}: {made}."
    return [
        Text((MARGIN, y), (chosen,), say=f"{chosen} {verdict[0]}"),
        Text((MARGIN + 2, y + 1), (verdict,), say=""),
    ]
