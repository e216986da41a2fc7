"""What waits for a player in the hall, for the menu to show."""

from datetime import date

from msgspec import Struct

from door.play.player import Player
from door.store import calendar
from door.store.accounts import ledger
from door.store.climb import matches
from door.store.cup import summary
from door.store.db.tx import Tx
from door.store.rounds import challenges, daily, house


class Standing(Struct, frozen=True):
    bankroll: int
    open_games: frozenset[str]  # with a round left unfinished
    daily: str  # the state of today's attempt, if there is one
    has_match: bool  # left unfinished on the ladder
    cup_card: str  # such as "semi-final by Saturday", if they have one to play
    my_moves: int  # at tables in the lobby
    their_moves: int
    resets_on: date | None  # when every bankroll starts afresh, if it ever does


async def standing_of(player: Player) -> Standing:
    standing = await player.store.read(_standing, player.id)
    player.note_bankroll(standing.bankroll)
    return standing


def _standing(tx: Tx, player: int) -> Standing:
    attempt = daily.attempt(tx, player, daily.current(tx).day)
    mine = [table.my_move for table in challenges.tables_of(tx, player)]
    return Standing(
        bankroll=ledger.bankroll(tx, player),
        open_games=frozenset(house.open_games(tx, player)),
        daily=attempt.state if attempt else "",
        has_match=matches.has_open(tx, player),
        cup_card=summary.waiting_for(tx, player),
        my_moves=mine.count(True),
        their_moves=mine.count(False),
        resets_on=calendar.season_ends(tx) if tx.config.money.reset_each_season else None,
    )
