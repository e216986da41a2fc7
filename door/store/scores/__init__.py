"""Totals, bests and news, kept so that no list reads the rounds."""
