"""The high scores: an index, and a page for each list."""
