"""Money for a player who is broke, earned by the day's puzzles and cards."""
