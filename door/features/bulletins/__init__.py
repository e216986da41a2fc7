"""The high-score lists as files that a board or a web server can show."""

from door.features.bulletins.publish import refresh

__all__ = ["refresh"]
