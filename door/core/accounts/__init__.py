"""Players: who they are, and whether they are on."""
