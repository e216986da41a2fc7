"""How a caller did in the Daily: today's standing, and the days that are over."""
