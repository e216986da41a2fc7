"""Every format of the database, in order."""
