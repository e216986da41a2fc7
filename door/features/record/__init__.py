"""A player's own record, a page for each side of it."""
