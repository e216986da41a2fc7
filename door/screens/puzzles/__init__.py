"""The puzzles: choosing one, its position, and its answer."""
