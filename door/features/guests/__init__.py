"""Forgetting guests: in time, and to make room."""
