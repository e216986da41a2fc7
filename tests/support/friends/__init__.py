"""A model feature, installed by one line: callers who finish a round together are friends."""
