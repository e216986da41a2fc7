"""Everything that a caller sees and types."""
