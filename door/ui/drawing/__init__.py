"""Pictures that several parts share, drawn in cells."""
