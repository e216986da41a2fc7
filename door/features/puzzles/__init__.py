"""Puzzles: the five of the day, and a player's own mistakes."""
