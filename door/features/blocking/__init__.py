"""Blocking: a player keeps another from reaching them."""
