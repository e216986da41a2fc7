"""A few lines about what has happened in the hall."""
