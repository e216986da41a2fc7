"""Rules, odds and best play. Nothing here has I/O, a clock or randomness of its own."""
