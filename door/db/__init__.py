"""The database file: connections, locks, migrations and backups."""
