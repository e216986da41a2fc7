"""What two callers may add to a round between them: a match, and a turn clock."""
