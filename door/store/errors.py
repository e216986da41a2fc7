"""What can come of asking the store for something. In every case nothing has changed."""

from door.errors import Problem


class Refused(Exception):
    """The hall's rules say no. The message is worded for the caller."""


class Stale(Exception):
    """The round has moved on since it was read."""


class CallEnded(Exception):
    """A newer call, or the sysop, has ended this one. The message tells the caller why."""


class StoreFailure(Problem):
    """The database could not be read or written. The message is worded for the sysop."""
