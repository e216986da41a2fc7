"""From bytes to keys, and from keys to lines. Nothing here does I/O."""
