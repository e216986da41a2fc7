"""Ratings: the rounds waiting to be graded, what grading found, and who leads."""
