"""What the games share: sitting down, asking for a move, and showing what came of it."""
