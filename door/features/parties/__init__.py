"""The ways to a table of friends: opening one, showing its code, or finding a public one."""
