"""The page of a record that shows its ratings."""

from door.base.text import counted
from door.call.reading import MARGIN
from door.call.reading_parts import UNDER_BAND, band, word_from
from door.features.record.service import Rating
from door.ui.colours import WHITE, YELLOW
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Part
from door.ui.parts.standings import Figure
from door.ui.spans import dim, money
from engine.games import GAMES
from engine.rating import ByChoices
from engine.rating.scale import FLAWLESS, RANKS, next_rank

_RATINGS = (
    Column(12, "Game"),
    Column(6, "Rating", "right"),
    Column(12, "Rank", gap=2),
    Column(14, "From", gap=1),
    Column(24, "Next"),
)
_RANKS = (Column(12, name="Rank"), Column(10, align="right", name="Rating"))
_ON_CHOICES = f"Choices are rated, not dice: {FLAWLESS} is flawless. Hints count against you."
_ON_RESULTS = "Results start from 1500. A round left open is lost until you finish it."
_NONE_YET = "Your ratings: none yet. Play a game that has choices."
_UNRATED = (
    "You have none yet. Play Yahtsee, Poker Dice, High Dice or Dice 21, and I shall weigh each "
    "choice that you make. Luck does not come into it."
)


def rating_page(ratings: list[Rating]) -> list[Part]:
    if not ratings:
        return _ranks()
    best = sorted(ratings, key=lambda each: (not each.settled, -each.rating))[:3]
    notes = dict.fromkeys(
        _ON_CHOICES if each.deviation is None else _ON_RESULTS for each in ratings
    )
    said, free_from = " ".join(notes), UNDER_BAND + 2 + len(ratings)
    return [
        *band(*map(_figure, best), say="Your ratings."),
        Listing((MARGIN, UNDER_BAND), _RATINGS, tuple(map(_rating, ratings))),
        *word_from("owl", "Your ratings", said, free_from=free_from, say=said),
    ]


def _figure(own: Rating) -> Figure:
    is_ranked = own.settled and own.deviation is None
    return Figure(own.shown, f"{own.title}: {own.rank}" if is_ranked else own.title)


def _ranks() -> list[Part]:
    """What there is to earn, for a player who has no rating yet."""
    rows = [Row((name, money(f"from {least}"))) for least, name in RANKS]
    return [
        *band(Figure("?", "your rating", WHITE), Figure(str(FLAWLESS), "flawless play")),
        Listing((12, UNDER_BAND + 1), _RANKS, tuple(rows[:3])),
        Listing((44, UNDER_BAND + 1), _RANKS, tuple(rows[3:])),
        *word_from("owl", "Your ratings", _UNRATED, free_from=UNDER_BAND, say=_NONE_YET),
    ]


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
