"""What the main hall shows: who is where, what waits, and what has changed."""
