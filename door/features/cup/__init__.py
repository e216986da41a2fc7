"""The weekly cup: a knockout on shared dice, for callers who need not be on together."""
