"""The pages of a review that say what Old Hoot would have done."""

from collections import defaultdict
from typing import Any

from door.call.reading import MARGIN, in_pages
from door.call.reading_parts import BAND, UNDER_BAND, word_from
from door.tables.screen import GameScreen
from door.ui.colours import FELT, LIME, YELLOW
from door.ui.drawing.boxes import LEFT, TOP
from door.ui.parts.part import Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.standings import Figure, Figures
from door.ui.parts.text import Notes
from engine.second_opinion import Opinion

_A_PAGE = 4
_SOMETIMES = 0.1  # a move that is made less often than this is not one of Old Hoot's
_TITLE = "What Old Hoot would have done"
_SAID = f"{_TITLE}, knowing what you knew."
_MIXING = "The owl mixes its moves, so that nobody can read them. Yours may be sound all the same."

Verdict = tuple[str, int]  # and its colour


def opinion_pages(screen: GameScreen[Any], opinions: list[Opinion]) -> list[list[Part]]:
    verdicts = [_verdict(screen, opinion) for opinion in opinions]
    agreed = sum(colour == LIME for _, colour in verdicts)
    top = [
        BAND,
        Portrait((LEFT, TOP), "owl"),
        Notes((21, TOP + 1), _TITLE, (("knowing what you knew.",),), say=_SAID),
        Figures((53, TOP), 25, (Figure(f"{agreed}/{len(opinions)}", "the same as you"),)),
    ]
    pages = []
    for shown in in_pages(list(zip(opinions, verdicts, strict=True)), _A_PAGE):
        page, y = list(top), UNDER_BAND + 1
        for opinion, verdict in shown:
            page.append(_opinion(screen, y, opinion, verdict))
            y += 3
        pages.append(page + word_from("cat", "Marmalade adds", _MIXING, free_from=y - 1))
    return pages


def _opinion(screen: GameScreen[Any], y: int, opinion: Opinion, verdict: Verdict) -> Notes:
    made = screen.describe_move(opinion.move, opinion.view)
    chosen = f"{screen.describe_position(opinion.view)}: {made}."
    lines, entries = ((chosen,), ("  ", verdict)), ((chosen,), (verdict,))
    return Notes((MARGIN, y), "", lines, f"{chosen} {verdict[0]}", on=FELT, entries=entries)


def _verdict(screen: GameScreen[Any], opinion: Opinion) -> Verdict:
    view, shares = opinion.view, defaultdict[str, float](float)
    for move, share in opinion.mix.items():  # two moves that read alike are one
        shares[screen.describe_move(move, view)] += share / sum(opinion.mix.values())
    made, usual = screen.describe_move(opinion.move, view), max(shares, key=shares.__getitem__)
    if made == usual or shares[made] >= _SOMETIMES:
        return f"Old Hoot: the same, {shares[made]:.0%} of the time.", LIME
    return f"Old Hoot: {usual}, {shares[usual]:.0%} of the time.", YELLOW
