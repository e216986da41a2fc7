"""What callers say to everyone: one-liners on the wall, and chat in the lobby."""
