"""What the sysop's acts do to invitations, and their audit."""

from collections.abc import Iterator

from door.db.tx import Tx
from door.sysop import events, merging


@events.players_merged.handler
def _merge(tx: Tx, old: int, kept: int) -> None:
    merging.hand_over(tx, old, kept, "invitations")
    tx.run("UPDATE invitations SET inviter = ? WHERE inviter = ?", kept, old)
    tx.run("DELETE FROM invitations WHERE player = inviter")


@events.hall_reset.handler
def _reset(tx: Tx) -> None:
    tx.clear("invitations")


@events.moments.handler
def _moments() -> dict[str, str]:
    return {"invitations": "at"}


@events.faults.handler
def _faults(tx: Tx) -> Iterator[str]:
    strangers = tx.rows(
        """SELECT round FROM invitations JOIN rounds ON rounds.id = round
           LEFT JOIN party_members USING (party, player) WHERE is_removed IS NULL"""
    )
    for (round_id,) in strangers:
        yield f"Round {round_id} has invited a player whom its table has not admitted."
