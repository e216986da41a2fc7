"""What a table between callers has of its own: a match's score and result, and the turn clock."""
