"""Rounds as rows: against the house, and between callers."""
