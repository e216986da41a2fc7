"""Badges, for each game's own feats and a few of the hall's."""
