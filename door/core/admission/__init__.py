"""Who may come in: bans, forbidden words, what is open, and the sysop's notices."""
