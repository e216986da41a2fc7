"""The lobby: who is in the hall, who wants a game, and whose move it is."""
