"""The one kind of error that the command line reports in a line, rather than as a bug."""


class Problem(Exception):
    """Something that the sysop can put right. The message says what, and where."""
