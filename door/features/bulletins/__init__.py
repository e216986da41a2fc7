"""The high-score lists as files that a board or a web server can show."""
