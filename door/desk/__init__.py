"""The sysop's desk: work on the hall's data that is safe while callers play."""
