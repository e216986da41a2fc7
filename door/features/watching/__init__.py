"""Watching other callers' tables, and playing their rounds back."""
