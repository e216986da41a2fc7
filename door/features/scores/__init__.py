"""The high scores: totals and bests, and the lists that screens and bulletins show."""
