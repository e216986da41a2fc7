"""Keeping order, by command or from the sysop's menu inside the hall."""
