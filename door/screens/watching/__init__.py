"""Watching other callers: choosing a table, following it live, and playing a round back."""
