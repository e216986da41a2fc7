"""Backups: making and checking them, the one made each day, and restoring one."""
