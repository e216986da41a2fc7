"""Backups: making and checking them, the one made each day, and the one that a lost file leaves."""
