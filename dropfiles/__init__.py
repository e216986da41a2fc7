"""Drop files: what a BBS tells a door about its caller."""
