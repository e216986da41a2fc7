"""Rebuilds the strong opponent's table by self-play. Only this package needs numpy."""
