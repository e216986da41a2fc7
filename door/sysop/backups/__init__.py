"""Restoring a backup. `door.db.backups` makes them."""
