"""The Daily's screens, once the card is played: the standing, and the days that are over."""
