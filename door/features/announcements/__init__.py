"""Telling the board's Discord, Matrix or IRC of a champion, a record or a public table."""
