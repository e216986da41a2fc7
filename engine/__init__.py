"""Rules, odds and best play. Nothing here has a clock or randomness of its own."""
