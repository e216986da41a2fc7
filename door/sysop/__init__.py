"""The sysop's work on the hall's data, which is safe while callers play."""
