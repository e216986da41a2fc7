"""The sysop's menu, inside the hall."""
