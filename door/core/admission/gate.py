"""Whether a caller may come in, whichever way they have come."""

from door.base.errors import TurnedAway
from door.core.admission import bans, switches
from door.db.tx import Tx


def require(tx: Tx, address: str, player: int | None = None) -> None:
    if ban := bans.on_address(tx, address):
        raise TurnedAway(bans.message(tx, ban))
    if player is not None and (ban := bans.on_player(tx, player)):
        raise TurnedAway(bans.message(tx, ban), who=ban.on)
    if (state := switches.read(tx)).is_closed:
        raise TurnedAway(state.closed_message)
