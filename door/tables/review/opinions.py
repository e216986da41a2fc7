"""What Old Hoot would have done, in a game where no move is exactly best."""

from collections import defaultdict
from functools import partial
from typing import Any

from door.call.reading import BAND, MARGIN
from door.tables.review.pages import A_PAGE, Pages, paged
from door.tables.screen import GameScreen
from door.ui.colours import FELT, LIME, YELLOW
from door.ui.drawing.boxes import LEFT, TOP
from door.ui.parts.part import Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.standings import Figure, Figures
from door.ui.parts.text import Notes
from engine.second_opinion import Opinion

_MIXING = "The owl mixes its moves, so that nobody can read them. Yours may be sound all the same."
_SOMETIMES = 0.1  # a move that is made less often than this is not one of Old Hoot's
_MOST_SHOWN = 2 * A_PAGE


def opinion_pages(screen: GameScreen[Any], opinions: list[Opinion]) -> Pages:
    """Of a long game, only the choices that were least like his."""
    agreed = sum(_owls_word(screen, opinion)[1] == LIME for opinion in opinions)
    title, knowing = "What Old Hoot would have done", "knowing what you knew."
    oddest = sorted(opinions, key=lambda each: each.mix.get(each.move, 0))[:_MOST_SHOWN]
    lines = [knowing, "These differed the most."] if len(oddest) < len(opinions) else [knowing]
    notes = tuple((line,) for line in lines)
    top = [
        BAND,
        Portrait((LEFT, TOP), "owl"),
        Notes((21, TOP + 1), title, notes, say=f"{title}, {' '.join(lines)}"),
        Figures((53, TOP), 25, (Figure(f"{agreed}/{len(opinions)}", "the same as you"),)),
    ]
    oddest.sort(key=lambda each: each.index)
    rows = [partial(_opinion, screen, opinion) for opinion in oddest]
    return paged(top, rows, "cat", "Marmalade adds", _MIXING)


def _opinion(screen: GameScreen[Any], opinion: Opinion, y: int) -> list[Part]:
    made, word = screen.describe_move(opinion.move, opinion.view), _owls_word(screen, opinion)
    chosen = f"{screen.describe_position(opinion.view)}: {made}."
    lines, entries = ((chosen,), ("  ", word)), ((chosen,), (word,))
    return [Notes((MARGIN, y), "", lines, f"{chosen} {word[0]}", on=FELT, entries=entries)]


def _owls_word(screen: GameScreen[Any], opinion: Opinion) -> tuple[str, int]:
    """And its colour."""
    view, shares = opinion.view, defaultdict[str, float](float)
    for move, share in opinion.mix.items():  # two moves that read alike are one
        shares[screen.describe_move(move, view)] += share / sum(opinion.mix.values())
    made, usual = screen.describe_move(opinion.move, view), max(shares, key=shares.__getitem__)
    if made == usual or shares[made] >= _SOMETIMES:
        return f"Old Hoot: the same, {shares[made]:.0%} of the time.", LIME
    return f"Old Hoot: {usual}, {shares[usual]:.0%} of the time.", YELLOW
