"""Rebuilds the strong opponent's table by self-play. It needs numpy, which play does not."""
