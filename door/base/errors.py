"""What can go wrong that is not a bug."""


class Problem(Exception):
    """Something that the sysop can put right. The message says what, and where."""


class StoreFailure(Problem):
    """The database could not be read or written. The message is worded for the sysop."""


class MaybeSaved(StoreFailure):
    """The disk failed late in a commit. The change is undone for now, but a crash may revive it."""


class DatabaseGone(StoreFailure):
    """The hall's files have been removed, emptied or replaced."""


class UnsoundBackup(Problem):
    """A copy was made that `restore` would refuse. It is kept under another name."""


class Refused(Exception):
    """The hall's rules say no, and nothing has changed. The message is worded for the caller."""


class TurnedAway(Refused):
    """A ban, or a closed hall, keeps this caller out. `who` is their name, if that is known."""

    def __init__(self, message: str, who: str = "") -> None:
        super().__init__(message)
        self.who = who


class Stale(Exception):
    """The round has moved on since it was read, and nothing has changed."""


class CallEnded(Exception):
    """The hall, the sysop or a newer call has ended this one. The message tells the caller why."""


class TakenOver(CallEnded):
    """The same player has called again, and that call carries on."""


class TimeIsUp(CallEnded):
    """The minutes that the board or the hall allows have run out."""


class WasIdle(CallEnded):
    """The caller has pressed no key for too long."""
