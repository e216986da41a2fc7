"""A round as someone without a seat sees it: a frame for each step that told of something."""

from collections.abc import Generator
from typing import Any

from msgspec.structs import replace

from engine.game import View
from engine.record import Record
from engine.round import Round, steps


class Reel:
    """Until the round is over, its frames hold only the events and the game's `public_table`.

    Each is laid out as from seat 0, but has nothing of that seat's own.
    """

    def __init__(self, terms: Record) -> None:
        self._played = Round(terms)
        # Each with a count of its events, since a copy of them in every frame would be quadratic.
        self._frames: list[tuple[View[Any], int]] = []

    def __len__(self) -> int:
        return len(self._frames)

    def __getitem__(self, index: int) -> View[Any]:
        frame, told = self._frames[index]
        return replace(frame, events=tuple(self._played.game.events[:told]))

    @property
    def has_public_table(self) -> bool:
        return self._played.game.public_table() is not None

    def leads_to(self, record: Record) -> bool:
        return self._played.leads_to(record)

    def next_first(self) -> int | None:
        return self._played.next_first() if self._played.over else None

    def wind(self, record: Record) -> Generator[None, None, None]:
        """Add the frames for whatever is new in `record`, yielding after each step."""
        played = self._played
        for _ in steps(played, record):
            told = len(played.game.events)
            frame = played.view_with(0, self._table(), events=()), told
            if self._frames and self._frames[-1][1] == told and not played.over:
                if played.turn is not None:  # nothing was told, but it may be another's move
                    self._frames[-1] = frame
            else:
                self._frames.append(frame)
            yield

    def _table(self) -> Any:
        game = self._played.game
        return game.revealed_table() if self._played.over else game.public_table()


class RevealedReel(Reel):
    """Every frame shows every die, so it is only for a round that has ended."""

    def _table(self) -> Any:
        return self._played.game.revealed_table()
