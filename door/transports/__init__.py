"""Bytes in and out, over each kind of connection to a caller."""
