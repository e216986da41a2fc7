"""Keys in, and pages out: as ANSI cells or as plain lines."""
