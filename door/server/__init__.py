"""The server: listeners, connection limits, and who each connection is."""
