"""A table between callers: its turns, its chat and its turn clock."""
