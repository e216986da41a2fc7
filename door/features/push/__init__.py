"""Web Push: telling a player who is away that a turn, a challenge or a cup card waits for them."""
