"""Linking accounts that may be one person's, so that a spare account gains nothing."""
