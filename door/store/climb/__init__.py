"""The ladder of matches, its prizes, and badges."""
