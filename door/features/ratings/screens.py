"""The parts of a player's record that show their ratings and their head-to-heads."""

from msgspec.structs import replace

from door.base.text import counted
from door.call.characters import CHARACTERS
from door.call.reading import band
from door.call.sections import Section
from door.features.ratings.store.standings import Rating, Rival
from door.ui.colours import LIME, PINK, WHITE, YELLOW
from door.ui.parts.lists import Column, Row
from door.ui.parts.part import Part
from door.ui.parts.standings import Figure
from door.ui.spans import dim
from engine.games import GAMES
from engine.rating import ByChoices
from engine.rating.scale import FLAWLESS, next_rank

_RATINGS = (
    Column(12, "Your ratings"),
    Column(7, "Rating", "right"),
    Column(12, "Rank", gap=2),
    Column(14, "From", gap=1),
    Column(23, "Next"),
)
_ON_CHOICES = f"Choices are rated, not dice: {FLAWLESS} is flawless. Hints count against you."
_ON_RESULTS = "Results start from 1500. A round left open is lost until you finish it."
_RIVALS = (
    Column(32, "Head to head"),
    Column(14, "At", gap=1),
    *(Column(8, title, "right") for title in ("Won", "Lost", "Drawn")),
)


def best_ratings(ratings: list[Rating]) -> list[Part]:
    best = sorted(ratings, key=lambda each: (not each.settled, -each.rating))[:3]
    return band(*map(_figure, best)) if best else []


def rating_section(ratings: list[Rating], *, is_own: bool = True) -> Section:
    if not is_own:
        columns = (replace(_RATINGS[0], title="Ratings"), *_RATINGS[1:])
        return Section("Ratings.", columns, tuple(map(_rating, ratings)))
    notes = dict.fromkeys(
        _ON_CHOICES if each.deviation is None else _ON_RESULTS for each in ratings
    )
    return Section("Your ratings.", _RATINGS, tuple(map(_rating, ratings)), tuple(notes))


def rival_section(rivals: list[Rival]) -> Section:
    return Section("Head to head.", _RIVALS, tuple(map(_rival, rivals)))


def _figure(own: Rating) -> Figure:
    is_ranked = own.settled and own.deviation is None
    return Figure(own.shown, f"{own.title}: {own.rank}" if is_ranked else own.title)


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
    above = next_rank(own.rating, scale.top_rank)
    return f"{above[1]} at {above[0]}" if above else "The top rank here"


def _rival(rival: Rival) -> Row:
    name = CHARACTERS[rival.level].name if rival.name is None else rival.name
    game = GAMES[rival.kind].title if rival.kind in GAMES else "any game"
    won = (f"{rival.wins:,}", LIME if rival.wins > rival.losses else WHITE)
    lost = (f"{rival.losses:,}", PINK if rival.losses > rival.wins else WHITE)
    say = f"Against {name} at {game}: {rival.wins} won, {rival.losses} lost, {rival.draws} drawn."
    return Row((name, game, won, lost, f"{rival.draws:,}"), say)
