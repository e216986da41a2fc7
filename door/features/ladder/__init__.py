"""The ladder: matches against the house's three players, and their prizes."""
