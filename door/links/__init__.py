"""Bytes in and out, by each way that a caller arrives."""
