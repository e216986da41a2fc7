"""What every kind of news has. A feature keeps its own kinds in its `headlines.py`."""

from typing import ClassVar

from msgspec import Struct


class Headline(Struct, frozen=True):
    """Its fields are the facts, which are stored: a new one needs a default, or a migration."""

    kind: ClassVar[str]  # stored too

    def words(self, name: str) -> str:
        """Given the player's name as it is now, or nothing if the news is of no player."""
        raise NotImplementedError
