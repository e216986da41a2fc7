"""The pages of a player's record that show their ratings and their head-to-heads."""

from door.play.records import Rating, Rival
from door.screens.call.reading import FIRST_ROW, MARGIN
from door.screens.table.characters import CHARACTERS
from door.text import NAME_WIDTH, counted
from door.ui.colours import YELLOW
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Part
from door.ui.parts.text import Heading, Text
from door.ui.spans import dim
from engine.games import GAMES
from engine.rating import ByChoices
from engine.rating.scale import FLAWLESS, next_rank

_RATINGS = (
    Column(12, "Game"),
    Column(6, "Rating", "right"),
    Column(12, "Rank", gap=2),
    Column(14, "From", gap=1),
    Column(24, "Next"),
)
_RIVALS = (
    Column(NAME_WIDTH, "Against"),
    Column(14, "At", gap=1),
    *(Column(8, title, "right") for title in ("Won", "Lost", "Drawn")),
)
_ON_CHOICES = f"Choices are rated, not dice: {FLAWLESS} is flawless. Hints count against you."
_ON_RESULTS = "Results start from 1500. A round left open is lost until you finish it."


def rating_pages(ratings: list[Rating], rivals: list[Rival]) -> list[list[Part]]:
    pages = []
    if ratings:
        pages.append(_ratings(ratings))
    if rivals:
        listing = Listing((MARGIN, FIRST_ROW + 2), _RIVALS, tuple(map(_rival, rivals)))
        pages.append([Heading((MARGIN, FIRST_ROW), "Head to head"), listing])
    return pages


def _ratings(ratings: list[Rating]) -> list[Part]:
    parts: list[Part] = [
        Heading((MARGIN, FIRST_ROW), "Your ratings"),
        Listing((MARGIN, FIRST_ROW + 2), _RATINGS, tuple(map(_rating, ratings))),
    ]
    notes = dict.fromkeys(
        _ON_CHOICES if each.deviation is None else _ON_RESULTS for each in ratings
    )
    for y, note in enumerate(notes, FIRST_ROW + 5 + len(ratings)):
        parts.append(Text((MARGIN, y), (dim(note),)))
    return parts


def _rating(own: Rating) -> Row:
    basis = counted(own.basis, "choice" if own.deviation is None else "result")
    ahead, said = _ahead(own), f"{own.title}: rated {own.rating}, {own.rank}, from {basis}."
    cells = (own.title, (str(own.rating), YELLOW), own.rank, basis, dim(ahead))
    return Row(cells, f"{said} {ahead}." if ahead else said)


def _ahead(own: Rating) -> str:
    scale = GAMES[own.kind].rated_by if own.kind in GAMES else None
    if not isinstance(scale, ByChoices):
        return "" if own.settled else f"Give or take {2 * (own.deviation or 0)} so far"
    if not own.settled:
        return f"A rank in {counted(scale.enough - own.basis, 'choice')}"
    above = next_rank(own.rating)
    return f"{above[1]} at {above[0]}" if above else ""


def _rival(rival: Rival) -> Row:
    name = CHARACTERS[rival.level].name if rival.name is None else rival.name
    game = GAMES[rival.kind].title if rival.kind in GAMES else "any game"
    counts = (f"{count:,}" for count in (rival.wins, rival.losses, rival.draws))
    say = f"Against {name} at {game}: {rival.wins} won, {rival.losses} lost, {rival.draws} drawn."
    return Row((name, game, *counts), say)
