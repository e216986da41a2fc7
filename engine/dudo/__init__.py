"""Dudo opponents.

Each is a function from one seat's view to its legal moves and their chances, which add up
to 1. The caller draws the move, so nothing here needs randomness of its own.
"""

Moves = dict[str, float]
