"""Invitations to a table, and telling a caller of those and of challenges, wherever they are."""
