"""The weekly cup. Its cards are kept apart from `rounds`, so that no list can give one away."""
