"""The pages of a player's record that show their ratings and their head-to-heads."""

from door.base.text import NAME_WIDTH, counted
from door.call.characters import CHARACTERS
from door.call.reading import END, MARGIN, UNDER_BAND, band, in_pages, word_from
from door.features.ratings.store.standings import Rating, Rival
from door.ui.cells import WIDTH
from door.ui.colours import LIME, PINK, WHITE, YELLOW
from door.ui.drawing.boxes import INNER_WIDTH, LEFT, TOP
from door.ui.parts.dice import Hand
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.standings import Figure
from door.ui.parts.text import Heading, Text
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


_RIVALS = (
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
    for rows in in_pages(list(map(_rival, rivals)), _ROWS_A_PAGE):
        pages.append([*top, Listing((MARGIN, _LIST_ROW), _RIVALS, rows)])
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


def _rival(rival: Rival) -> Row:
    name = CHARACTERS[rival.level].name if rival.name is None else rival.name
    game = GAMES[rival.kind].title if rival.kind in GAMES else "any game"
    won = (f"{rival.wins:,}", LIME if rival.wins > rival.losses else WHITE)
    lost = (f"{rival.losses:,}", PINK if rival.losses > rival.wins else WHITE)
    say = f"Against {name} at {game}: {rival.wins} won, {rival.losses} lost, {rival.draws} drawn."
    return Row((name, game, won, lost, f"{rival.draws:,}"), say)
