"""Tables: where a round meets the dice, the opponent and the store. Commit, then show."""
