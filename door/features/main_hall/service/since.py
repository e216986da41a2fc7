"""What has changed for a player since their last call."""

from msgspec import Struct

from door.core.hall.player import Player
from door.core.rounds import challenges
from door.db.tx import Tx
from door.features.cup.service.solving import solver_of
from door.features.cup.store import cards, last_result
from door.features.cup.store.last_result import CupResult as CupResult
from door.features.main_hall.service.noticeboard import noticeboard_of
from door.features.scores.store import rankings
from door.features.scores.store.rankings import Passing as Passing


class EndedRound(Struct, frozen=True):
    other: str
    game: str
    net: int


class Since(Struct, frozen=True):
    passings: tuple[Passing, ...] = ()
    rounds_ended: int = 0  # against other callers
    outcomes: tuple[EndedRound, ...] = ()  # of the last few of those
    cup: CupResult | None = None


async def since_last_call(player: Player) -> Since:
    """For once a call, on arriving."""
    hall = player.hall
    if player.is_guest:  # whose coming in wrote nothing, so the hall may have yet to begin its day
        await hall.store.catch_up()
    if await hall.store.read(cards.wanted, 1):  # as when this call has ended an idle week
        await solver_of(hall).hurry()
    await noticeboard_of(hall).refresh()
    if player.is_guest:
        return Since()
    since = await hall.store.read(_since, player)
    # They are kept on leaving too, but a call that is killed must not be told the same again.
    hall.store.write_and_forget(noticeboard_of(hall).keep_marks, player.id)
    return since


def _since(tx: Tx, player: Player) -> Since:
    ended = player.arrival.ended_while_away
    outcomes = (
        EndedRound(table.other, table.row.game, (table.row.net or 0) * (-1 if table.seat else 1))
        for table in (challenges.results(tx, player.id)[:ended] if ended else ())
    )
    passings = rankings.passings(
        tx, noticeboard_of(player.hall).rankings, player.id, player.bankroll
    )
    return Since(tuple(passings), ended, tuple(outcomes), last_result.since_mark(tx, player.id))
