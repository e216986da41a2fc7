"""What watchers read of the rounds between callers, and who those watchers are."""
