"""The scale that every rating is shown on, and its named ranks."""

from itertools import dropwhile

from engine.rating import ByChoices

FLAWLESS = 2000
RANKS = (  # the least rating of each
    (1950, "Grandmaster"),
    (1850, "Master"),
    (1700, "Expert"),
    (1450, "Regular"),
    (1100, "Apprentice"),
    (0, "Novice"),
)


def skill_rating(scale: ByChoices, charge: float, choices: int) -> int:
    """Rounded down, so that only flawless play earns the top. It never quite reaches 0."""
    per_choice = charge / max(choices, 1)
    return int(FLAWLESS / (1 + per_choice / (3 * scale.practised_cost)))


def rank_name(rating: int, top: str = RANKS[0][1]) -> str:
    return next((name for least, name in _up_to(top) if rating >= least), RANKS[-1][1])


def next_rank(rating: int, top: str = RANKS[0][1]) -> tuple[int, str] | None:
    """The least rating of the rank above, and its name."""
    return next((rank for rank in reversed(_up_to(top)[:-1]) if rank[0] > rating), None)


def _up_to(top: str) -> list[tuple[int, str]]:
    return list(dropwhile(lambda rank: rank[1] != top, RANKS))
