"""Drop files: what a BBS tells a door about its caller."""

from dropfiles.caller import BadDropFile, Caller
from dropfiles.find import drop_files_in, find
from dropfiles.lines import decode
from dropfiles.reader import parse, read

__all__ = ["BadDropFile", "Caller", "decode", "drop_files_in", "find", "parse", "read"]
