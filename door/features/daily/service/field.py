"""Everyone in one ranking of a Daily, and the few of them who matter to one player."""

from msgspec import Struct

from door.features.daily.store.ranks import Entrant


class Placed(Struct, frozen=True):
    place: int  # ties share one
    entrant: Entrant
    is_you: bool


class Field(Struct, frozen=True):
    placed: list[Placed]  # best first

    @classmethod
    def of(cls, entrants: list[Entrant], player: int) -> "Field":
        placed: list[Placed] = []
        for place, entrant in enumerate(sorted(entrants, key=lambda each: -each.value), 1):
            is_tied = placed and placed[-1].entrant.value == entrant.value
            placed.append(
                Placed(placed[-1].place if is_tied else place, entrant, entrant.player == player)
            )
        return cls(placed)

    @property
    def you(self) -> Placed | None:
        return next((each for each in self.placed if each.is_you), None)

    def nearest(self, count: int) -> list[Placed]:
        """The leader, and then the player among those next to them; without them, the leaders."""
        you = self.you
        at = self.placed.index(you) if you else 0
        start = max(1, min(at - (count - 1) // 2, len(self.placed) - count + 1))
        return self.placed[:1] + self.placed[start : start + count - 1]
