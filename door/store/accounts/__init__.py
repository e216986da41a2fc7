"""Players: who they are, whether they are on, and their money."""
