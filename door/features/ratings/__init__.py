"""Ratings: grading rounds after they are played, and what the grades add up to."""
