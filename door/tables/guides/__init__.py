"""A `Guide` for each game, loaded only for a newcomer, a hint, the odds or Help."""
