"""The database, and the only SQL.

Each operation is a plain function whose first argument is a `Tx`. `Store` runs them for
callers, without making the event loop wait; `connect.transaction` runs them directly for the
sysop's commands.
"""
