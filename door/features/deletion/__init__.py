"""Deleting the players who have asked for it, once their wait is over."""
