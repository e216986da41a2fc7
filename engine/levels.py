"""The strengths of the computer's opponents, weakest first."""

BEGINNER, PRACTISED, STRONGEST = LEVELS = range(3)
