"""What the tables that keep their rounds have in common."""

from door.base.errors import Refused
from door.core.accounts.calls import ActiveCall
from door.core.chance import Chance
from door.core.play.table import Table, Views
from door.core.round_state import Kind
from door.core.rounds import unseen
from door.core.store import Store
from engine.record import Record


class SavedTable(Table):
    kind: Kind  # of its rounds

    def __init__(self, game: str, chance: Chance, store: Store, caller: ActiveCall) -> None:
        super().__init__(game, chance)
        self.store = store
        self.caller = caller
        self.bankroll = 0

    async def play(self, move: str | None) -> Views:
        """Commit the move and all that follows from it, and only then let it be seen.

        None rolls the first dice of a game that has no bet. If this raises, nothing has happened.
        """
        raise NotImplementedError

    async def reload(self) -> None:
        """Take up the round as the store has it."""
        raise NotImplementedError

    def get_up(self) -> None:
        self.store.write_and_forget(unseen.forget, self.caller.player, self.game, self.kind)

    def record(self) -> Record:
        assert self.played.over, "an open round's record holds hidden dice"
        return self.played.record()

    def _require_room(self, move: str | None) -> None:
        size = self.played.face_count + 20 * len(self.played.moves)
        is_long = size > self.store.config.limits.record_bytes // 2
        if is_long and (move or "").startswith(self.rules.delaying_verbs):
            raise Refused("This round has gone on long enough: play it out as it stands.")


class TimedCard(SavedTable):
    """A card that counts only if it is begun by the end of a day."""

    day_ends: float

    @property
    def has_begun(self) -> bool:
        raise NotImplementedError
