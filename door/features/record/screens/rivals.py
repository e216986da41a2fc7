"""The pages of a record that show its head-to-heads."""

from door.base.text import NAME_WIDTH
from door.call.characters import CHARACTERS
from door.call.reading import MARGIN, in_pages
from door.call.reading_parts import END
from door.features.record.service import Rival
from door.ui.cells import WIDTH
from door.ui.colours import LIME, PINK, WHITE
from door.ui.drawing.boxes import INNER_WIDTH, LEFT, TOP
from door.ui.parts.dice import Hand
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.text import Heading, Text
from door.ui.spans import dim
from engine.games import GAMES

_COLUMNS = (
    Column(NAME_WIDTH, "Against"),
    Column(14, "At", gap=1),
    *(Column(8, title, "right") for title in ("Won", "Lost", "Drawn")),
)
_LIST_ROW = TOP + 9
_ROWS_A_PAGE = END - _LIST_ROW - 2
_LONGEST_SCORE = 7
_HOW = "Play Liar Dice against these three, or challenge a caller in the lobby."


def rival_pages(rivals: list[Rival]) -> list[list[Part]]:
    top = [Heading((0, TOP), "Head to head", centre_in=WIDTH), *_the_house(rivals)]
    if not rivals:
        dice = Hand((27, _LIST_ROW + 3), (6, 6, 1), "small", ornament=True)
        return [[*top, Text((0, _LIST_ROW + 1), (_HOW,), centre_in=WIDTH), dice]]
    pages = []
    for rows in in_pages(list(map(_row, rivals)), _ROWS_A_PAGE):
        pages.append([*top, Listing((MARGIN, _LIST_ROW), _COLUMNS, rows)])
        if len(rows) <= _ROWS_A_PAGE - 3:
            pages[-1].append(Text((0, END - 2), (dim(_HOW),), say="", centre_in=WIDTH))
    return pages


def _the_house(rivals: list[Rival]) -> list[Part]:
    parts: list[Part] = [Panel((LEFT, TOP + 1), (INNER_WIDTH, 8))]
    for level, character in enumerate(CHARACTERS):
        x = 5 + 25 * level
        theirs = [each for each in rivals if each.name is None and each.level == level]
        standing = _standing(sum(each.wins for each in theirs), sum(each.losses for each in theirs))
        parts.append(Portrait((x, TOP + 2), character.face, character.name, standing))
    return parts


def _standing(wins: int, losses: int) -> str:
    """In the opponent's words, on one line."""
    if wins == losses:
        return "We are level." if wins else "Sit down!"
    score = f"{max(wins, losses)}-{min(wins, losses)}"
    leader = "You lead" if wins > losses else "I lead"
    return f"{leader} {score}" if len(score) <= _LONGEST_SCORE else f"{leader}."


def _row(rival: Rival) -> Row:
    name = CHARACTERS[rival.level].name if rival.name is None else rival.name
    game = GAMES[rival.kind].title if rival.kind in GAMES else "any game"
    won = (f"{rival.wins:,}", LIME if rival.wins > rival.losses else WHITE)
    lost = (f"{rival.losses:,}", PINK if rival.losses > rival.wins else WHITE)
    say = f"Against {name} at {game}: {rival.wins} won, {rival.losses} lost, {rival.draws} drawn."
    return Row((name, game, won, lost, f"{rival.draws:,}"), say)
