"""How a game may be rated. It names one of these as its `rated_by`."""

from msgspec import Struct


class ByChoices(Struct, frozen=True):
    """For a solved game: by the expectation that a player gives away at each choice."""

    practised_cost: float  # what the middle opponent gives away at a choice; it is rated 1500
    window: int = 300  # the latest choices that make a rating
    enough: int = 100  # with fewer, it is provisional


class ByResults(Struct, frozen=True):
    """For a game that is not solved: by wins and losses against the house's opponents."""

    opponents: tuple[int, int, int]  # their fixed ratings, weakest first
