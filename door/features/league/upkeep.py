"""What the sysop's acts do to the league. What other boards have said outlasts a reset."""

from door.db.tx import Tx
from door.features.league import store as league
from door.sysop import events


@events.moments.handler
def _moments() -> dict[str, str]:
    return {"league_boards": "heard"}


@events.needs_config.handler
def _needs_config(tx: Tx) -> bool:
    """Without it, the league's Daily would open at the wrong hour, on the wrong dice."""
    return bool(league.last_stamp(tx))
