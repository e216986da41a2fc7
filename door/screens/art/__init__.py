"""The hall's drawings."""
