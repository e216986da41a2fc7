"""What all the calls in one process share."""

from door.hall.hall import Hall

__all__ = ["Hall"]
