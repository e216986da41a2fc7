"""Rounds as rows: against the house, between callers, and the Daily."""
