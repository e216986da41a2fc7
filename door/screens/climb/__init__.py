"""The ladder of matches, and badges."""
