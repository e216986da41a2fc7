"""What follows from play: grades, records, the score lists, and refreshing the bulletins."""
