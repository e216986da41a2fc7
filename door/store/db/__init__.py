"""The database file: connections, format, locks and backups."""
