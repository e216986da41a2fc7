"""How a game may be rated. It names one of these as its `rated_by`."""

from msgspec import Struct


class ByChoices(Struct, frozen=True):
    """For a solved game: by the expectation that a player gives away at each choice."""

    practised_cost: float  # what is given away at a choice by a player who is rated 1500
    window: int = 300  # the latest choices that make a rating
    enough: int = 100  # with fewer, it is provisional
    top_rank: str = "Grandmaster"  # the highest that can be earned


class ByResults(Struct, frozen=True):
    """For a game that is not solved: by wins and losses against the house's opponents."""

    opponents: tuple[int, int, int]  # their fixed ratings, weakest first
