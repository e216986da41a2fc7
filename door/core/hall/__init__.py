"""The running hall: what the calls of one process share, and the player that each is."""
