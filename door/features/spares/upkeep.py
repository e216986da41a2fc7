"""What the sysop's acts do to links. A reset leaves them, as it leaves the accounts."""

from door.core.accounts import players
from door.db.tx import Tx
from door.features.spares import store
from door.sysop import events, merging

_SHARED = {"browser": "a browser", "key": "an SSH key", "address": "an address"}
_MOST_SHOWN = 8


@events.players_merged.handler
def _merge(tx: Tx, old: int, kept: int) -> None:
    tx.run(
        """INSERT INTO traces SELECT ?, digest, kind, seen FROM traces WHERE player = ?
           ON CONFLICT DO UPDATE SET seen = max(seen, excluded.seen)""",
        *(kept, old),
    )
    merging.hand_over(tx, old, kept, "households")


@events.moments.handler
def _moments() -> dict[str, str]:
    return {"traces": "seen"}


@events.facts_about.handler
def _facts(tx: Tx, player: int) -> list[tuple[str, str]]:
    linked = list(store.shared_with(tx, player).items())
    facts = [
        ("Linked", f"{players.name_of(tx, other)}, by {' and '.join(_SHARED[k] for k in kinds)}")
        for other, kinds in linked[:_MOST_SHOWN]
    ]
    if more := linked[_MOST_SHOWN:]:
        facts.append(("Linked", f"and {len(more):,} more"))
    if household := store.household_of(tx, player):
        facts.append(("Household", ", ".join(players.name_of(tx, each) for each in household)))
    return facts
