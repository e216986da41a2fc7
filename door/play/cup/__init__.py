"""The weekly cup: how a caller stands in it, their table, and the solver's share of the work."""
