"""What the sysop has ordered: bans, what is open, and notices to callers."""
