"""Exact best play. Each solver is loaded with its game's advisor."""
